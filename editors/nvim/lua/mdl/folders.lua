--- Tells the one server of each project that has an open maze, so that it checks the closed ones too.
local M = {}

--- For each client's id, the folders that it was told of.
---@type table<integer, table<string, boolean>>
local told = {}

--- The folder of the maze's `mdl.toml`, else its repository, else the working directory.
---@param file string
---@return string?
local function folder_of(file)
  local project = vim.fs.root(file, 'mdl.toml') or vim.fs.root(file, '.git')
  local folder = project or vim.fs.normalize(vim.fn.getcwd())
  -- All that a user has is no project.
  local is_too_wide = folder == vim.fs.normalize('~') or folder == vim.fs.dirname(folder)
  if is_too_wide or not vim.fs.relpath(folder, file) then
    return nil
  end
  return folder
end

---@param client vim.lsp.Client
---@param buffer integer
function M.add(client, buffer)
  if not vim.startswith(vim.uri_from_bufnr(buffer), 'file:') then
    return
  end
  local folder = folder_of(vim.api.nvim_buf_get_name(buffer))
  told[client.id] = told[client.id] or {}
  if not folder or told[client.id][folder] then
    return
  end
  told[client.id][folder] = true
  local added = { { uri = vim.uri_from_fname(folder), name = folder } }
  client:notify('workspace/didChangeWorkspaceFolders', { event = { added = added, removed = {} } })
end

return M
