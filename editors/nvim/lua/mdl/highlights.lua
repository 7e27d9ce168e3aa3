--- The plugin's highlight groups.
local M = {}

--- Defines the groups that make rows look like the maze, unless the user or a colour scheme has.
function M.define()
  ---@type table<string, vim.api.keyset.highlight>
  local groups = {
    -- A middle grey stands out from dark and light backgrounds alike.
    mdlWall = { fg = '#a8aebb', bg = '#626875', ctermfg = 248, ctermbg = 241 },
    mdlOpen = { fg = '#808691', ctermfg = 243 },
    mdlTerrain = { link = 'String' },
    mdlPreviewSelected = { bg = '#ffb000', ctermbg = 214 },
    ['@lsp.typemod.keyword.wall.mdl'] = { link = 'mdlWall' },
    ['@lsp.typemod.comment.path.mdl'] = { link = 'mdlOpen' },
    ['@lsp.typemod.string.terrain.mdl'] = { link = 'mdlTerrain' },
    -- Or walls would take on the bold or italics of keywords, and paths those of comments.
    ['@lsp.type.keyword.mdl'] = { link = 'mdlWall' },
    ['@lsp.type.comment.mdl'] = { link = 'mdlOpen' },
  }
  for name, style in pairs(groups) do
    style.default = true
    vim.api.nvim_set_hl(0, name, style)
  end
end

return M
