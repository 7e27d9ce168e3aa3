--- Which files get the filetype `mdl`.

vim.filetype.add({
  extension = { maze = 'mdl' },
  filename = { ['maze.config'] = 'mdl' },
  pattern = {
    ---@param buffer integer?
    ---@return string?
    ['.*%.config'] = function(_, buffer)
      if buffer and require('mdl.filetype').starts_with_version(buffer) then
        return 'mdl'
      end
      return nil
    end,
  },
})
