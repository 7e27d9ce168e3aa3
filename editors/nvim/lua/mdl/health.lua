local M = {}

--- `:checkhealth mdl`
function M.check()
  vim.health.start('mdl')
  if vim.fn.has('nvim-0.11') == 0 then
    vim.health.error('This plugin needs Neovim 0.11 or later')
    return
  end

  local description, problem = require('mdl.server').identify()
  if description then
    vim.health.ok(description)
  elseif problem then
    vim.health.error(problem)
  end

  local filetype = vim.filetype.match({ filename = 'any.maze' })
  if filetype == 'mdl' then
    vim.health.ok('*.maze files get the filetype mdl')
  else
    vim.health.error(('*.maze files get the filetype %s, not mdl'):format(filetype or 'none'))
  end

  local client = vim.lsp.get_clients({ name = 'mdl' })[1]
  if client then
    vim.health.ok(
      ('The server is running for %d buffer(s)'):format(vim.tbl_count(client.attached_buffers))
    )
  elseif vim.g.mdl_lsp == false then
    vim.health.info('The server is turned off by g:mdl_lsp')
  else
    vim.health.info('The server is not running. It starts when you open a maze')
  end

  vim.health.info(
    'The preview draws in '
      .. (vim.o.termguicolors and 'exact colours' or 'the nearest of 256 colours')
  )
end

return M
