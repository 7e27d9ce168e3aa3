--- `:checkhealth mdl`
local M = {}

local function check_program()
  local description, problem = require('mdl.program').identify()
  if description then
    vim.health.ok(description)
  elseif problem then
    vim.health.error(problem)
  end
end

local function check_filetype()
  local filetype = vim.filetype.match({ filename = 'any.maze' })
  if filetype == 'mdl' then
    vim.health.ok('*.maze files get the filetype mdl')
  else
    vim.health.error(('*.maze files get the filetype %s, not mdl'):format(filetype or 'none'))
  end
end

local function check_server()
  local client = vim.lsp.get_clients({ name = 'mdl' })[1]
  if client then
    local buffer_count = vim.tbl_count(client.attached_buffers)
    vim.health.ok(('The server is running for %d buffer(s)'):format(buffer_count))
  elseif vim.g.mdl_lsp == false then
    vim.health.info('The server is turned off by g:mdl_lsp')
  else
    vim.health.info('The server is not running. It starts when you open a maze')
  end
end

local function check_colors()
  if vim.o.termguicolors then
    vim.health.info('The preview draws in exact colours')
  else
    vim.health.info('The preview draws in the nearest of 256 colours')
  end
end

function M.check()
  vim.health.start('mdl')
  if vim.fn.has('nvim-0.11') == 0 then
    vim.health.error('This plugin needs Neovim 0.11 or later')
    return
  end
  check_program()
  check_filetype()
  check_server()
  check_colors()
end

return M
