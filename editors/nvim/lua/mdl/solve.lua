--- `:MdlSolve`, which has the server add the best route to the buffer.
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

---@param buffer integer
function M.solve(buffer)
  local lines_before = lines_of(buffer)
  server.edit(buffer, 'mdl.solve', { addRoute = true }, function(failure, solution)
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
  end)
end

return M
