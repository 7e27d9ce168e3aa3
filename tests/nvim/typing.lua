-- Lines written key by key, with completions. Each way to finish one must give the same line.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local HEAD = { '[version:1.0]', '[size:7,7]', '[exit:c(6,5)]', 'p1: c(1,1)rr;' }

-- `{name}` completes and accepts the entry with that label.
local CASES = {
  { 'p{p2:}er(3);', 'p2: er(3);' },
  { 'p{p2:}er(3)', 'p2: er(3);' },
  { 'p{p2:}<Tab>r(3);', 'p2: c(0,0)r(3);' },
  { 'p{p2: p(}1,2)dd;', 'p2: p(1,2)dd;' },
  { 'r{r0:}wpwwwww;', 'r0: wpwwwww;' },
  { 'r{r0:}<Tab>', 'r0: wwwwwww;' },
  { 'v{v:}p(1,0,2,red);', 'v: p(1,0,2,red);' },
  { 'un{unit}30]', '[unit:30]' },
  { '[un{unit}30]', '[unit:30]' },
  { '[un{unit}30', '[unit:30]' },
  { '[un{unit}30<Tab>', '[unit:30]' },
  { '[un{unit}', '[unit:25]' },
  { '[un{unit}<Tab>', '[unit:25]' },
  { '[un{unit}<Tab>]', '[unit:25]' },
  { '[en{entrance}c(1,0)]', '[entrance:c(1,0)]' },
  { '[en{entrance}c(1,0', '[entrance:c(1,0)]' },
  { '[entrance:{c(}1,0)]', '[entrance:c(1,0)]' },
  { '[show-grid:f{false}]', '[show-grid:false]' },
  { '[show-grid:f{false}', '[show-grid:false]' },
  { '[show-grid:f{false}<Tab>', '[show-grid:false]' },
}

-- What a plugin for auto-closing pairs does.
local PAIRS = [[
  inoremap <buffer> ( ()<Left>
  inoremap <buffer> [ []<Left>
  inoremap <buffer> <expr> ) getline('.')[col('.') - 1] == ')' ? '<Right>' : ')'
  inoremap <buffer> <expr> ] getline('.')[col('.') - 1] == ']' ? '<Right>' : ']'
]]

local nvim = t.editor()

local function press(key)
  nvim.type(key)
  -- Neovim answers once it has taken the key, so the next is no typeahead.
  nvim.get('0')
  nvim.get('0')
end

local function accept(label)
  press('<C-x><C-o>')
  nvim.expect('vim.fn.pumvisible()', 1)
  for _ = 1, 40 do
    local menu = nvim.get('vim.fn.complete_info({ "items", "selected" })')
    if vim.tbl_get(menu.items, menu.selected + 1, 'abbr') == label then
      return press('<C-y>')
    end
    press('<C-n>')
  end
  error('no completion ' .. label)
end

local function type_keys(keys)
  while keys ~= '' do
    local key = keys:match('^%b{}') or keys:match('^<%a+>') or keys:sub(1, 1)
    keys = keys:sub(#key + 1)
    if key:sub(1, 1) == '{' then
      accept(key:sub(2, -2))
    else
      press(key)
    end
  end
end

nvim.run('set completeopt=menuone,noinsert')
for _, editor in ipairs({
  { name = 'without pairs', setup = '' },
  { name = 'with pairs', setup = PAIRS },
}) do
  t.step('lines end as they were meant, ' .. editor.name, function()
    for _, case in ipairs(CASES) do
      nvim.edit('typed.maze', HEAD)
      nvim.expect('#vim.lsp.get_clients({ bufnr = 0, name = "mdl" })', 1)
      nvim.run(editor.setup)
      type_keys('Go' .. case[1] .. '<CR>')
      nvim.expect(('vim.fn.getline(5, "$") -- after %s'):format(case[1]), { case[2], '' })
      nvim.run('lua vim.snippet.stop()')
      press('<Esc>')
    end
  end)
end

t.finish()
