" Syntax colouring of .par files, for Vim and Neovim. The language has no strings: ' is a prime.
if exists('b:current_syntax')
  finish
endif
scriptencoding utf-8

syntax case ignore

syntax keyword parDeclaration array axiom const external of record seq type var
syntax keyword parDeclaration define function procedure theorem nextgroup=parName skipwhite
syntax keyword parClause      decreases ensures given invariant run show using
syntax keyword parStatement   abort assert atomic begin choose cobegin coend do each else end for in skip spec then to
syntax keyword parTemporal    always chop eventually exists forall hide leadsto unless until
syntax keyword parOperator    and div mod not or
syntax keyword parType        bool boolean int integer nat real semaphore
syntax keyword parConstant    blocked closed false finite inf init last more step true

syntax match parName      /\k\+/ contained
syntax match parNumber    /\v<\d+(\.\d+)?/
syntax match parOperator  /\v:\=|\<-\>|-\>|\<\>|!\=|[-+*/=<>?'′’″≠≤≥¬∧∨→↔]/
syntax match parTemporal  /[□◇∀∃]/
syntax match parStatement /\v<(await|if|while)>\+?|\|\||‖|\[\]/

" These words are not reserved, so they are coloured only where a variable could not stand.
syntax match parStatement   /\v\.@1<!<(break|case|continue|downto|fence|loop|repeat|return)>(\s*[:,=.])@!/
syntax match parStatement   /\v<(strong|unfair)\ze\s+cobegin>/
syntax match parClause      /\v<(program|under|uses)\ze\s+\k+\s*[;,]/
syntax match parDeclaration /\v<(set)\ze\s+of>/
syntax match parBuiltin     /\v<(abs|append|at|card|count|fill|head|len|max|min|pred|remove|slice|succ|tail)\ze\s*\(/
syntax match parBuiltin     /\v<(cas|dec|exchange|fetchadd|inc|signal|wait)\ze\s*\(/
syntax match parBuiltin     /\v<(box|diamond|everystep|finally|fires|frame|next|stable|star|unchanged|wnext)\ze\s*\(/
syntax match parBuiltin     /\v<(linearizable|lockfree|refines)\ze\s*\(/

syntax match  parComment "//.*" contains=@Spell
syntax region parComment start="(\*" end="\*)" contains=@Spell
syntax region parComment start="{" end="}" contains=@Spell
syntax sync fromstart

highlight default link parBuiltin     Function
highlight default link parClause      PreProc
highlight default link parComment     Comment
highlight default link parConstant    Constant
highlight default link parDeclaration Keyword
highlight default link parName        Identifier
highlight default link parNumber      Number
highlight default link parOperator    Operator
highlight default link parStatement   Statement
highlight default link parTemporal    Special
highlight default link parType        Type

let b:current_syntax = 'par'
