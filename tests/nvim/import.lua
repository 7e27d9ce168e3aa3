-- :MdlImport, :MdlNew, and art that is pasted into a maze, with mdl on PATH.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local TEXT = 'vim.fn.getline(1, "$")'
local ART = { '#######', '#S  # #', '# # # #', '# #  E#', '#######' }
local MAZE = {
  '[version:1.0]',
  '[size:5,7]',
  '[unit:25]',
  '[entrance:c(1,1)]',
  '[exit:c(3,5)]',
  'r0: wwwwwww;',
  'r1: wpppwpw;',
  'r2: wpwpwpw;',
  'r3: wpwpppw;',
  'r4: wwwwwww;',
}

local nvim = t.editor()
nvim.get('rawset(vim, "notify", function(text) vim.g.told = text end) and nil')

--- Runs the command, and returns what the user is told.
local function told_after(command)
  nvim.run('unlet! g:told | ' .. command)
  nvim.expect('vim.g.told ~= nil', true)
  return nvim.get('vim.g.told')
end

t.step(':MdlImport FILE opens an unsaved maze, and says how it was read', function()
  local told = told_after('MdlImport ' .. vim.fn.fnameescape(t.write('my art.txt', ART)))
  assert(vim.startswith(told, 'mdl: read as 5x7 '), told)
  t.eq(nvim.get(TEXT), MAZE, 'the text')
  t.eq(nvim.get('{ vim.bo.filetype, vim.bo.modified }'), { 'mdl', true }, 'the buffer')
  nvim.expect('#vim.lsp.get_clients({ bufnr = 0, name = "mdl" })', 1)
  nvim.expect('#vim.lsp.get_clients()', 1)
end)

t.step(':MdlImport reads the current file, or its unsaved text', function()
  nvim.edit('art.txt', ART)
  told_after('MdlImport')
  t.eq(nvim.get(TEXT), MAZE, 'from the file')

  nvim.run('enew')
  nvim.get('vim.fn.setline(1, ...)', ART)
  told_after('MdlImport')
  t.eq(nvim.get(TEXT), MAZE, 'from the buffer')
end)

t.step('a refusal is shown with its cause, and opens nothing', function()
  local buffer = nvim.get('vim.fn.bufnr()')
  local told = told_after('MdlImport ' .. t.write('empty.txt', {}))
  t.eq(told, 'mdl: Cannot import empty.txt: the file is empty.', 'the message')
  t.eq(nvim.get('vim.fn.bufnr()'), buffer, 'the buffer')
end)

t.step('pasted art has one diagnostic, whose fix turns it into rows', function()
  nvim.edit('pasted.maze', {})
  nvim.get('vim.api.nvim_paste(..., false, -1)', table.concat(ART, '\n'))
  nvim.expect('vim.tbl_map(function(it) return it.code end, vim.diagnostic.get(0))', { 'syntax' })
  nvim.get('vim.lsp.buf.code_action({ context = { only = { "quickfix" } }, apply = true })')
  nvim.expect(TEXT, MAZE)
end)

t.step(':MdlNew opens a maze of a size and a difficulty, or says what is wrong', function()
  t.eq(nvim.get('vim.fn.getcompletion("MdlNew h", "cmdline")'), { 'hard' }, 'the completions')
  assert(vim.startswith(told_after('MdlNew hard 9,13 prim'), 'mdl: generated with seed '))
  t.eq(nvim.get('{ vim.bo.filetype, vim.fn.getline(2) }'), { 'mdl', '[size:9,13]' }, 'the buffer')
  told_after('MdlNew')
  t.eq(nvim.get('vim.fn.getline(2)'), '[size:21,21]', 'the usual size')
  local told = told_after('MdlNew prin')
  assert(told:find('did you mean `prim`'), told)
end)

t.finish()
