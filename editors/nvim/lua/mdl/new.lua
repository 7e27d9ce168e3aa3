--- `:MdlNew`, which opens a random maze.
local notify = require('mdl.notify')
local server = require('mdl.server')
local untitled = require('mdl.untitled')

local M = {}

local DIFFICULTIES = { 'easy', 'medium', 'hard' }
local ALGORITHMS = { 'backtracker', 'division', 'prim', 'kruskal', 'wilson', 'sidewinder' }

--- The options of `mdl.generate`. The server says if a word is no algorithm either.
---@param words string[] a size, a difficulty and an algorithm, in any order
---@return table
local function options_for(words)
  local options = vim.empty_dict()
  for _, word in ipairs(words) do
    local rows, cols = word:match('^(%d+)[,x]?(%d*)$')
    if rows then
      options.size = { tonumber(rows), tonumber(cols) or tonumber(rows) }
    elseif vim.list_contains(DIFFICULTIES, word:lower()) then
      options.difficulty = word
    else
      options.algorithm = word
    end
  end
  return options
end

---@param words string[]
function M.new(words)
  server.ask('mdl.generate', { options_for(words) }, function(file)
    untitled.open(vim.base64.decode(file.data))
    notify.info('generated with seed ' .. file.seed)
  end)
end

---@param typed string
---@return string[]
function M.complete(typed)
  local words = vim.list_extend(vim.list_slice(DIFFICULTIES), ALGORITHMS)
  return vim.tbl_filter(function(word)
    return vim.startswith(word, typed)
  end, words)
end

return M
