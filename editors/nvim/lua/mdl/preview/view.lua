--- Keeps a window's picture in step with a maze's text and cursor.
local draw = require('mdl.preview.draw')
local server = require('mdl.server')

---@class mdl.View
---@field window integer
---@field buffer integer
---@field source integer the buffer with the maze's text
---@field private row integer the first row shown
---@field private col integer the first column shown
---@field private position lsp.Position? where the cursor last was in the source
---@field private followed string? the cursor and focus that the view last moved for
---@field private has_picture boolean
---@field private waiting_for integer? the client that has yet to answer
---@field private outdated boolean whether something changed since the request was sent
local View = {}
View.__index = View

---@param window integer
---@param source integer
---@return mdl.View
function View.new(window, source)
  return setmetatable({
    window = window,
    buffer = vim.api.nvim_win_get_buf(window),
    source = source,
    row = 0,
    col = 0,
    has_picture = false,
    outdated = false,
  }, View)
end

---@param source integer
function View:show(source)
  if source ~= self.source then
    self.source = source
    self.row = 0
    self.col = 0
    self.position = nil
    self.followed = nil
    self.has_picture = false
  end
  self:refresh()
end

---@return boolean
function View:is_open()
  return vim.api.nvim_win_is_valid(self.window)
    and vim.api.nvim_win_get_buf(self.window) == self.buffer
end

---@param rows integer
---@param cols integer
function View:pan(rows, cols)
  self.row = math.max(0, self.row + rows)
  self.col = math.max(0, self.col + cols)
  self:refresh()
end

--- Asks for a new picture. Only one request is out at a time. If something changes while it is out,
--- another follows its answer.
function View:refresh()
  if not self:is_open() or not vim.api.nvim_buf_is_loaded(self.source) then
    return
  end
  local source = self.source
  local client = server.client(source)
  if not client then
    self:show_problem('The mdl server is not running; see :checkhealth mdl')
    return
  end
  if self.waiting_for == client.id then
    self.outdated = true
    return
  end

  self.outdated = false
  self.waiting_for = client.id
  local options = self:grid_options(client)
  local is_sent = server.run(client, source, 'mdl.grid', options, function(failure, grid)
    self.waiting_for = nil
    if self:is_open() and source == self.source then
      self:receive(failure, grid)
    end
    if self.outdated then
      self:refresh()
    end
  end)
  if not is_sent then
    self.waiting_for = nil
  end
end

---@private
---@param client vim.lsp.Client
---@return { window: mdl.Window, position: lsp.Position? }
function View:grid_options(client)
  if vim.api.nvim_get_current_buf() == self.source then
    self.position = vim.lsp.util.make_position_params(0, client.offset_encoding).position
  end
  local rows = math.max(1, vim.fn.winheight(self.window))
  local cols = math.max(1, math.floor(vim.fn.winwidth(self.window) / draw.CELL_WIDTH))
  return {
    window = { row = self.row, col = self.col, rows = rows, cols = cols },
    position = self.position,
  }
end

---@private
---@param failure lsp.ResponseError?
---@param grid mdl.Grid
function View:receive(failure, grid)
  if failure and failure.code == vim.lsp.protocol.ErrorCodes.ContentModified then
    self.outdated = true
    return
  end
  if failure then
    self:show_problem(failure.message)
    return
  end

  -- JSON's null arrives as `vim.NIL`, which counts as true.
  for name, value in pairs(grid) do
    if value == vim.NIL then
      grid[name] = nil
    end
  end

  if not self.outdated then
    -- The server has cut our window to the maze.
    self.row = grid.window.row
    self.col = grid.window.col
    local has_moved = self:follow(grid)
    if has_moved then
      self.outdated = true
      return
    end
  end

  self.has_picture = true
  self:caption(draw.caption(grid), 'WinBar')
  draw.grid(self.buffer, grid)
end

--- Where a stretch must start to hold `target`: where it does now, or else centred on it.
---@param start integer
---@param length integer
---@param total integer
---@param target integer
---@return integer
local function start_to_show(start, length, total, target)
  if start <= target and target < start + length then
    return start
  end
  local centred = target - math.floor(length / 2)
  return math.max(0, math.min(centred, total - length))
end

--- Brings the focus into view, once for each place of the cursor so that panning is not undone.
---@private
---@param grid mdl.Grid
---@return boolean moved
function View:follow(grid)
  local window = grid.window
  local focus = grid.focus
  local situation = vim.inspect({ self.position, focus, window.rows, window.cols })
  local is_new = situation ~= self.followed
  self.followed = situation
  if not focus or not is_new then
    return false
  end
  self.row = start_to_show(window.row, window.rows, grid.rows, focus[1])
  self.col = start_to_show(window.col, window.cols, grid.cols, focus[2])
  return self.row ~= window.row or self.col ~= window.col
end

--- Says why there is no new picture, and keeps the last one.
---@private
---@param message string
function View:show_problem(message)
  local line = message:gsub('%c', ' ')
  self:caption(line, 'WarningMsg')
  if not self.has_picture then
    draw.text(self.buffer, { line })
  end
end

---@private
---@param text string
---@param group string
function View:caption(text, group)
  -- In 'winbar', `%#Group#` picks a highlight, `%<` is where to cut, and `%%` is a percent sign.
  local escaped = text:gsub('%%', '%%%%')
  vim.wo[self.window][0].winbar = '%#' .. group .. '#' .. escaped .. '%<'
end

return View
