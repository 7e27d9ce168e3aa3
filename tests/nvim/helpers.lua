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

--- Writes the lines to a new folder and edits that file.
function M.edit(name, lines)
  local folder = vim.fn.tempname()
  vim.fn.mkdir(folder, 'p')
  local path = vim.fs.joinpath(folder, name)
  vim.fn.writefile(lines, path)
  vim.cmd.edit(vim.fn.fnameescape(path))
  return path
end

function M.request(method, params)
  local client = vim.lsp.get_clients({ bufnr = 0, name = 'mdl' })[1]
  local response = assert(client:request_sync(method, params, 20000, vim.api.nvim_get_current_buf()))
  assert(not response.err, vim.inspect(response.err))
  return response.result
end

function M.at(line, character)
  return { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = line, character = character } }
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
