--- Finds a buffer's language server, and runs its commands.
local filetype = require('mdl.filetype')
local notify = require('mdl.notify')
local program = require('mdl.program')

local M = {}

local START_TIMEOUT_MS = 5000
local POLL_INTERVAL_MS = 20

--- The name of a server that lives for one command. It gets no lenses, and does not follow typing.
local TEMPORARY = 'mdl-temporary'

---@param buffer integer
---@return vim.lsp.Client?
function M.client(buffer)
  return vim.lsp.get_clients({ bufnr = buffer, name = 'mdl' })[1]
end

---@return boolean
local function expect_program()
  local _, problem = program.identify()
  if problem then
    notify.warn(problem)
  end
  return problem == nil
end

---@param filter vim.lsp.get_clients.Filter
---@return vim.lsp.Client?
local function wait_for(filter)
  vim.wait(START_TIMEOUT_MS, function()
    return #vim.lsp.get_clients(filter) > 0
  end, POLL_INTERVAL_MS)
  local client = vim.lsp.get_clients(filter)[1]
  if not client then
    notify.warn('the server is not running; see :checkhealth mdl')
  end
  return client
end

--- The buffer's client, which is still starting in `nvim +MdlSolve FILE`. If there is none, the
--- user is told why.
---@param buffer integer
---@return vim.lsp.Client?
function M.expect_client(buffer)
  local client = M.client(buffer)
  if client then
    return client
  end
  if not expect_program() then
    return nil
  end
  return wait_for({ bufnr = buffer, name = 'mdl' })
end

--- Starts a server that shows nothing, for when the usual one is not running. The caller stops it.
--- If it does not start, the user is told why.
---@param buffer integer? the maze that it is to know, if any
---@return vim.lsp.Client?
function M.start_temporary(buffer)
  if not expect_program() then
    return nil
  end
  local usual = assert(vim.lsp.config.mdl, 'lsp/mdl.lua is missing')
  if buffer then
    require('mdl.untitled').name_if_unnamed(buffer)
  end
  local id = vim.lsp.start({
    name = TEMPORARY,
    cmd = usual.cmd,
    capabilities = usual.capabilities,
    settings = usual.settings,
    handlers = vim.tbl_extend('force', usual.handlers, {
      ['textDocument/publishDiagnostics'] = function() end,
    }),
  }, {
    bufnr = buffer,
    attach = buffer ~= nil,
    reuse_client = function()
      return false
    end,
  })
  return wait_for({ bufnr = buffer, name = TEMPORARY, id = id })
end

--- Runs one of the commands in docs/server.md on a buffer.
---@param client vim.lsp.Client
---@param buffer integer
---@param command string
---@param options table?
---@param on_answer fun(failure: lsp.ResponseError?, result: any)
---@return boolean is_sent
function M.run(client, buffer, command, options, on_answer)
  local params = { command = command, arguments = { vim.uri_from_bufnr(buffer), options } }
  local is_sent = client:request('workspace/executeCommand', params, on_answer, buffer)
  return is_sent
end

--- Runs a command that changes the buffer, with a server of its own if the usual one is off. If it
--- cannot be run, the user is told why.
---@param buffer integer
---@param command string
---@param options table
---@param on_answer fun(failure: lsp.ResponseError?, result: any)
function M.edit(buffer, command, options, on_answer)
  if not filetype.expect_maze(buffer) then
    return
  end
  if not vim.bo[buffer].modifiable then
    notify.warn("cannot change the text, because 'modifiable' is off")
    return
  end

  local is_temporary = vim.g.mdl_lsp == false and not M.client(buffer)
  local find_client = is_temporary and M.start_temporary or M.expect_client
  local client = find_client(buffer)
  if not client then
    return
  end
  M.run(client, buffer, command, options, function(failure, result)
    on_answer(failure, result)
    if is_temporary then
      client:stop()
    end
  end)
end

--- Runs a command that needs no open maze, and so may find the usual server not running. If it
--- fails, the user is told why.
---@param command string
---@param arguments table
---@param on_result fun(result: any)
function M.ask(command, arguments, on_result)
  local client = M.start_temporary()
  if not client then
    return
  end
  local params = { command = command, arguments = arguments }
  client:request('workspace/executeCommand', params, function(failure, result)
    client:stop()
    if failure then
      notify.warn(failure.message)
    else
      on_result(result)
    end
  end)
end

return M
