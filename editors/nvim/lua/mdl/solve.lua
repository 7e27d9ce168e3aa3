--- :MdlSolve, which adds the best route to the buffer.
local M = {}

---@param reason string
local function refuse(reason)
  vim.notify('mdl: the maze was not solved: ' .. reason, vim.log.levels.WARN)
end

--- The first error, or else the last word, which follows any warnings.
---@param stderr string
---@return string
local function reason_in(stderr)
  local title, line = ('\n' .. stderr):match('\n(error%[[^\n]*)\n[^\n]*<stdin>:(%d+)')
  if title then
    return ('line %s: %s'):format(line, title)
  end
  local reason = vim.trim(stderr):match('[^\n]+$') or 'the program gave no reason'
  return (reason:gsub('^error: ', ''):gsub('^<stdin>: ', ''))
end

--- Replaces only the lines from the first that differs, which leaves marks and folds in place.
---@param buffer integer
---@param old string[]
---@param new string[]
local function update(buffer, old, new)
  local same = 0
  while same < #old and old[same + 1] == new[same + 1] do
    same = same + 1
  end
  vim.api.nvim_buf_set_lines(buffer, same, -1, false, vim.list_slice(new, same + 1))
end

---@param buffer integer
function M.solve(buffer)
  if vim.bo[buffer].filetype ~= 'mdl' then
    refuse('this buffer holds no maze')
    return
  end
  local server = require('mdl.server')
  local _, problem = server.identify()
  if problem then
    refuse(problem)
    return
  end
  local command = server.command('solve', '-', '--to', 'mdl')
  local lines, tick = vim.api.nvim_buf_get_lines(buffer, 0, -1, false), vim.b[buffer].changedtick
  -- Sprites are looked up beside the file.
  local folder = vim.fs.dirname(vim.api.nvim_buf_get_name(buffer))
  local options =
    { stdin = lines, text = true, cwd = vim.fn.isdirectory(folder) == 1 and folder or nil }

  ---@param result vim.SystemCompleted
  local function finish(result)
    if result.code ~= 0 or result.signal ~= 0 then
      refuse(reason_in(result.stderr or ''))
    elseif not vim.api.nvim_buf_is_loaded(buffer) or vim.b[buffer].changedtick ~= tick then
      refuse('its text changed meanwhile')
    elseif not vim.bo[buffer].modifiable then
      refuse("'modifiable' is off")
    else
      update(
        buffer,
        lines,
        vim.split((result.stdout or ''):gsub('\n$', ''), '\n', { plain = true })
      )
      vim.notify('mdl: added the route as the last line')
    end
  end
  local started, failure = pcall(vim.system, command, options, vim.schedule_wrap(finish))
  if not started then
    refuse(tostring(failure))
  end
end

return M
