--- Applies the edits that the server makes by itself: a solved route, or a stroke in the browser.
local M = {}

--- Setting 'undolevels' ends an undo step, even in Insert mode.
local function end_undo_step()
  vim.go.undolevels = vim.go.undolevels
end

--- Whether the edit was made for a text that has changed since. Neovim's own check passes over a
--- buffer's first version, and tells the server that an edit which it dropped was applied.
---@param change lsp.TextDocumentEdit
---@param buffer integer
---@return boolean
local function is_outdated(change, buffer)
  return not vim.api.nvim_buf_is_loaded(buffer)
    or vim.lsp.util.buf_versions[buffer] ~= change.textDocument.version
end

--- In text that is added below the last line, Neovim takes the final line break for an empty line.
---@param change lsp.TextDocumentEdit
---@param buffer integer
local function drop_final_line_break(change, buffer)
  for _, edit in ipairs(change.edits) do
    if edit.range.start.line >= vim.api.nvim_buf_line_count(buffer) then
      edit.newText = edit.newText:gsub('\r?\n$', '')
    end
  end
end

--- Handles `workspace/applyEdit`. Each edit is an undo step of its own.
---@param failure lsp.ResponseError?
---@param params lsp.ApplyWorkspaceEditParams
---@param context lsp.HandlerContext
---@return lsp.ApplyWorkspaceEditResult
function M.apply(failure, params, context)
  for _, change in ipairs(params.edit.documentChanges or {}) do
    ---@cast change lsp.TextDocumentEdit
    local buffer = vim.uri_to_bufnr(change.textDocument.uri)
    if is_outdated(change, buffer) then
      return { applied = false, failureReason = 'the text has changed' }
    end
    drop_final_line_break(change, buffer)
  end

  end_undo_step()
  local result = vim.lsp.handlers['workspace/applyEdit'](failure, params, context)
  end_undo_step()
  return result
end

return M
