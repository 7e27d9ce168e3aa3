--- `:MdlPreview`: one split, which shows the maze last entered.
local View = require('mdl.preview.view')
local filetype = require('mdl.filetype')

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
local PAN_KEYS = { h = { 0, -1 }, j = { 1, 0 }, k = { -1, 0 }, l = { 0, 1 } }

---@type mdl.View?
local current

---@param view mdl.View
local function map_keys(view)
  vim.keymap.set('n', 'q', M.close, { buffer = view.buffer, desc = 'Close the preview' })
  for key, direction in pairs(PAN_KEYS) do
    vim.keymap.set('n', key, function()
      local step = vim.v.count > 0 and vim.v.count or PAN_STEP
      view:pan(direction[1] * step, direction[2] * step)
    end, { buffer = view.buffer, desc = 'Move over the maze' })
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

  after(
    { 'TextChanged', 'TextChangedI', 'TextChangedP', 'CursorMoved', 'CursorMovedI' },
    function(buffer)
      if buffer == view.source then
        view:refresh()
      end
    end
  )
  -- LspNotify tells of edits that were not typed, such as a rename or a reload.
  after({ 'LspAttach', 'LspDetach', 'LspNotify', 'WinResized', 'ColorScheme' }, function()
    view:refresh()
  end)
  after({ 'BufEnter', 'FileType', 'BufUnload', 'WinClosed' }, function()
    local in_same_tab = vim.list_contains(vim.api.nvim_tabpage_list_wins(0), view.window)
    if view:is_open() and in_same_tab and filetype.is_maze(0) then
      view:show(vim.api.nvim_get_current_buf())
    elseif not view:is_open() or not filetype.is_maze(view.source) then
      M.close()
    end
  end)
  -- At once, so that `:quit` in the maze's last window does not leave the preview behind.
  vim.api.nvim_create_autocmd('QuitPre', {
    group = group,
    callback = function()
      if
        vim.api.nvim_get_current_buf() == view.source and #vim.fn.win_findbuf(view.source) == 1
      then
        M.close()
      end
    end,
  })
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
  if
    current
    and current:is_open()
    and vim.list_contains(vim.api.nvim_tabpage_list_wins(0), current.window)
  then
    current:show(source)
    return
  end
  M.close()

  local buffer = vim.api.nvim_create_buf(false, true)
  local opened, window = pcall(vim.api.nvim_open_win, buffer, false, { split = side, win = 0 })
  if not opened then
    vim.api.nvim_buf_delete(buffer, { force = true })
    vim.notify(('mdl: cannot open the preview: %s'):format(window), vim.log.levels.WARN)
    return
  end
  vim.api.nvim_buf_set_name(buffer, 'mdl://preview')
  for name, value in pairs(WINDOW_OPTIONS) do
    vim.wo[window][0][name] = value
  end
  vim.bo[buffer].bufhidden = 'wipe'
  vim.bo[buffer].undolevels = -1
  vim.bo[buffer].modifiable = false
  vim.bo[buffer].filetype = 'mdlpreview'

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
