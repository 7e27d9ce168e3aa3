--- A stand-in name for a maze that has no file yet.
---
--- Neovim calls every unnamed buffer `file://`, and takes what a server says about that to mean the
--- folder `/`.
local M = {}

--- Writes the current buffer to a file, whose name it takes.
---@param file string
local function save_as(file)
  -- Neovim has already refused to replace a file without `!`.
  local command = ('saveas! %s %s'):format(vim.v.cmdarg, vim.fn.fnameescape(file))
  local is_saved, failure = pcall(vim.api.nvim_command, command)
  if not is_saved then
    local message = tostring(failure)
    local without_lua_position = message:match('E%d+:.*')
    vim.notify(without_lua_position or message, vim.log.levels.ERROR)
  end
end

--- Keeps `:write` as it is without a name: it asks for one, and the buffer takes the first one.
---@param buffer integer
---@param stand_in string
local function expect_real_name(buffer, stand_in)
  vim.api.nvim_create_autocmd('BufWriteCmd', {
    buffer = buffer,
    nested = true,
    callback = function(event)
      if event.file == stand_in then
        local message = 'mdl: this maze has no file name; give it one with :write NAME.maze'
        vim.notify(message, vim.log.levels.ERROR)
        return
      end
      vim.api.nvim_del_autocmd(event.id)
      save_as(event.file)
      local is_still_unnamed = vim.api.nvim_buf_get_name(buffer) == stand_in
      if is_still_unnamed then
        expect_real_name(buffer, stand_in)
        return
      end
      -- `:saveas` leaves an empty buffer with the old name.
      vim.api.nvim_buf_delete(vim.fn.bufadd(stand_in), {})
    end,
  })
end

---@param buffer integer
function M.name_if_unnamed(buffer)
  if vim.api.nvim_buf_get_name(buffer) ~= '' or vim.bo[buffer].buftype ~= '' then
    return
  end
  local stand_in = 'untitled:///maze-' .. buffer
  vim.api.nvim_buf_set_name(buffer, stand_in)
  expect_real_name(buffer, stand_in)
end

--- Shows a maze's text in a new buffer.
---@param text string
function M.open(text)
  local buffer = vim.api.nvim_create_buf(true, false)
  vim.api.nvim_buf_set_lines(buffer, 0, -1, false, vim.split(text, '\r?\n', { trimempty = true }))
  vim.cmd.buffer({ count = buffer, mods = { hide = true } })
  vim.bo[buffer].filetype = 'mdl'
  -- Drawing the new buffer later would wipe the caller's messages.
  vim.cmd.redraw()
end

return M
