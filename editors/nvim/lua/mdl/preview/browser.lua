--- `:MdlPreview!`: the server's page in a browser, which is told where the cursor is.
local filetype = require('mdl.filetype')
local server = require('mdl.server')

local M = {}

local START_TIMEOUT_MS = 5000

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
        return true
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
  -- In `nvim +MdlPreview! FILE` the server is still starting.
  vim.wait(START_TIMEOUT_MS, function()
    return server.client(source) ~= nil
  end, 20)
  local client = server.client(source)
  if not client then
    vim.notify('mdl: the server is not running; see :checkhealth mdl', vim.log.levels.WARN)
    return
  end
  local params = { command = 'mdl.openPreview', arguments = { vim.uri_from_bufnr(source) } }
  client:request('workspace/executeCommand', params, function(failure)
    if failure then
      vim.notify('mdl: cannot open the preview: ' .. failure.message, vim.log.levels.WARN)
      return
    end
    follow_cursor(client)
  end, source)
end

return M
