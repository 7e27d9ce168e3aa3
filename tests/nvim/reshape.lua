-- :MdlEdit, and forks that typing moves, with mdl on PATH.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local TEXT = 'vim.fn.getline(1, "$")'
local MESSAGES = 'vim.tbl_map(function(it) return it.message end, vim.diagnostic.get(0))'
local HEAD = { '[version:1.1]', '[size:4,6]', '[unit:10]', '[entrance:c(1,0)]' }

local function maze(...)
  return vim.list_extend(vim.deepcopy(HEAD), { ... })
end

local FORKED = maze('p1: errr; // main', 'p2: p(1,2)dd;')

local nvim = t.editor()
nvim.get('rawset(vim, "notify", function(text) vim.g.told = text end) and nil')

local function open(lines)
  nvim.edit('a.maze', lines)
  nvim.expect('#vim.lsp.get_clients({ bufnr = 0, name = "mdl" })', 1)
end

local function choose_action(title)
  local choose = [[vim.lsp.buf.code_action({ apply = true, filter = (function(title)
    return function(action) return action.title == title end
  end)(...) })]]
  nvim.get(choose, title)
end

t.step('typing moves a fork, and the fix keeps it', function()
  open(FORKED)
  for _, key in ipairs({ '5G', 'f', 'e', 'a', 'u', 'r', 'd', '<Esc>', 'j' }) do
    nvim.type(key)
  end
  nvim.expect(MESSAGES, { 'p2 now starts at c(0,1); it started at c(1,2)' })
  choose_action('Keep it at c(1,2)')
  nvim.expect(TEXT, maze('p1: eurdrrr; // main', 'p2: p(1,4)dd;'))
  nvim.expect(MESSAGES, {})
end)

t.step(':MdlEdit makes its changes as one undo step', function()
  open(FORKED)
  nvim.type(':MdlEdit wall 2,2 open 0,5<CR>')
  nvim.expect(TEXT, maze('p1: errr; // main', 'p2: c(3,2);', 'p3: c(0,5);'))
  nvim.type('u')
  nvim.expect(TEXT, FORKED)
end)

t.step('rows are added below the last line, and taken from there', function()
  local rows = { '[version:1.1]', '[size:2,2]', '[unit:10]', 'r0: pw;', 'r1: pp; // low' }
  open(rows)
  nvim.run('MdlEdit resize 3,2')
  nvim.expect('vim.fn.getline(5, "$")', { 'r1: pp; // low', 'r2: ww;' })
  nvim.run('MdlEdit delete-row 2')
  nvim.expect(TEXT, rows)
end)

t.step('a refactor and a reshaping are code actions', function()
  open(FORKED)
  nvim.type('5G0frl')
  nvim.expect('vim.fn.col(".")', 7)
  choose_action('Split p1 at c(1,1)')
  nvim.expect(TEXT, maze('p1: er; // main', 'p3: p(1,1)rr;', 'p2: p(3,1)dd;'))
  choose_action('Mirror the maze vertically')
  nvim.expect('vim.fn.getline(4)', '[entrance:c(2,0)]')
end)

t.step('a refusal is shown, and the changes complete', function()
  open(FORKED)
  nvim.run('MdlEdit delete-col 0')
  nvim.expect('vim.g.told', 'mdl: Cannot delete column 0: it would drop the entrance at c(1,0).')
  nvim.expect('vim.fn.getcompletion("MdlEdit ins", "cmdline")', { 'insert-col', 'insert-row' })
  nvim.expect('vim.fn.getcompletion("MdlEdit mirror ", "cmdline")', { 'horizontal', 'vertical' })
end)

t.finish()
