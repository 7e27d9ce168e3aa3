-- What the Neovim tests share.
local M = {}

vim.o.showmode = false

function M.eq(actual, expected, what)
  assert(
    vim.deep_equal(actual, expected),
    ('%s: expected %s, got %s'):format(what, vim.inspect(expected), vim.inspect(actual))
  )
end

function M.wait(what, condition)
  assert(vim.wait(20000, condition, 10), 'timed out waiting for ' .. what)
end

function M.lines(buffer)
  return vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, false)
end

function M.type(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), 'mtx', false)
end

--- Writes the lines to a new folder.
function M.write(name, lines)
  local folder = vim.fn.tempname()
  vim.fn.mkdir(folder, 'p')
  local path = vim.fs.joinpath(folder, name)
  vim.fn.writefile(lines, path)
  return path
end

function M.edit(name, lines)
  local path = M.write(name, lines)
  vim.cmd.edit(vim.fn.fnameescape(path))
  return path
end

function M.request(method, params)
  local client = vim.lsp.get_clients({ bufnr = 0, name = 'mdl' })[1]
  local response =
    assert(client:request_sync(method, params, 20000, vim.api.nvim_get_current_buf()))
  assert(not response.err, vim.inspect(response.err))
  return response.result
end

function M.at(line, character)
  return {
    textDocument = { uri = vim.uri_from_bufnr(0) },
    position = { line = line, character = character },
  }
end

M.plugin =
  vim.fs.normalize(vim.fs.abspath(vim.fs.joinpath(vim.fs.dirname(arg[0]), '../../editors/nvim')))

--- Starts a Neovim with the plugin alone. Its main loop runs, so keys fire events as for a user.
function M.editor(env, arguments)
  local command =
    { vim.v.progpath, '--clean', '--embed', '--headless', '-n', '--cmd', 'set rtp^=' .. M.plugin }
  vim.list_extend(command, arguments or {})
  local channel = vim.fn.jobstart(command, { rpc = true, env = env })
  local editor = {}

  function editor.get(expression, ...)
    return vim.rpcrequest(channel, 'nvim_exec_lua', 'return ' .. expression, { ... })
  end

  function editor.run(line)
    return vim.rpcrequest(channel, 'nvim_exec2', line, { output = true }).output
  end

  function editor.type(keys)
    vim.rpcrequest(channel, 'nvim_input', keys)
  end

  function editor.edit(name, lines)
    editor.run('edit! ' .. vim.fn.fnameescape(M.write(name, lines)))
  end

  function editor.expect(expression, expected)
    vim.wait(20000, function()
      return vim.deep_equal(editor.get(expression), expected)
    end, 10)
    M.eq(editor.get(expression), expected, expression)
  end

  function editor.has_exited()
    return vim.fn.jobwait({ channel }, 20000)[1] == 0
  end

  return editor
end

local passed = 0

function M.step(name, body)
  body()
  passed = passed + 1
  io.write('ok ', name, '\n')
end

function M.finish()
  io.write(('nvim: %d passed, 0 failed\n'):format(passed))
end

return M
