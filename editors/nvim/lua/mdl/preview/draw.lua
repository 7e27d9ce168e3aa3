--- Draws the server's answer to `mdl.grid` into a buffer.
local Painter = require('mdl.preview.painter')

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

--- A part of a line that has one highlight group.
---@class mdl.Span
---@field line integer from 0
---@field from integer in bytes
---@field to integer
---@field group string

--- Two columns make a cell about square.
M.CELL_WIDTH = 2

local namespace = vim.api.nvim_create_namespace('mdl.preview')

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
  local painter = Painter.new(grid)
  local lines = {} ---@type string[]
  local spans = {} ---@type mdl.Span[]

  -- Make the text. Neighbours with the same colours share a span.
  for line, palette_indices in ipairs(grid.cells) do
    local texts = {}
    local length = 0
    local span = nil ---@type mdl.Span?
    for place, palette_index in ipairs(palette_indices) do
      local cell = { grid.window.row + line - 1, grid.window.col + place - 1 }
      local text, group = painter:paint(cell, palette_index)
      if not span or span.group ~= group then
        span = { line = line - 1, from = length, to = length, group = group }
        table.insert(spans, span)
      end
      texts[place] = text
      length = length + #text
      span.to = length
    end
    lines[line] = table.concat(texts)
  end

  -- Show it, and colour it.
  M.text(buffer, lines)
  for _, span in ipairs(spans) do
    local highlight = { end_col = span.to, hl_group = span.group }
    vim.api.nvim_buf_set_extmark(buffer, namespace, span.line, span.from, highlight)
  end
end

--- The maze's size, and which part shows if not all of it does.
---@param grid mdl.Grid
---@return string
function M.caption(grid)
  local window = grid.window
  local caption = ('%d x %d'):format(grid.rows, grid.cols)
  if window.rows < grid.rows then
    caption = ('%s, rows %d-%d'):format(caption, window.row, window.row + window.rows - 1)
  end
  if window.cols < grid.cols then
    caption = ('%s, columns %d-%d'):format(caption, window.col, window.col + window.cols - 1)
  end
  return caption
end

return M
