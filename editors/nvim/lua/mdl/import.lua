--- `:MdlImport`, which opens a file of any format as a new maze.
local notify = require('mdl.notify')
local server = require('mdl.server')
local untitled = require('mdl.untitled')

local M = {}

--- The result of `mdl.import`.
---@class mdl.Imported
---@field text string
---@field readAs string|vim.NIL|nil
---@field notes string[]

--- The arguments of `mdl.import` for a buffer.
---@param buffer integer
---@return table
local function arguments_for(buffer)
  local name = vim.api.nvim_buf_get_name(buffer)
  -- The lines of a picture are not its bytes, so the server reads a saved file by itself.
  if not vim.bo[buffer].modified and vim.fn.filereadable(name) == 1 then
    return { vim.uri_from_fname(name) }
  end
  local uri = name == '' and 'untitled:buffer' or vim.uri_from_bufnr(buffer)
  local text = table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), '\n') .. '\n'
  return { uri, { data = vim.base64.encode(text) } }
end

---@param imported mdl.Imported
local function open_maze(imported)
  untitled.open(imported.text)
  local read_as = imported.readAs
  if type(read_as) == 'string' then
    notify.info(read_as)
  end
  for _, note in ipairs(imported.notes) do
    notify.warn(note)
  end
end

---@param file string? without it, the current buffer
function M.import(file)
  local arguments
  if file then
    arguments = { vim.uri_from_fname(vim.fn.fnamemodify(file, ':p')) }
  else
    arguments = arguments_for(vim.api.nvim_get_current_buf())
  end
  server.ask('mdl.import', arguments, open_maze)
end

return M
