-- The plugin alone, with mdl on PATH. preview.lua and solve.lua test its commands.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local HEAD = { '[version:1.0]', '[size:4,6]', '[unit:10]', '[entrance:c(3,1)]' }
local CODES = 'vim.tbl_map(function(found) return found.code end, vim.diagnostic.get(0))'
local CLIENTS = '#vim.lsp.get_clients({ bufnr = 0, name = "mdl" })'

local function maze(...)
  return vim.list_extend(vim.deepcopy(HEAD), { ... })
end

local function health(editor)
  editor.run('checkhealth mdl')
  editor.expect('vim.fn.search("The preview draws", "nw") > 0', true)
  local report = editor.get('table.concat(vim.fn.getline(1, "$"), "\\n")')
  editor.run('bwipeout')
  return report
end

local function contains(text, part)
  assert(text:find(part, 1, true), ('expected %q in %q'):format(part, text))
end

local nvim = t.editor()

t.step('mazes and our configs get the filetype, other configs do not', function()
  for _, case in ipairs({
    { 'a.maze', {}, true },
    { 'maze.config', {}, true },
    { 'big.config', { '', '// mine', '  # too', '\194\160[ VERSION:1.0]' }, true },
    { 'bom.config', { '\239\187\191[version:1.0]\r', '[unit:3]\r' }, true },
    { 'cr.config', { '// mine\r[version:1.0]\r' }, true },
    { 'web.config', { '<?xml version="1.0"?>', '<configuration/>' }, false },
    { 'deps.config', { '[versions]', 'kotlin = 1' }, false },
    { 'late.config', { '[core]', '[version]' }, false },
    { 'empty.config', {}, false },
  }) do
    nvim.edit(case[1], case[2])
    t.eq(nvim.get('vim.bo.filetype') == 'mdl', case[3], case[1])
  end
end)

t.step('the syntax file knows each kind of line', function()
  -- Under each line, the first letter of each character's group; l is a label, o an open cell.
  local cases = {
    { '[terrain:g,2.5,rgb(0:9:0)] // a', 'dkkkkkkkdwdnnndfffdndndndd cccc' },
    { '[Wall-Color: #0072b2]', 'dkkkkkkkkkkd cccccccd' },
    { '[placeholder-char:"//\\"#"]', 'dkkkkkkkkkkkkkkkkdssseessd' },
    { '[placeholder-char:".\\"]', 'dkkkkkkkkkkkkkkkkdsseed' },
    { '[show-grid:true]', 'dkkkkkkkkkdbbbbd' },
    { 'R 1: wP gw;', 'llld wo twd' },
    { 'p1: eu(2', 'lld emdn' },
    { 'p2: p(1,2)rd;', 'lld fdndndmmd' },
    { 'vc: red, c(1,1) > c(1,2);', 'lld wwwd fdndnd a fdndndd' },
    { 'v: p(1,0,2,coral);', 'ld fdndndndwwwwwdd' },
    { ' # r1: w;', 'ccccccccc' },
  }
  for _, case in ipairs(cases) do
    nvim.edit('syntax.maze', { case[1] })
    local groups = ''
    for column = 1, #case[1] do
      local name = nvim.get('vim.fn.synIDattr(vim.fn.synID(1, ..., 0), "name")', column)
      local is_line = vim.list_contains({ 'mdlSetting', 'mdlRow', 'mdlPath', 'mdlTrail' }, name)
      groups = groups .. (is_line and ' ' or name:sub(4, 4):lower())
    end
    t.eq(groups, case[2], case[1])
  end
end)

t.step('the server attaches and reports', function()
  nvim.edit('my maze é.maze', maze('p1: eu(2)rr', 'p2: p(1,3)d;'))
  nvim.expect(CLIENTS, 1)
  nvim.expect(CODES, { 'syntax' })
  t.eq(nvim.get('#vim.lsp.get_clients()'), 1, 'servers for all the folders')
end)

t.step('a quick fix mends the line', function()
  nvim.type('5G$')
  nvim.expect('vim.fn.line(".")', 5)
  nvim.get('vim.lsp.buf.code_action({ apply = true, context = { only = { "quickfix" } } })')
  nvim.expect('vim.fn.getline(5)', 'p1: eu(2)rr;')
  nvim.expect(CODES, {})
end)

t.step('renaming a path renames its forks', function()
  nvim.get('vim.fn.cursor(5, 2)')
  nvim.get('vim.lsp.buf.rename("7")')
  nvim.expect('vim.fn.getline(5, 6)', { 'p7: eu(2)rr;', 'p2: p(7,3)d;' })
end)

t.step('gcc comments a line', function()
  nvim.type('Ggcc')
  nvim.expect('vim.fn.getline(6)', '// p2: p(7,3)d;')
end)

t.step('walls are blocks, by semantic tokens and after a new colour scheme', function()
  nvim.edit('rows.maze', { '[version:1.0]', '[size:1,3]', '[unit:10]', 'r0: wpw;' })
  nvim.expect(
    'vim.tbl_get(vim.lsp.semantic_tokens.get_at_pos(0, 3, 4) or {}, 1, "modifiers")',
    { wall = true }
  )
  nvim.run('colorscheme blue')
  local wall =
    nvim.get('vim.api.nvim_get_hl(0, { name = "@lsp.typemod.keyword.wall.mdl", link = false })')
  t.eq({ wall.bg, wall.ctermbg }, { 0x626875, 241 }, 'background')
end)

t.step('the code lens opens the preview', function()
  nvim.edit('lens.maze', maze('p1: eu;'))
  nvim.expect(CLIENTS, 1)
  t.wait('the preview', function()
    nvim.get('vim.lsp.codelens.run()')
    vim.wait(200)
    return nvim.get('vim.fn.bufwinnr("mdl://preview") > 0')
  end)
  nvim.run('MdlPreviewClose')
end)

t.step(':checkhealth finds the program and the server', function()
  local report = health(nvim)
  contains(report, 'OK mdl ')
  contains(report, 'The server is running')
  assert(not report:find('ERROR'), report)
end)

t.step(':help mdl opens, and its tags are current', function()
  nvim.run('help mdl')
  t.eq(nvim.get('vim.fn.expand("%:t")'), 'mdl.txt', 'help file')
  local copy = vim.fs.dirname(t.write('mdl.txt', vim.fn.readfile(t.plugin .. '/doc/mdl.txt')))
  vim.cmd.helptags(copy)
  t.eq(vim.fn.readfile(t.plugin .. '/doc/tags'), vim.fn.readfile(copy .. '/tags'), 'tags')
end)

local linter = t.write('mdl', { '#!/bin/sh', 'echo 0.13.0' })
vim.fn.setfperm(linter, 'rwx------')

for message, folder in pairs({
  ['was not found'] = vim.fn.tempname(),
  ['Markdown linter'] = vim.fs.dirname(linter),
}) do
  t.step('a wrong PATH is explained: ' .. message, function()
    local lost = t.editor({ PATH = folder })
    lost.get('rawset(vim, "notify", function(text) vim.g.told = text end) and nil')
    lost.edit('a.maze', maze())
    lost.expect('vim.g.told ~= nil', true)
    contains(lost.get('vim.g.told'), message)
    contains(health(lost), message)
    t.eq(lost.get('#vim.lsp.get_clients()'), 0, 'servers')

    lost.get('vim.lsp.config("mdl", { cmd = { ..., "lsp" } })', vim.fn.exepath('mdl'))
    lost.edit('b.maze', maze())
    lost.expect(CLIENTS, 1)
  end)
end

t.finish()
