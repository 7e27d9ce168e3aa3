--- Tells mazes and our configs from other buffers.
local M = {}

local NO_BREAK_SPACE = '\194\160'

---@param code string a line without the spaces around it
---@return boolean
local function is_blank_or_comment(code)
  return code == '' or vim.startswith(code, '//') or vim.startswith(code, '#')
end

--- Whether the first line of code starts with `[version`, which tells our configs from others.
---@param buffer integer
---@return boolean
function M.starts_with_version(buffer)
  for index = 0, vim.api.nvim_buf_line_count(buffer) - 1 do
    local text = vim.api.nvim_buf_get_lines(buffer, index, index + 1, false)[1] or ''
    -- Neovim reads a file with CR line endings as one line.
    for line in text:gmatch('[^\r]+') do
      local code = vim.trim((line:gsub(NO_BREAK_SPACE, ' ')))
      if not is_blank_or_comment(code) then
        -- `[version]` and `[versions]` are sections of other programs' files.
        return code:lower():match('^%[%s*version%s*[:=%d]') ~= nil
      end
    end
  end
  return false
end

--- `:bdelete` may leave a buffer loaded, but empty and without its filetype.
---@param buffer integer
---@return boolean
function M.is_maze(buffer)
  return vim.api.nvim_buf_is_loaded(buffer)
    and vim.bo[buffer].filetype == 'mdl'
    and not vim.endswith(vim.api.nvim_buf_get_name(buffer):lower(), '.config')
end

--- Whether the buffer is a maze. If not, the user is told.
---@param buffer integer
---@return boolean
function M.expect_maze(buffer)
  if M.is_maze(buffer) then
    return true
  end
  require('mdl.notify').warn(
    'this buffer is not a maze: it is a config, or its filetype is not mdl'
  )
  return false
end

return M
