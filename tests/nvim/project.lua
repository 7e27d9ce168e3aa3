-- A project's closed files and its mdl.toml, with mdl on PATH.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local HEAD = { '[version:1.1]', '[size:4,6]', '[unit:10]', '[entrance:c(1,0)]' }

local function maze(...)
  return vim.list_extend(vim.deepcopy(HEAD), { ... })
end

local folder = vim.fs.dirname(t.write('mdl.toml', {}))

local function write(name, lines)
  vim.fn.writefile(lines, vim.fs.joinpath(folder, name))
end

local function mdl(...)
  return vim.system({ 'mdl', ... }, { cwd = folder }):wait().stdout
end

local QUICKFIX = [[(function()
  vim.diagnostic.setqflist({ open = false })
  local places = vim.tbl_map(function(item)
    return ('%s:%d:%d'):format(vim.fs.basename(vim.fn.bufname(item.bufnr)), item.lnum, item.col)
  end, vim.fn.getqflist())
  table.sort(places)
  return places
end)()]]

local nvim = t.editor()

local function expect_places(places)
  nvim.expect(QUICKFIX, places)
  local checked = vim.tbl_map(function(found)
    return ('%s:%d:%d'):format(found.file, found.line, found.column)
  end, vim.json.decode(mdl('check', '--output-format', 'json')))
  t.eq(checked, places, 'mdl check')
end

t.step('a closed broken file is in the quickfix list until it is mended', function()
  write('closed.maze', maze('p1: er(9);'))
  write('open.maze', maze('p1: errrddllu;'))
  nvim.run('edit ' .. vim.fs.joinpath(folder, 'open.maze'))
  expect_places({ 'closed.maze:5:6' })
  write('closed.maze', maze('p1: erdl;'))
  expect_places({})
end)

t.step('a rule that is typed and saved reaches open and closed files', function()
  nvim.run('split ' .. vim.fs.joinpath(folder, 'mdl.toml'))
  nvim.type('i[rules]<CR>perfect = true<Esc>:wq<CR>')
  expect_places({ 'closed.maze:5:8', 'open.maze:5:13' })
  write('mdl.toml', {})
  expect_places({})
end)

t.step('a sprite that comes and goes is noticed', function()
  write('closed.maze', maze('[position-sprite:"dot.png"]', 'p1: er;'))
  expect_places({ 'closed.maze:5:18' })
  mdl('build', 'open.maze', '-o', 'dot.png')
  expect_places({})
  os.remove(vim.fs.joinpath(folder, 'dot.png'))
  expect_places({ 'closed.maze:5:18' })
end)

t.finish()
