--- Defines the plugin's commands, and turns the language server on.

if vim.g.loaded_mdl then
  return
end
vim.g.loaded_mdl = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('mdl: this plugin needs Neovim 0.11 or later', vim.log.levels.WARN)
  return
end

local group = vim.api.nvim_create_augroup('mdl', {})

require('mdl.highlights').define()
vim.api.nvim_create_autocmd(
  'ColorScheme',
  { group = group, callback = require('mdl.highlights').define }
)

vim.api.nvim_create_user_command('MdlPreview', function(command)
  local buffer = vim.api.nvim_get_current_buf()
  if command.bang then
    require('mdl.preview.browser').open(buffer)
  else
    local side = command.smods.horizontal and 'below' or 'right'
    require('mdl.preview').open(buffer, side)
  end
end, { bang = true, bar = true, desc = 'Draw the maze in a live split, or with ! in a browser' })

vim.api.nvim_create_user_command('MdlPreviewClose', function()
  require('mdl.preview').close()
end, { bar = true, desc = 'Close the split of :MdlPreview' })

vim.api.nvim_create_user_command('MdlSolve', function()
  require('mdl.solve').solve(vim.api.nvim_get_current_buf())
end, { bar = true, desc = 'Add the best route to the maze' })

vim.api.nvim_create_user_command('MdlEdit', function(command)
  require('mdl.reshape').reshape(vim.api.nvim_get_current_buf(), command.args)
end, {
  nargs = '+',
  bar = true,
  complete = function(...)
    return require('mdl.reshape').complete(...)
  end,
  desc = 'Mirror, rotate, stretch or crop the maze',
})

vim.api.nvim_create_user_command('MdlNew', function(command)
  require('mdl.new').new(command.fargs)
end, {
  nargs = '*',
  bar = true,
  complete = function(typed)
    return require('mdl.new').complete(typed)
  end,
  desc = 'Open a random maze of a size, a difficulty and an algorithm',
})

vim.api.nvim_create_user_command('MdlImport', function(command)
  require('mdl.import').import(command.fargs[1])
end, { nargs = '?', complete = 'file', bar = true, desc = 'Open art or a picture as a new maze' })

vim.api.nvim_create_autocmd('LspAttach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if not client or client.name ~= 'mdl' then
      return
    end
    if vim.g.mdl_workspace ~= false then
      require('mdl.folders').add(client, event.buf)
    end
    if vim.g.mdl_code_lens ~= false then
      require('mdl.lenses').attach(event.buf)
    end
    if vim.g.mdl_typing ~= false then
      require('mdl.typing').attach(client, event.buf)
    end
  end,
})

if vim.g.mdl_lsp ~= false then
  vim.api.nvim_create_autocmd('FileType', {
    group = group,
    pattern = 'mdl',
    callback = function(event)
      require('mdl.untitled').name_if_unnamed(event.buf)
      -- Neovim only logs that a server's program is missing.
      require('mdl.program').warn_if_unusable()
    end,
  })
  vim.lsp.enable('mdl')
end
