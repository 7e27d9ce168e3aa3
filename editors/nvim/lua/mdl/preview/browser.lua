--- `:MdlPreview!`: the server's page in a browser, which is told where the cursor is.
local filetype = require('mdl.filetype')
local notify = require('mdl.notify')
local server = require('mdl.server')

local M = {}

---@param client vim.lsp.Client
local function send_cursor(client)
  if server.client(0) == client and filetype.is_maze(0) then
    ---@diagnostic disable-next-line: param-type-mismatch
    client:notify('mdl/cursor', vim.lsp.util.make_position_params(0, client.offset_encoding))
  end
end

--- Lasts as long as the server, and so as long as its page.
---@param client vim.lsp.Client
local function follow_cursor(client)
  vim.api.nvim_create_autocmd({ 'CursorMoved', 'CursorMovedI', 'BufEnter' }, {
    group = vim.api.nvim_create_augroup('mdl.browser', {}),
    callback = function()
      if client:is_stopped() then
        return true -- This deletes the autocommand.
      end
      send_cursor(client)
    end,
  })
  send_cursor(client)
end

---@param source integer
function M.open(source)
  if not filetype.expect_maze(source) then
    return
  end
  local client = server.expect_client(source)
  if not client then
    return
  end
  server.run(client, source, 'mdl.openPreview', nil, function(failure)
    if failure then
      notify.warn(failure.message)
      return
    end
    follow_cursor(client)
  end)
end

return M
