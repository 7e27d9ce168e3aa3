--- `:MdlSolve`, which has the server add the best route to the buffer.
local filetype = require('mdl.filetype')
local notify = require('mdl.notify')
local server = require('mdl.server')

local M = {}

---@param buffer integer
---@return string[]? lines nothing if the buffer was closed
local function lines_of(buffer)
  if not vim.api.nvim_buf_is_loaded(buffer) then
    return nil
  end
  return vim.api.nvim_buf_get_lines(buffer, 0, -1, false)
end

---@param client vim.lsp.Client
---@param buffer integer
---@param on_done fun()?
local function add_route(client, buffer, on_done)
  local lines_before = lines_of(buffer)
  server.run(client, buffer, 'mdl.solve', { addRoute = true }, function(failure, solution)
    local has_changed = not vim.deep_equal(lines_of(buffer), lines_before)
    if failure and has_changed then
      notify.warn('the route was not written, because the text changed meanwhile')
    elseif failure then
      notify.warn(failure.message)
    elseif not solution.solved then
      notify.warn('the maze has no route from its entrance to an exit')
    elseif has_changed then
      notify.info('wrote the best route')
    else
      notify.info('the text already has the best route')
    end
    if on_done then
      on_done()
    end
  end)
end

---@param buffer integer
function M.solve(buffer)
  if not filetype.expect_maze(buffer) then
    return
  end
  if not vim.bo[buffer].modifiable then
    notify.warn("cannot add a route, because 'modifiable' is off")
    return
  end

  if vim.g.mdl_lsp == false and not server.client(buffer) then
    local temporary = server.start_temporary(buffer)
    if temporary then
      add_route(temporary, buffer, function()
        temporary:stop()
      end)
    end
    return
  end

  local client = server.expect_client(buffer)
  if client then
    add_route(client, buffer)
  end
end

return M
