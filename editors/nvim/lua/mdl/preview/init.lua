--- `:MdlPreview`: one split, which shows the maze last entered.
local View = require('mdl.preview.view')
local filetype = require('mdl.filetype')
local notify = require('mdl.notify')

local M = {}

local GROUP = 'mdl.preview'

local WINDOW_OPTIONS = {
  colorcolumn = '',
  cursorcolumn = false,
  cursorline = false,
  fillchars = 'eob: ',
  foldcolumn = '0',
  foldenable = false,
  linebreak = true,
  list = false,
  number = false,
  relativenumber = false,
  signcolumn = 'no',
  spell = false,
  statuscolumn = '',
  winbar = ' ',
  -- The picture always fits; messages may not.
  wrap = true,
}

local PAN_STEP = 4
local PAN_KEYS = {
  h = { rows = 0, cols = -1 },
  j = { rows = 1, cols = 0 },
  k = { rows = -1, cols = 0 },
  l = { rows = 0, cols = 1 },
}

---@type mdl.View?
local current

---@param view mdl.View
local function map_keys(view)
  vim.keymap.set('n', 'q', M.close, { buffer = view.buffer, desc = 'Close the preview' })
  for key, direction in pairs(PAN_KEYS) do
    vim.keymap.set('n', key, function()
      local step = vim.v.count > 0 and vim.v.count or PAN_STEP
      view:pan(direction.rows * step, direction.cols * step)
    end, { buffer = view.buffer, desc = 'Move over the maze' })
  end
end

---@param view mdl.View
---@return boolean
local function is_in_this_tab(view)
  return view:is_open() and vim.list_contains(vim.api.nvim_tabpage_list_wins(0), view.window)
end

--- Shows the maze that was entered, or closes a preview that has lost its window or its maze.
---@param view mdl.View
local function follow_buffer(view)
  if is_in_this_tab(view) and filetype.is_maze(0) then
    view:show(vim.api.nvim_get_current_buf())
  elseif not view:is_open() or not filetype.is_maze(view.source) then
    M.close()
  end
end

---@param view mdl.View
local function watch(view)
  local group = vim.api.nvim_create_augroup(GROUP, {})

  --- Runs `action` once the event is over, when windows may be changed.
  ---@param events string[]
  ---@param action fun(buffer: integer)
  local function after(events, action)
    vim.api.nvim_create_autocmd(events, {
      group = group,
      callback = vim.schedule_wrap(function(event)
        if current == view then
          action(event.buf)
        end
      end),
    })
  end

  local typing = { 'TextChanged', 'TextChangedI', 'TextChangedP', 'CursorMoved', 'CursorMovedI' }
  after(typing, function(buffer)
    if buffer == view.source then
      view:refresh()
    end
  end)
  -- LspNotify tells of edits that were not typed, such as a rename or a reload.
  after({ 'LspAttach', 'LspDetach', 'LspNotify', 'WinResized', 'ColorScheme' }, function()
    view:refresh()
  end)
  after({ 'BufEnter', 'FileType', 'BufUnload', 'WinClosed' }, function()
    follow_buffer(view)
  end)
  -- At once, so that `:quit` in the maze's last window does not leave the preview behind.
  vim.api.nvim_create_autocmd('QuitPre', {
    group = group,
    callback = function()
      local is_in_source = vim.api.nvim_get_current_buf() == view.source
      if is_in_source and #vim.fn.win_findbuf(view.source) == 1 then
        M.close()
      end
    end,
  })
end

--- Opens an empty split for the picture. If there is no room, the user is told.
---@param side 'right'|'below'
---@return integer? window
local function open_split(side)
  local buffer = vim.api.nvim_create_buf(false, true) -- An unlisted scratch buffer.
  local is_open, window = pcall(vim.api.nvim_open_win, buffer, false, { split = side, win = 0 })
  if not is_open then
    vim.api.nvim_buf_delete(buffer, { force = true })
    notify.warn(('cannot open the preview: %s'):format(window))
    return nil
  end
  vim.api.nvim_buf_set_name(buffer, 'mdl://preview')
  for name, value in pairs(WINDOW_OPTIONS) do
    vim.wo[window][0][name] = value
  end
  vim.bo[buffer].bufhidden = 'wipe'
  vim.bo[buffer].undolevels = -1
  vim.bo[buffer].modifiable = false
  vim.bo[buffer].filetype = 'mdlpreview'
  return window
end

--- Opens the preview of a maze, and leaves the cursor where it is.
---@param source integer
---@param side 'right'|'below'
function M.open(source, side)
  if current and source == current.buffer then
    return
  end
  if not filetype.expect_maze(source) then
    return
  end
  if current and is_in_this_tab(current) then
    current:show(source)
    return
  end

  M.close()
  local window = open_split(side)
  if not window then
    return
  end
  current = View.new(window, source)
  map_keys(current)
  watch(current)
  current:refresh()
end

function M.close()
  local view = current
  if not view then
    return
  end
  current = nil
  vim.api.nvim_del_augroup_by_name(GROUP)
  if vim.api.nvim_buf_is_valid(view.buffer) then
    vim.api.nvim_buf_delete(view.buffer, { force = true })
  end
end

return M
