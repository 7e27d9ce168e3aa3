; No node is captured twice, as editors disagree on whether the first or the last pattern wins.

(comment) @comment
(name) @attribute
(string) @string
(style) @keyword.storage.modifier
(number) @constant.numeric
[(word) (color_name) (hex_color)] @constant
[(entrance) (exit)] @constant.builtin

(row "r" @keyword)
(path "p" @keyword)
["v" "vc" "vs"] @keyword

(fork "p" @function)
(stretch "p" @function)
["c" "rgb"] @function
(direction) @string.special

; Bright walls and dim paths make rows look like the maze.
(wall) @type
(open) @comment
(terrain) @string

">" @operator
["[" "]" "(" ")"] @punctuation.bracket
[":" "," ";"] @punctuation.delimiter
