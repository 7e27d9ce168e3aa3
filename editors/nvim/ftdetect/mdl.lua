vim.filetype.add({
  extension = { maze = 'mdl' },
  filename = { ['maze.config'] = 'mdl' },
  pattern = {
    ---@param buffer integer?
    ---@return string?
    ['.*%.config'] = function(_, buffer)
      return buffer and require('mdl.filetype').starts_with_version(buffer) and 'mdl' or nil
    end,
  },
})
