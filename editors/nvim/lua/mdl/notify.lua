--- The plugin's messages to the user.
local M = {}

---@param message string
function M.info(message)
  vim.notify('mdl: ' .. message)
end

---@param message string
function M.warn(message)
  vim.notify('mdl: ' .. message, vim.log.levels.WARN)
end

return M
