---@type vim.lsp.Config
return {
  cmd = { 'mdl', 'lsp' },
  filetypes = { 'mdl' },
  -- Mazes stand alone, so one server without a root serves them all. Not calling `start` keeps another `mdl` from running.
  root_dir = function(_, start)
    if require('mdl.server').identify() then
      start(nil)
    end
  end,
  commands = {
    ['mdl.preview'] = function(_, context)
      require('mdl.preview').open(context.bufnr, 'right')
    end,
  },
}
