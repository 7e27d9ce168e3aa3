--- `:MdlEdit`, which has the server mirror, rotate, stretch or crop the maze in the buffer.
local notify = require('mdl.notify')
local server = require('mdl.server')

local M = {}

--- Each change, with the values that can be offered for it.
---@type table<string, string[]>
local CHANGES = {
  mirror = { 'horizontal', 'vertical' },
  rotate = { '90', '180', '270' },
  ['insert-row'] = {},
  ['insert-col'] = {},
  ['delete-row'] = {},
  ['delete-col'] = {},
  resize = {},
  open = {},
  wall = {},
}

---@param buffer integer
---@param changes string such as `rotate 90 insert-row 3`
function M.reshape(buffer, changes)
  server.edit(buffer, 'mdl.edit', { changes = { changes } }, function(failure, edited)
    if failure then
      notify.warn(failure.message)
    elseif #edited.notes > 0 then
      notify.warn(table.concat(edited.notes, '; '))
    elseif not edited.changed then
      notify.info('the maze is like that already')
    end
  end)
end

---@param typed string the start of the word under the cursor
---@param command_line string
---@param cursor integer
---@return string[]
function M.complete(typed, command_line, cursor)
  local before = command_line:sub(1, cursor - #typed):match('(%S+)%s+$')
  local words = CHANGES[before] or vim.tbl_keys(CHANGES)
  local matching = vim.tbl_filter(function(word)
    return vim.startswith(word, typed)
  end, words)
  table.sort(matching)
  return matching
end

return M
