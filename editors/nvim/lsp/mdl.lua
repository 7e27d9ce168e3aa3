--- How Neovim starts the language server, and what it does for it.

---@type vim.lsp.Config
return {
  cmd = { 'mdl', 'lsp' },
  filetypes = { 'mdl' },
  -- One server without a root serves all projects. `mdl.folders` tells it of each.
  root_dir = function(_, start)
    -- Another program that is called `mdl` must not be started.
    if require('mdl.program').identify() then
      start(nil)
    end
  end,
  capabilities = {
    -- The "Preview" lens then opens our split, not a browser.
    experimental = { previewCommand = true },
    workspace = {
      -- Each edit then names the version of the text that it was made for.
      workspaceEdit = { documentChanges = true },
      -- Neovim watches only below a root, so the server does it.
      didChangeWatchedFiles = { dynamicRegistration = false },
    },
  },
  handlers = {
    ['workspace/applyEdit'] = require('mdl.edits').apply,
  },
  commands = {
    ['mdl.openPreview'] = function(_, context)
      require('mdl.preview.browser').open(context.bufnr)
    end,
    ['mdl.preview'] = function(_, context)
      require('mdl.preview').open(context.bufnr, 'right')
    end,
  },
}
