-- Texts and buffers that Neovim and the protocol see differently, typed key by key.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local HEAD = { '[version:1.0]', '[size:4,6]', '[unit:10]' }
local ERRORS = 'vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })'
local FOUND = ('vim.tbl_map(function(found) return { found.code, found.lnum + 1 } end, %s)'):format(
  ERRORS
)
local TEXT = 'vim.fn.getline(1, "$")'

local function maze(...)
  return vim.list_extend(vim.deepcopy(HEAD), { ... })
end

-- It stands in for the desktop's browser, and fails for the first to ask.
local opener = t.write('xdg-open', {
  '#!/bin/sh',
  '[ -e "$0.asked" ] || { touch "$0.asked"; exit 3; }',
  'echo "$1" >"$0.opened"',
})
vim.fn.setfperm(opener, 'rwx------')
local nvim = t.editor({ PATH = vim.fs.dirname(opener) .. ':' .. vim.env.PATH })
nvim.run('set nomore cmdheight=9')

local function press(keys)
  for key in keys:gsub('%b<>', '\0%0\0'):gmatch('%Z+') do
    for _, one in ipairs(key:match('^<.+>$') and { key } or vim.split(key, '')) do
      nvim.type(one)
      vim.wait(2)
    end
  end
end

local function wait_for_server()
  nvim.expect('#vim.lsp.get_clients({ bufnr = 0, name = "mdl" })', 1)
end

local function open(text, options)
  local path = t.write('a.maze', {})
  local file = assert(io.open(path, 'wb'))
  file:write(text)
  file:close()
  nvim.run(('edit! %s %s'):format(options or '', path))
  wait_for_server()
end

local function format()
  press(':lua vim.lsp.buf.format({ timeout_ms = 20000 })<CR>')
end

local function rename(name)
  press('grn')
  nvim.expect('vim.fn.mode()', 'c')
  press('<C-u>' .. name .. '<CR>')
end

local function choose_action(title)
  local choose = [[(function(title)
    vim.ui.select = function(items, _, chosen)
      chosen(vim.iter(items):find(function(item) return item.action.title:find(title) end))
    end
  end)(...)]]
  nvim.get(choose, title)
  press('gra')
end

local STRAY = table.concat(maze('// a\r// b', 'p1:c(1,1)rr;', 'p2: p(1,1)d;', ''), '\n')

t.step('formatting keeps the statements below a lone CR', function()
  open(STRAY)
  format()
  nvim.expect(TEXT, maze('// a', '// b', 'p1: c(1,1)rr;', 'p2: p(1,1)d;'))
  open(STRAY)
  press('5Ggqq')
  nvim.expect(TEXT, maze('// a\r// b', 'p1: c(1,1)rr;', 'p2: p(1,1)d;'))
end)

t.step('below a typed CR, diagnostics, fixes, renaming and refactors find their lines', function()
  open(table.concat(maze(''), '\n'))
  press('Go// é<C-v><CR>p1: c(1,1)rr;<CR>p2: p(1,1)d<Esc>')
  nvim.expect(FOUND, { { 'syntax', 5 } })
  choose_action('Add')
  nvim.expect(TEXT, maze('// é\rp1: c(1,1)rr;', 'p2: p(1,1)d;'))
  press('k0f1')
  rename('7')
  nvim.expect(TEXT, maze('// é\rp7: c(1,1)rr;', 'p2: p(7,1)d;'))
  choose_action('Renumber')
  nvim.expect(TEXT, maze('// é\rp1: c(1,1)rr;', 'p2: p(1,1)d;'))
end)

t.step(':MdlSolve adds a line of its own to a file that starts with a lone CR', function()
  open(table.concat({ '// a\r' .. HEAD[1], HEAD[2], HEAD[3], 'p1: c(0,1)ddd;', '' }, '\n'))
  press(':MdlSolve<CR>')
  nvim.expect('vim.fn.getline(5):sub(1, 3)', 'vc:')
  t.eq(
    nvim.get('vim.fn.getline(1, 4)'),
    { '// a\r' .. HEAD[1], HEAD[2], HEAD[3], 'p1: c(0,1)ddd;' },
    'the lines above'
  )
end)

t.step('typing after the ^M of a stray CRLF is followed', function()
  open(table.concat(maze('p1:c(1,1)rr;\r', ''), '\n'))
  press('GAp2:p(1,1)d;<Esc>')
  format()
  nvim.expect(TEXT, maze('p1: c(1,1)rr;', 'p2: p(1,1)d;'))
end)

