-- :MdlPreview with the plugin alone, and mdl on PATH.
local t = dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), 'helpers.lua'))

local PICTURE = 'vim.fn.getbufline("mdl://preview", 1, "$")'
local CAPTION = 'vim.wo[vim.fn.bufwinid("mdl://preview")].winbar'
local SMALL =
  { '[version:1.0]', '[size:3,5]', '[wall-color:#0000ff]', '[entrance:c(2,1)]', 'p1: eu;' }

local nvim = t.editor()

local function corner_colors()
  return nvim.get([[vim.api.nvim_get_hl(0, {
    name = vim.inspect_pos(vim.fn.bufnr('mdl://preview'), 0, 0).extmarks[1].opts.hl_group,
  })]])
end

local function expect_nothing_left()
  nvim.expect(
    '{ vim.fn.winnr("$"), vim.fn.bufexists("mdl://preview"), vim.fn.exists("#mdl.preview") }',
    { 1, 0, 0 }
  )
end

t.step('it draws the maze, though opened before the server is up', function()
  nvim.run('edit ' .. t.write('small.maze', SMALL) .. ' | MdlPreview | MdlPreview')
  nvim.expect(
    PICTURE,
    { '██████████', '██  ██████', '██S ██████' }
  )
  t.eq(nvim.get('{ vim.bo.filetype, vim.fn.winnr("$") }'), { 'mdl', 2 }, 'focus and windows')
end)

t.step('it has colours for both kinds of terminal, after a new colour scheme too', function()
  t.eq({ corner_colors().bg, corner_colors().ctermbg }, { 0x0000ff, 21 }, 'wall')
  nvim.run('colorscheme morning')
  t.wait('the colours', function()
    return corner_colors().ctermbg == 21
  end)
end)

t.step('it marks the path under the cursor', function()
  nvim.type('G0')
  nvim.expect(PICTURE, {
    '██████████',
    '██··██████',
    '██S ██████',
  })
end)

t.step('it follows typing, to the last key of a burst', function()
  nvim.type('$i')
  for _ = 1, 20 do
    nvim.type('r')
    nvim.get('0')
    nvim.type('<BS>')
  end
  nvim.type('rr<Esc>gg')
  nvim.expect(
    PICTURE,
    { '██████████', '██      ██', '██S ██████' }
  )
end)

t.step('it draws trails and shows what it can while there are errors', function()
  nvim.type('Gov: p(1,1,2,red);<CR>p2: c(<Esc>gg')
  nvim.expect(
    PICTURE,
    { '██████████', '██• •   ██', '██S ██████' }
  )
end)

t.step('without a size it keeps the picture and says why', function()
  nvim.type('2Gdd')
  nvim.expect(CAPTION .. ':match("size")', 'size')
  t.eq(nvim.get(PICTURE)[2], '██• •   ██', 'picture')
end)

t.step('it follows a reload', function()
  nvim.run('1 | edit!')
  nvim.expect(
    PICTURE,
    { '██████████', '██  ██████', '██S ██████' }
  )
end)

t.step('it moves to the path under the cursor in a large maze', function()
  nvim.edit('large.maze', { '[version:1.0]', '[size:300,300]', 'p1: c(299,297)rr;' })
  nvim.expect(CAPTION .. ':match("rows 0%-")', 'rows 0-')
  nvim.type('G0')
  nvim.expect(('vim.endswith(table.concat(%s), "██······")'):format(PICTURE), true)
  nvim.expect(CAPTION .. ':match("rows %d+%-299, columns %d+%-299") ~= nil', true)
end)

t.step('keys move over the maze, and q cleans up', function()
  nvim.type('<C-w>l100k')
  nvim.expect(CAPTION .. ':match("rows %d+%-(%d+)")', '199')
  nvim.type('q')
  expect_nothing_left()
end)

t.step('it cleans up when its window or its maze goes', function()
  for _, command in ipairs({ 'only', 'MdlPreviewClose', '%bdelete!' }) do
    nvim.run('horizontal MdlPreview')
    t.eq(nvim.get('vim.fn.winlayout()[1]'), 'col', 'layout')
    nvim.run(command)
    expect_nothing_left()
  end
  t.eq(nvim.get('vim.v.errmsg'), '', 'error')
end)

t.step(':quit in the maze ends Neovim', function()
  nvim.edit('small.maze', SMALL)
  nvim.run('MdlPreview')
  nvim.type(':quit<CR>')
  assert(nvim.has_exited(), 'Neovim is still running')
end)

t.finish()
