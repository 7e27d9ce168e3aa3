--- Colours as `0xrrggbb` numbers, and highlight groups that show them with or without 'termguicolors'.
local M = {}

local CUBE_LEVELS = { 0, 95, 135, 175, 215, 255 }

---@param color integer
---@return integer red, integer green, integer blue
local function channels(color)
  return math.floor(color / 0x10000), math.floor(color / 0x100) % 0x100, color % 0x100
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
  local a, b, mixed = { channels(from) }, { channels(to) }, 0
  for index = 1, 3 do
    mixed = mixed * 0x100 + math.floor(a[index] + (b[index] - a[index]) * share + 0.5)
  end
  return mixed
end

--- Black or white, whichever reads better on the background.
---@param background integer
---@return integer
function M.ink(background)
  local red, green, blue = channels(background)
  return 0.299 * red + 0.587 * green + 0.114 * blue > 128 and 0x000000 or 0xffffff
end

--- The nearest of the 256 terminal colours. The first 16 differ between terminals, so they are left out.
---@param color integer
---@return integer
local function nearest_terminal_color(color)
  local red, green, blue = channels(color)
  local nearest, least = 16, math.huge
  for index = 16, 255 do
    local r, g, b
    if index < 232 then
      local cube = index - 16
      r = CUBE_LEVELS[math.floor(cube / 36) + 1]
      g = CUBE_LEVELS[math.floor(cube / 6) % 6 + 1]
      b = CUBE_LEVELS[cube % 6 + 1]
    else
      r = 8 + (index - 232) * 10
      g, b = r, r
    end
    local distance = (r - red) ^ 2 + (g - green) ^ 2 + (b - blue) ^ 2
    if distance < least then
      nearest, least = index, distance
    end
  end
  return nearest
end

--- The name of a group with these colours, defined anew if a colour scheme has cleared it.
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
