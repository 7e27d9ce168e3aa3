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
---@field private outdated boolean whether something changed since the question was sent
local View = {}
View.__index = View

---@param window integer
---@param source integer
---@return mdl.View
function View.new(window, source)
  local buffer = vim.api.nvim_win_get_buf(window)
  local view = { window = window, buffer = buffer, source = source, row = 0, col = 0 }
  view.has_picture, view.outdated = false, false
  return setmetatable(view, View)
end

---@param source integer
function View:show(source)
  if source ~= self.source then
    self.source, self.row, self.col = source, 0, 0
    self.position, self.followed, self.has_picture = nil, nil, false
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
  self.row, self.col = math.max(0, self.row + rows), math.max(0, self.col + cols)
  self:refresh()
end

--- Asks for a new picture. One question is out at a time, and a change meanwhile is asked about after the answer.
function View:refresh()
  if not self:is_open() or not vim.api.nvim_buf_is_loaded(self.source) then
    return
  end
  local client, source = server.client(self.source), self.source
  if not client then
    self:complain('The mdl server is not running; see :checkhealth mdl')
    return
  end
  self.outdated = self.waiting_for == client.id
  if self.outdated then
    return
  end

  self.waiting_for = client.id
  local params =
    { command = 'mdl.grid', arguments = { vim.uri_from_bufnr(source), self:question(client) } }
  local sent = client:request('workspace/executeCommand', params, function(failure, grid)
    self.waiting_for = nil
    if self:is_open() and source == self.source then
      self:receive(failure, grid)
    end
    if self.outdated then
      self:refresh()
    end
  end, source)
  if not sent then
    self.waiting_for = nil
  end
end

---@private
---@param client vim.lsp.Client
---@return { window: mdl.Window, position: lsp.Position? }
function View:question(client)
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
  elseif failure then
    self:complain(failure.message)
  else
    for name, value in pairs(grid) do
      grid[name] = value ~= vim.NIL and value or nil
    end
    if not self.outdated then
      self.row, self.col = grid.window.row, grid.window.col
      if self:follow(grid) then
        self.outdated = true
        return
      end
    end
    self.has_picture = true
    self:caption(draw.caption(grid), 'WinBar')
    draw.grid(self.buffer, grid)
  end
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
  return math.max(0, math.min(target - math.floor(length / 2), total - length))
end

--- Brings the focus into view, once for each place of the cursor so that panning is not undone.
---@private
---@param grid mdl.Grid
---@return boolean moved
function View:follow(grid)
  local window, focus = grid.window, grid.focus
  local subject = vim.inspect({ self.position, focus, window.rows, window.cols })
  local is_new = subject ~= self.followed
  self.followed = subject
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
function View:complain(message)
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
  vim.wo[self.window][0].winbar = ('%%#%s#%s%%<'):format(group, (text:gsub('%%', '%%%%')))
end

return View
