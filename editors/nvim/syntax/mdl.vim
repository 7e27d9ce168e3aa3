" Vim syntax file for the Maze Description Language, 1.0 and 1.1.
" Every region ends with its line, so a half-typed line leaves the next alone.
if exists('b:current_syntax')
  finish
endif

syntax case ignore
syntax iskeyword @,48-57,_,-
syntax sync maxlines=1

" Spaces between tokens, the no-break space among them.
let s:gap = '[ \t\u00a0]*'

" Defines a kind of line. A space in `start` stands for any gap.
function! s:Line(name, label, start, contains) abort
  let start = substitute(' ' . a:start, ' ', '\=s:gap', 'g')
  execute printf('syntax region %s matchgroup=%s start="^%s" end="$"', a:name, a:label, start)
        \ 'keepend contains=mdlComment,' . a:contains
endfunction

syntax match mdlDelimiter "[][():;,]" contained
syntax match mdlArrow ">" contained
syntax match mdlWord "[a-z_][a-z0-9_-]*" contained
syntax match mdlNumber "[-+]\=\d\+\%(\.\d\+\)\=" contained
syntax match mdlColor "#\x\+" contained
syntax keyword mdlBoolean true false contained
syntax match mdlMove "[lurd]\+" contained
syntax match mdlEndpoint "[ex]" contained
execute 'syntax match mdlFunction "\%(rgb\|[cp]\)\ze' . s:gap . '(" contained'
syntax match mdlEscape +\\["\\]+ contained
" As in ".\", an escaped quote closes a string that nothing else closes.
syntax match mdlString +"\%(\%(\\.\|[^"\\]\)*"\|.*\\"\|.*\)+ contained contains=mdlEscape

syntax match mdlTerrain "[a-oq-vx-z]\+" contained
syntax match mdlWall "w\+" contained
syntax match mdlOpen "p\+" contained

execute 'syntax match mdlKey "\%(\[' . s:gap . '\)\@20<=[a-z][a-z0-9_-]*" contained'

syntax cluster mdlValue contains=mdlDelimiter,mdlWord,mdlNumber,mdlColor,mdlFunction
call s:Line('mdlSetting', 'mdlDelimiter', '\[', '@mdlValue,mdlKey,mdlBoolean,mdlString')
call s:Line('mdlRow', 'mdlLabel', 'r +\=\d\+', 'mdlDelimiter,mdlWall,mdlOpen,mdlTerrain')
call s:Line('mdlPath', 'mdlLabel', 'p +\=\d\+',
      \ 'mdlDelimiter,mdlNumber,mdlFunction,mdlEndpoint,mdlMove')
call s:Line('mdlTrail', 'mdlLabel', 'v[cs]\=\>', '@mdlValue,mdlArrow,mdlString')

syntax keyword mdlTodo TODO FIXME contained
syntax match mdlComment "//.*" contains=mdlTodo,@Spell
execute 'syntax match mdlComment "^' . s:gap . '#.*" contains=mdlTodo,@Spell'

" mdlWall, mdlOpen and mdlTerrain are shared with the semantic tokens: see lua/mdl/highlights.lua.
highlight default link mdlArrow Operator
highlight default link mdlBoolean Boolean
highlight default link mdlColor Constant
highlight default link mdlComment Comment
highlight default link mdlDelimiter Delimiter
highlight default link mdlEndpoint Special
highlight default link mdlEscape SpecialChar
highlight default link mdlFunction Function
highlight default link mdlKey Identifier
highlight default link mdlLabel Statement
highlight default link mdlMove String
highlight default link mdlNumber Number
highlight default link mdlString String
highlight default link mdlTodo Todo
highlight default link mdlWord Constant

let b:current_syntax = 'mdl'
