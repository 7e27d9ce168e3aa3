--- Lets the server finish a line as it is typed.
---
--- Neovim's own on-type formatting needs 0.12, and misses an Enter that is typed over the selected
--- example of a completion.
local M = {}

--- What has just been typed, as far as the text shows it.
---@param line_count integer Before the change.
---@return string
local function last_typed(line_count)
  if vim.fn.line('$') == line_count + 1 then
    return '\n'
  end
  local column = vim.api.nvim_win_get_cursor(0)[2]
  return vim.api.nvim_get_current_line():sub(column, column)
end

--- Whether the server wants to hear of this character.
---@param client vim.lsp.Client
---@param typed string
---@return boolean
local function is_trigger(client, typed)
  local triggers = client.server_capabilities.documentOnTypeFormattingProvider
  if not triggers then
    return false
  end
  return typed == triggers.firstTriggerCharacter
    or vim.list_contains(triggers.moreTriggerCharacter or {}, typed)
end

---@param client vim.lsp.Client
---@param buffer integer
---@param typed string
local function ask_for_edits(client, buffer, typed)
  local params = vim.tbl_extend(
    'keep',
    { ch = typed },
    vim.lsp.util.make_position_params(0, client.offset_encoding),
    vim.lsp.util.make_formatting_params()
  )
  local tick = vim.b[buffer].changedtick
  client:request('textDocument/onTypeFormatting', params, function(_, edits)
    -- Edits for an older text would land in the wrong place.
    if edits and vim.api.nvim_buf_is_loaded(buffer) and vim.b[buffer].changedtick == tick then
      vim.lsp.util.apply_text_edits(edits, buffer, client.offset_encoding)
    end
  end, buffer)
end

---@param client vim.lsp.Client
---@param buffer integer
function M.attach(client, buffer)
  -- Without this, Neovim 0.11 inserts a completion's label and not its text.
  vim.lsp.completion.enable(true, client.id, buffer)

  local line_count = vim.api.nvim_buf_line_count(buffer)
  vim.api.nvim_create_autocmd({ 'TextChanged', 'TextChangedI' }, {
    group = vim.api.nvim_create_augroup('mdl.typing.' .. buffer, {}),
    buffer = buffer,
    callback = function(event)
      if event.event == 'TextChangedI' and vim.lsp.buf_is_attached(buffer, client.id) then
        local typed = last_typed(line_count)
        if is_trigger(client, typed) then
          ask_for_edits(client, buffer, typed)
        end
      end
      line_count = vim.api.nvim_buf_line_count(buffer)
    end,
  })
end

return M
