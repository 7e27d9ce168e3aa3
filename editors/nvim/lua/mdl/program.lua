--- Makes sure that the configured `mdl` is the maze tool. A Markdown linter has the same name.
local M = {}

local ADVICE = 'Put the maze tool first on PATH, or say where it is: see :help mdl-path'
local VERSION_TIMEOUT_MS = 10000

--- By the program's path. Only successes are kept, so that installing it needs no restart.
---@type table<string, string>
local descriptions = {}

--- Runs the server's command with `--version` in place of its last word, `lsp`.
---@param program string
---@param server_command string[]
---@return vim.SystemCompleted? result nothing if the program does not answer
local function ask_for_version(program, server_command)
  local command = vim.deepcopy(server_command)
  command[1] = vim.fs.abspath(program)
  command[#command] = '--version'
  return vim.system(command, { text = true }):wait(VERSION_TIMEOUT_MS)
end

--- Checks that the configured command is the maze tool.
---@return string? description its version and place, if it is
---@return string? problem what is wrong, if it is not
function M.identify()
  local command = vim.lsp.config.mdl.cmd
  if type(command) ~= 'table' or command[#command] ~= 'lsp' then
    return 'a custom command, not checked'
  end
  local program = vim.fn.exepath(command[1])
  if program == '' then
    return nil, ('the program `%s` was not found. %s'):format(command[1], ADVICE)
  end
  if descriptions[program] then
    return descriptions[program]
  end

  local has_run, result = pcall(ask_for_version, program, command)
  if not has_run or not result then
    return nil, ('%s could not be run (%s). %s'):format(program, result or 'no answer', ADVICE)
  end
  local version = vim.trim(result.stdout or '')
  if version:match('^mdl %d') then
    descriptions[program] = ('%s at %s'):format(version, program)
    return descriptions[program]
  end
  local is_bare_number = version:match('^%d+%.%d+') ~= nil
  if is_bare_number then
    local problem = '%s seems to be the Markdown linter of that name, not the maze tool. %s'
    return nil, problem:format(program, ADVICE)
  end
  return nil, ('%s is not the maze tool. %s'):format(program, ADVICE)
end

--- Says once why the server will not start.
function M.warn_if_unusable()
  local _, problem = M.identify()
  if problem then
    vim.schedule(function()
      vim.notify_once('mdl: ' .. problem, vim.log.levels.WARN)
    end)
  end
end

return M
