-- The server in Neovim's own client, without a plugin, and with mdl on PATH.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local path = t.edit('my maze é.maze', {
  '[version:1.0]',
  '[size:4,6]',
  '[unit:10]',
  '[entrance:3,1]',
  'P1 : e u(5) rrrr; // é🐭',
})
vim.lsp.start({ name = 'mdl', cmd = { 'mdl', 'lsp' } })

t.step('the faulty move is underlined', function()
  t.wait('a diagnostic', function()
    return #vim.diagnostic.get(0) > 0
  end)
  local found = vim.diagnostic.get(0)[1]
  t.eq(
    { found.code, found.source, found.lnum, found.col, found.end_col },
    { 'out-of-bounds', 'mdl', 4, 7, 11 },
    'diagnostic'
  )
end)

t.step('typing clears it', function()
  t.type('5G0f5r2')
  t.wait('no diagnostics', function()
    return #vim.diagnostic.get(0) == 0
  end)
end)

t.step('a hover expands the path', function()
  local hover = t.request('textDocument/hover', t.at(4, 0)).contents.value
  assert(hover:find('`euurrrr`', 1, true), hover)
end)

t.step('a fork completes its path number', function()
  t.type('Gop2: p(<Esc>')
  t.eq(t.request('textDocument/completion', t.at(5, 6)).items[1].label, '1', 'completion')
  t.type('A1,3)d;<Esc>')
end)

t.step('formatting tidies the buffer', function()
  vim.lsp.buf.format({ timeout_ms = 20000 })
  t.eq(
    vim.list_slice(t.lines(), 4),
    { '[entrance:c(3,1)]', 'p1: eu(2)rrrr; // é🐭', 'p2: p(1,3)d;' },
    'text'
  )
end)

t.step('the unsaved text renders to the bytes of mdl build', function()
  local result = t.request(
    'workspace/executeCommand',
    { command = 'mdl.renderPng', arguments = { vim.uri_from_bufnr(0) } }
  )
  vim.cmd.write({ mods = { silent = true } })
  local built = vim.system({ 'mdl', 'build', path, '-o', '-' }):wait()
  t.eq({ result.width, result.height, built.code }, { 80, 60, 0 }, 'size and status')
  assert(vim.base64.decode(result.png) == built.stdout, 'the PNGs differ')
end)

t.finish()