t.step('a lone CR in a file of CRLF lines does no damage', function()
  open((STRAY:gsub('\n', '\r\n')))
  press('Gop3:p(1,2)d;<Esc>kddggJf r<CR>')
  format()
  nvim.expect(TEXT, maze('// a', '// b', 'p1: c(1,1)rr;', 'p3: p(1,2)d;'))
end)

-- Neovim shows such a file as one line, unless it is opened as `mac`.
local MDL_LINES = ('vim.split(table.concat(%s, "\\r"), "\\r", { trimempty = true })'):format(TEXT)
local ONLY_CR = table.concat(maze('p1:c(1,1)rr;', ''), '\r')
for _, case in ipairs({
  { '', '', maze('p1: c(1,1)rr;') },
  { '', 'Ap2:p(1,1)d;<Esc>', maze('p1: c(1,1)rr;', 'p2: p(1,1)d;') },
  { '', 'op2:p(1,1)d;<Esc>', maze('p1: c(1,1)rr;', 'p2: p(1,1)d;') },
  { '', 'ddi[ unit:3]<Esc>', { '[unit:3]' } },
  { '++ff=mac', '', maze('p1: c(1,1)rr;') },
  { '++ff=mac', 'Gop2:p(1,1)d;<Esc>yypdd', maze('p1: c(1,1)rr;', 'p2: p(1,1)d;') },
}) do
  local options, keys, formatted = unpack(case)
  t.step(('a file of CR lines keeps its statements: %s %s'):format(options, keys), function()
    open(ONLY_CR, options)
    press(keys)
    format()
    nvim.expect(MDL_LINES, formatted)
  end)
end

t.step('unnamed buffers each get their own diagnostics and edits', function()
  for _, path in ipairs({ 'p1:c(0,0)u;', 'p1:c(0,0)l;' }) do
    press(':enew!<CR>:set filetype=mdl<CR>')
    wait_for_server()
    press('i' .. table.concat(maze(path), '<CR>') .. '<Esc>')
    nvim.expect(FOUND, { { 'out-of-bounds', 4 } })
    press(':split<CR>')
  end
  press('<C-w>b0')
  rename('7')
  nvim.expect(TEXT, maze('p7:c(0,0)u;'))
  format()
  nvim.expect(TEXT, maze('p7: c(0,0)u;'))
end)

t.step(':write asks for a name, and the buffer takes it', function()
  press(':write<CR>')
  nvim.expect('vim.fn.execute("messages"):find("no file name") ~= nil', true)
  t.eq(nvim.get('vim.bo.modified'), true, 'unsaved')
  local taken = t.write('taken.maze', { 'mine' })
  press(':write ' .. taken .. '<CR>')
  nvim.expect('vim.v.errmsg:sub(1, 3)', 'E13')
  t.eq(vim.fn.readfile(taken), { 'mine' }, 'the other file')
  local path = vim.fn.tempname() .. '.maze'
  press(':write ' .. path .. '<CR>')
  nvim.expect('{ vim.api.nvim_buf_get_name(0), vim.bo.modified }', { path, false })
  t.eq(
    nvim.get('vim.fn.bufexists("untitled:///maze-" .. vim.fn.bufnr())'),
    0,
    'buffers with the stand-in name'
  )
  press('$hrd:write<CR>')
  nvim.expect(FOUND, {})
  t.eq(vim.fn.readfile(path), maze('p7: c(0,0)d;'), 'the file')
  press('ggO?<Esc>')
  nvim.expect(FOUND, { { 'syntax', 1 } })
end)

t.step('a first :write that fails says why in one line, and keeps the text', function()
  press(':enew!<CR>:set filetype=mdl<CR>')
  wait_for_server()
  press('i// mine<Esc>:messages clear<CR>')
  press(':write ' .. vim.fn.tempname() .. '/x.maze<CR><CR>')
  nvim.expect('vim.fn.execute("messages"):find("E212") ~= nil', true)
  t.eq(nvim.get('vim.fn.execute("messages"):find("traceback") ~= nil'), false, 'a stack trace')
  t.eq(
    nvim.get('vim.fn.bufexists("untitled:///maze-" .. vim.fn.bufnr())'),
    0,
    'buffers with the stand-in name'
  )
  t.eq(nvim.get('vim.bo.modified'), true, 'unsaved')
  nvim.expect(TEXT, { '// mine' })
end)

t.step('when Neovim cannot open a browser, the server does', function()
  open(STRAY)
  press(':MdlPreview!<CR>')
  t.wait('the browser', function()
    return vim.fn.getfsize(opener .. '.opened') > 0
  end)
  local url = vim.fn.readfile(opener .. '.opened')[1]
  assert(nvim.run('messages'):find('The preview is at ' .. url, 1, true), url)
end)

t.finish()
