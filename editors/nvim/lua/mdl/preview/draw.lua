--- Draws the server's answer to `mdl.grid` into a buffer.
local color = require('mdl.preview.color')

local M = {}

---@alias mdl.Cell [integer, integer] row and column, from 0

---@class mdl.Window
---@field row integer
---@field col integer
---@field rows integer
---@field cols integer

---@class mdl.Grid
---@field rows integer
---@field cols integer
---@field window mdl.Window the part of the maze that `cells` holds
---@field palette { color: string, wall: boolean }[]
---@field cells integer[][] indices into the palette, from 0
---@field trails { color: string, cells: mdl.Cell[] }[]
---@field entrance mdl.Cell?
---@field exits mdl.Cell[]
---@field current { cell: mdl.Cell, color: string }?
---@field selected mdl.Cell[] what the text under the cursor stands for
---@field focus mdl.Cell? the first of those, even outside the window

---@class mdl.Mark
---@field glyph string
---@field color integer?

--- Two columns make a cell about square.
M.CELL_WIDTH = 2

local namespace = vim.api.nvim_create_namespace('mdl.preview')

--- Each kind of cell has characters of its own, so the maze also reads without colour.
---@return table<string, string>
local function glyphs()
  if vim.fn.strdisplaywidth('█') == 1 then
    return { wall = '██', selected = '··', trail = '• ', current = '● ' }
  end
  return { wall = '##', selected = '..', trail = '* ', current = '@ ' }
end

---@param grid mdl.Grid
---@param cell mdl.Cell
---@return integer
local function key(grid, cell)
  return cell[1] * grid.cols + cell[2]
end

--- What stands on the cells. Later marks cover earlier ones.
---@param grid mdl.Grid
---@param glyph table<string, string>
---@return table<integer, mdl.Mark>
local function marks_of(grid, glyph)
  local marks = {}
  for _, trail in ipairs(grid.trails) do
    local mark = { glyph = glyph.trail, color = color.parse(trail.color) }
    for _, cell in ipairs(trail.cells) do
      marks[key(grid, cell)] = mark
    end
  end
  for _, exit in ipairs(grid.exits) do
    marks[key(grid, exit)] = { glyph = 'E ' }
  end
  if grid.entrance then
    marks[key(grid, grid.entrance)] = { glyph = 'S ' }
  end
  if grid.current then
    marks[key(grid, grid.current.cell)] =
      { glyph = glyph.current, color = color.parse(grid.current.color) }
  end
  return marks
end

--- A function that gives a cell's characters and highlight group.
---@param grid mdl.Grid
---@return fun(cell: mdl.Cell, paint: integer): string, string
local function painter(grid)
  local glyph = glyphs()
  local marks = marks_of(grid, glyph)
  local accent = vim.api.nvim_get_hl(0, { name = 'mdlPreviewSelected', link = false }).bg
    or 0xffb000
  local selected = {} ---@type table<integer, boolean>
  for _, cell in ipairs(grid.selected) do
    selected[key(grid, cell)] = true
  end
  local groups = {} ---@type table<number, string>

  return function(cell, paint)
    local entry, at = grid.palette[paint + 1], key(grid, cell)
    local background = color.parse(entry.color)
    if selected[at] then
      background = color.mix(background, accent, entry.wall and 0.4 or 0.8)
    end
    local text, foreground = selected[at] and glyph.selected or '  ', color.ink(background)
    if entry.wall then
      text, foreground = glyph.wall, background
    elseif marks[at] then
      text, foreground = marks[at].glyph, marks[at].color or foreground
    end
    local pair = foreground * 0x1000000 + background
    groups[pair] = groups[pair] or color.group(foreground, background)
    return text, groups[pair]
  end
end

--- Replaces the buffer's text and colours with plain lines.
---@param buffer integer
---@param lines string[]
function M.text(buffer, lines)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, false, lines)
  vim.bo[buffer].modifiable = false
end

---@param buffer integer
---@param grid mdl.Grid
function M.grid(buffer, grid)
  local look = painter(grid)
  local lines = {} ---@type string[]
  local runs = {} ---@type { line: integer, from: integer, to: integer, group: string }[]
  for line, paints in ipairs(grid.cells) do
    local texts, length, run = {}, 0, nil
    for index, paint in ipairs(paints) do
      local text, group = look({ grid.window.row + line - 1, grid.window.col + index - 1 }, paint)
      if not run or run.group ~= group then
        run = { line = line - 1, from = length, to = length, group = group }
        table.insert(runs, run)
      end
      texts[index], length = text, length + #text
      run.to = length
    end
    lines[line] = table.concat(texts)
  end
  M.text(buffer, lines)
  for _, run in ipairs(runs) do
    vim.api.nvim_buf_set_extmark(
      buffer,
      namespace,
      run.line,
      run.from,
      { end_col = run.to, hl_group = run.group }
    )
  end
end

--- The maze's size, and which part shows if not all of it does.
---@param grid mdl.Grid
---@return string
function M.caption(grid)
  local caption, window = ('%d x %d'):format(grid.rows, grid.cols), grid.window
  if window.rows < grid.rows then
    caption = ('%s, rows %d-%d'):format(caption, window.row, window.row + window.rows - 1)
  end
  if window.cols < grid.cols then
    caption = ('%s, columns %d-%d'):format(caption, window.col, window.col + window.cols - 1)
  end
  return caption
end

return M
