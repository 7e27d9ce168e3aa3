--- Finding the `mdl` program and its running client.
local M = {}

local ADVICE = 'Put the maze tool first on PATH, or say where it is: see :help mdl-path'

--- Only successes are kept, so that installing the program needs no restart.
---@type table<string, string>
local identified = {}

--- The configured command, with these arguments in place of `lsp`. A custom command leaves us the `mdl` on PATH.
---@param ... string
---@return string[]
function M.command(...)
  local command = vim.lsp.config.mdl.cmd
  if type(command) ~= 'table' or command[#command] ~= 'lsp' then
    return { 'mdl', ... }
  end
  local program = vim.fs.abspath(vim.fn.exepath(command[1]))
  return vim.list_extend(vim.list_extend({ program }, command, 2, #command - 1), { ... })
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
  if identified[program] then
    return identified[program]
  end

  local ran, result = pcall(function()
    return vim.system(M.command('--version'), { text = true }):wait(10000)
  end)
  if not ran or not result then
    return nil, ('%s could not be run (%s). %s'):format(program, result or 'no answer', ADVICE)
  end
  local answer = vim.trim(result.stdout or '')
  if answer:match('^mdl %d') then
    identified[program] = ('%s at %s'):format(answer, program)
    return identified[program]
  end
  -- The Markdown linter answers with a bare number.
  local what = answer:match('^%d+%.%d+') and 'seems to be the Markdown linter of that name, not'
    or 'is not'
  return nil, ('%s %s the maze tool. %s'):format(program, what, ADVICE)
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

---@param buffer integer
---@return vim.lsp.Client?
function M.client(buffer)
  return vim.lsp.get_clients({ bufnr = buffer, name = 'mdl' })[1]
end

--- Shows the buffer's code lenses and keeps them current.
---@param buffer integer
function M.show_lenses(buffer)
  if vim.lsp.codelens.enable then
    vim.lsp.codelens.enable(true, { bufnr = buffer })
    return
  end
  local function refresh()
    ---@diagnostic disable-next-line: deprecated
    vim.lsp.codelens.refresh({ bufnr = buffer }) -- Neovim 0.11 has nothing else.
  end
  local group = vim.api.nvim_create_augroup('mdl.lenses', { clear = false })
  vim.api.nvim_clear_autocmds({ group = group, buffer = buffer })
  vim.api.nvim_create_autocmd(
    { 'TextChanged', 'InsertLeave' },
    { group = group, buffer = buffer, callback = refresh }
  )
  refresh()
end

return M
