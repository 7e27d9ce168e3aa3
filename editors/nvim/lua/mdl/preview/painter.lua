--- Decides the characters and the colours of each cell of a grid.
local color = require('mdl.preview.color')

---@class mdl.Glyphs
---@field wall string
---@field selected string
---@field trail string
---@field current string

--- What stands on an open cell.
---@class mdl.Mark
---@field glyph string
---@field color integer?

-- Each kind of cell has characters of its own, so the maze also reads without colour.
---@type mdl.Glyphs
local UNICODE_GLYPHS = { wall = '██', selected = '··', trail = '• ', current = '● ' }
---@type mdl.Glyphs
local ASCII_GLYPHS = { wall = '##', selected = '..', trail = '* ', current = '@ ' }

local DEFAULT_TINT = 0xffb000
-- How much of the tint a selected cell takes on.
local WALL_TINT_SHARE = 0.4
local OPEN_TINT_SHARE = 0.8

---@class mdl.Painter
---@field private grid mdl.Grid
---@field private glyphs mdl.Glyphs
---@field private tint integer the colour of the selection
---@field private marks table<integer, mdl.Mark> by the cell's number
---@field private selected table<integer, boolean> by the cell's number
---@field private groups table<number, string> the highlight groups so far, by their two colours
local Painter = {}
Painter.__index = Painter

--- Counts the cells row by row, since a pair cannot be a table's key.
---@param grid mdl.Grid
---@param cell mdl.Cell
---@return integer
local function number_of(grid, cell)
  return cell[1] * grid.cols + cell[2]
end

--- Later marks cover earlier ones.
---@param grid mdl.Grid
---@param glyphs mdl.Glyphs
---@return table<integer, mdl.Mark>
local function marks_of(grid, glyphs)
  local marks = {}
  for _, trail in ipairs(grid.trails) do
    local mark = { glyph = glyphs.trail, color = color.parse(trail.color) }
    for _, cell in ipairs(trail.cells) do
      marks[number_of(grid, cell)] = mark
    end
  end
  for _, exit in ipairs(grid.exits) do
    marks[number_of(grid, exit)] = { glyph = 'E ' }
  end
  if grid.entrance then
    marks[number_of(grid, grid.entrance)] = { glyph = 'S ' }
  end
  if grid.current then
    local mark = { glyph = glyphs.current, color = color.parse(grid.current.color) }
    marks[number_of(grid, grid.current.cell)] = mark
  end
  return marks
end

---@param grid mdl.Grid
---@return mdl.Painter
function Painter.new(grid)
  -- Where 'ambiwidth' is "double", a block takes two columns.
  local is_block_narrow = vim.fn.strdisplaywidth('█') == 1
  local glyphs = is_block_narrow and UNICODE_GLYPHS or ASCII_GLYPHS
  local selection_style = vim.api.nvim_get_hl(0, { name = 'mdlPreviewSelected', link = false })
  local selected = {}
  for _, cell in ipairs(grid.selected) do
    selected[number_of(grid, cell)] = true
  end
  return setmetatable({
    grid = grid,
    glyphs = glyphs,
    tint = selection_style.bg or DEFAULT_TINT,
    marks = marks_of(grid, glyphs),
    selected = selected,
    groups = {},
  }, Painter)
end

---@param cell mdl.Cell
---@param palette_index integer from 0
---@return string text
---@return string highlight_group
function Painter:paint(cell, palette_index)
  local kind = self.grid.palette[palette_index + 1]
  local number = number_of(self.grid, cell)

  local background = color.parse(kind.color)
  if self.selected[number] then
    local share = kind.wall and WALL_TINT_SHARE or OPEN_TINT_SHARE
    background = color.mix(background, self.tint, share)
  end
  if kind.wall then
    return self.glyphs.wall, self:group(background, background)
  end

  local ink = color.ink(background)
  local mark = self.marks[number]
  if mark then
    return mark.glyph, self:group(mark.color or ink, background)
  end
  if self.selected[number] then
    return self.glyphs.selected, self:group(ink, background)
  end
  return '  ', self:group(ink, background)
end

--- Asking Neovim about a group is too slow to do for each cell.
---@private
---@param foreground integer
---@param background integer
---@return string
function Painter:group(foreground, background)
  local both_colors = foreground * 0x1000000 + background
  if not self.groups[both_colors] then
    self.groups[both_colors] = color.group(foreground, background)
  end
  return self.groups[both_colors]
end

return Painter
