--- Setting 'undolevels' ends an undo step, even in Insert mode.
local function end_undo_step()
  vim.go.undolevels = vim.go.undolevels
end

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
  -- The "Preview" lens then opens our split, not a browser.
  capabilities = { experimental = { previewCommand = true } },
  handlers = {
    -- A stroke in the browser is an undo step of its own.
    ['workspace/applyEdit'] = function(...)
      end_undo_step()
      local result = vim.lsp.handlers['workspace/applyEdit'](...)
      end_undo_step()
      return result
    end,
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
