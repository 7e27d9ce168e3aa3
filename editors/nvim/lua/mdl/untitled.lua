--- A stand-in name for a maze that has no file yet.
---
--- Neovim calls every unnamed buffer `file://`, and takes what a server says about that to mean the folder `/`.
local M = {}

--- Keeps `:write` as it is without a name: it asks for one, and the buffer takes the first that it is given.
---@param buffer integer
---@param name string
local function expect_real_name(buffer, name)
  vim.api.nvim_create_autocmd('BufWriteCmd', {
    buffer = buffer,
    nested = true,
    callback = function(event)
      if event.file == name then
        vim.notify(
          'mdl: this maze has no file name; give it one with :write NAME.maze',
          vim.log.levels.ERROR
        )
        return
      end
      vim.api.nvim_del_autocmd(event.id)
      -- Neovim has already refused to replace a file without `!`.
      local save = ('saveas! %s %s'):format(vim.v.cmdarg, vim.fn.fnameescape(event.file))
      local is_saved, reason = pcall(vim.api.nvim_command, save)
      if not is_saved then
        vim.notify(tostring(reason):match('E%d+:.*') or tostring(reason), vim.log.levels.ERROR)
      end
      if vim.api.nvim_buf_get_name(buffer) == name then
        expect_real_name(buffer, name)
        return
      end
      -- `:saveas` leaves an empty buffer with the old name.
      vim.api.nvim_buf_delete(vim.fn.bufadd(name), {})
    end,
  })
end

---@param buffer integer
function M.name_if_unnamed(buffer)
  if vim.api.nvim_buf_get_name(buffer) ~= '' or vim.bo[buffer].buftype ~= '' then
    return
  end
  local name = 'untitled:///maze-' .. buffer
  vim.api.nvim_buf_set_name(buffer, name)
  expect_real_name(buffer, name)
end

return M
