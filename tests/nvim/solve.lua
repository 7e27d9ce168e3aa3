-- :MdlSolve, with mdl on PATH.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local TEXT = 'vim.fn.getline(1, "$")'
local LAST_ROUTE = 'vim.fn.getline("$"):match("^vc: .*, (c.*)")'

local function maze(...)
  return { '[version:1.0]', '[size:3,3]', '[unit:10]', ... }
end

local OPEN = maze('p1: c(0,1)dd;')
local ROUTE = 'c(0,1) > c(1,1) > c(2,1);'

local function listening_editor()
  local editor = t.editor()
  editor.get('rawset(vim, "notify", function(text) vim.g.told = text end) and nil')
  return editor
end

--- Runs the commands, and returns what the user is told.
local function told_after(editor, commands)
  editor.run('unlet! g:told | ' .. commands)
  editor.expect('vim.g.told ~= nil', true)
  return editor.get('vim.g.told')
end

local nvim = listening_editor()

t.step(':MdlSolve adds the route between two openings, and u takes it away', function()
  nvim.edit('open.maze', OPEN)
  t.eq(told_after(nvim, 'MdlSolve'), 'mdl: wrote the best route', 'the message')
  t.eq(nvim.get(LAST_ROUTE), ROUTE, 'the route')
  t.eq(nvim.get('vim.fn.getline(1, 4)'), OPEN, 'the lines above')
  nvim.run('undo')
  nvim.expect(TEXT, OPEN)
end)

t.step('a second :MdlSolve adds nothing', function()
  nvim.edit('twice.maze', OPEN)
  told_after(nvim, 'MdlSolve')
  local solved = nvim.get(TEXT)
  t.eq(told_after(nvim, 'MdlSolve'), 'mdl: the text already has the best route', 'the message')
  t.eq(nvim.get(TEXT), solved, 'the text')
end)

for reason, lines in pairs({
  ['no route'] = maze('[entrance:c(0,1)]', '[exit:c(2,1)]'),
  ['no entrance'] = maze('p1: c(1,1)r;'),
  ['no exit'] = maze('[entrance:c(0,1)]', 'p1: ed;'),
  ['line 6'] = maze('[entrance:c(2,1)]', '[exit:c(0,1)]', 'p1: eu(9);'),
}) do
  t.step(':MdlSolve says why it cannot, and names no flag: ' .. reason, function()
    nvim.edit('stuck.maze', lines)
    local message = told_after(nvim, 'MdlSolve')
    assert(message:find(reason, 1, true), message)
    assert(not message:find('--', 1, true), message)
    t.eq(nvim.get(TEXT), lines, 'the text')
  end)
end

t.step(':MdlSolve leaves alone a text that changed while it ran', function()
  nvim.edit('typed.maze', OPEN)
  -- Neovim reads no answer before the whole line has run.
  local message = told_after(nvim, 'MdlSolve | call append(0, "// meanwhile")')
  assert(message:find('changed meanwhile', 1, true), message)
  t.eq(nvim.get(TEXT), { '// meanwhile', unpack(OPEN) }, 'the text')
end)

t.step(':MdlSolve refuses a buffer that is not modifiable, and a config', function()
  nvim.edit('locked.maze', OPEN)
  local message = told_after(nvim, 'setlocal nomodifiable | MdlSolve')
  assert(message:find("'modifiable' is off", 1, true), message)
  nvim.edit('maze.config', maze())
  message = told_after(nvim, 'MdlSolve')
  assert(message:find('not a maze', 1, true), message)
end)

t.step(':MdlSolve works with the server turned off, and leaves none running', function()
  local quiet = t.editor(nil, { '--cmd', 'let g:mdl_lsp = v:false' })
  quiet.edit('open.maze', OPEN)
  t.eq(quiet.get('#vim.lsp.get_clients()'), 0, 'servers')
  for _ = 1, 2 do
    quiet.run('MdlSolve')
    quiet.expect(LAST_ROUTE, ROUTE)
    quiet.expect('#vim.lsp.get_clients()', 0)
    quiet.run('undo')
    quiet.expect(TEXT, OPEN)
  end
end)

t.finish()
