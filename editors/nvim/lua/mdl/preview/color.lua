--- Colours as `0xrrggbb` numbers, and the highlight groups that show them.
local M = {}

local BLACK = 0x000000
local WHITE = 0xffffff

-- A terminal's 256 colours are 16 of its own choice, a cube of 6 x 6 x 6, and 24 greys.
local FIRST_OF_CUBE = 16
local FIRST_GREY = 232
local LAST_GREY = 255
local CUBE_LEVELS = { 0, 95, 135, 175, 215, 255 }
local DARKEST_GREY_LEVEL = 8
local GREY_STEP = 10

---@class mdl.Channels
---@field red integer
---@field green integer
---@field blue integer

---@param color integer
---@return mdl.Channels
local function channels_of(color)
  return {
    red = math.floor(color / 0x10000),
    green = math.floor(color / 0x100) % 0x100,
    blue = color % 0x100,
  }
end

---@param hex string `#rrggbb`
---@return integer
function M.parse(hex)
  return tonumber(hex:sub(2), 16)
end

---@param from integer
---@param to integer
---@param share number how much of `to`, from 0 to 1
---@return integer
function M.mix(from, to, share)
  local from_channels = channels_of(from)
  local to_channels = channels_of(to)
  local mixed = 0
  for _, name in ipairs({ 'red', 'green', 'blue' }) do
    local level = from_channels[name] + (to_channels[name] - from_channels[name]) * share
    mixed = mixed * 0x100 + math.floor(level + 0.5)
  end
  return mixed
end

--- Black or white, whichever reads better on the background.
---@param background integer
---@return integer
function M.ink(background)
  local channels = channels_of(background)
  -- The eye is most sensitive to green, and least to blue.
  local brightness = 0.299 * channels.red + 0.587 * channels.green + 0.114 * channels.blue
  if brightness > 128 then
    return BLACK
  end
  return WHITE
end

---@param index integer of a terminal colour in the cube or among the greys
---@return mdl.Channels
local function terminal_channels(index)
  if index >= FIRST_GREY then
    local level = DARKEST_GREY_LEVEL + (index - FIRST_GREY) * GREY_STEP
    return { red = level, green = level, blue = level }
  end
  local place = index - FIRST_OF_CUBE
  local side = #CUBE_LEVELS
  return {
    red = CUBE_LEVELS[math.floor(place / (side * side)) + 1],
    green = CUBE_LEVELS[math.floor(place / side) % side + 1],
    blue = CUBE_LEVELS[place % side + 1],
  }
end

--- The nearest of a terminal's colours. The first 16 differ between terminals, and are left out.
---@param color integer
---@return integer
local function nearest_terminal_color(color)
  local wanted = channels_of(color)
  local nearest = FIRST_OF_CUBE
  local least_distance = math.huge
  for index = FIRST_OF_CUBE, LAST_GREY do
    local candidate = terminal_channels(index)
    local distance = (candidate.red - wanted.red) ^ 2
      + (candidate.green - wanted.green) ^ 2
      + (candidate.blue - wanted.blue) ^ 2
    if distance < least_distance then
      nearest = index
      least_distance = distance
    end
  end
  return nearest
end

--- The name of a group that has these colours, with or without 'termguicolors'. It is defined anew
--- if a colour scheme has cleared it.
---@param foreground integer
---@param background integer
---@return string
function M.group(foreground, background)
  local name = ('mdlPreview_%06x_%06x'):format(foreground, background)
  if not vim.api.nvim_get_hl(0, { name = name }).bg then
    vim.api.nvim_set_hl(0, name, {
      fg = foreground,
      bg = background,
      ctermfg = nearest_terminal_color(foreground),
      ctermbg = nearest_terminal_color(background),
    })
  end
  return name
end

return M
