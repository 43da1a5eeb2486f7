// The concrete syntax of .par files. The grammar accepts a little more than the language does, so
// that the tree builder can name a common mistake and carry on. Each such place says so.
grammar Par;

options { caseInsensitive = true; }

// These words are not reserved. The lexer gives a Name, and the front end turns it into one of these
// where a name could not stand. It also finds the `until` that ends a `repeat`, and each `in` that does
// not end a `var`, which is a Member.
tokens { Case, Downto, Loop, Member, Program, Repeat, RepeatUntil, Return, Set, Strong, Under, Unfair, Uses }

// The front end calls `decl` once for each declaration, so that one mistake does not hide the rest.
file : decl* EOF ;

// The value of a `-D`.
setting : expr EOF ;

decl
    : section                                                                         # SectionDecl
    | (Program Name | Uses names) ';'                                                 # HeadingDecl
    | under                                                                           # UnderDecl
    | 'function' Name params? ':' typ ('=' expr ('decreases' exprs)?)? ';'            # FunctionDecl
    | 'define' Name params? '=' expr ';'                                              # DefineDecl
    | 'axiom' expr ';'                                                                # AxiomDecl
    | 'procedure' Name params? (':' typ)? ';' contract* ('external' | section* block) ';' # ProcedureDecl
    | 'theorem' Name params? ';' under? (clause ';')*                                 # TheoremDecl
    ;

section  : 'const' constant* | 'type' typeDef* | 'var' variable* ;
constant : names ('=' expr | ':' typ ('=' expr)?) ';' ;
typeDef  : Name ('=' typ)? ';' ;
variable : names ':' typ ('=' value)? ';' ;
params   : '(' (param (';' param)*)? ')' ;
param    : 'var'? group ;
group    : names ':' typ ;
names    : Name (',' Name)* ;
binding  : names (':' typ | Member expr) ;
contract : ('ensures' expr | 'decreases' exprs) ';' ;
under    : Under Name ';' ;

clause : 'given' exprs | 'run' stmt | 'show' expr | 'using' names | hint ;
hint   : ('invariant' | 'decreases') exprs ;

typ
    : Name                                                                            # NamedType
    | '(' names ')'                                                                   # EnumType
    | bound '..' bound                                                                # RangeType
    | 'array' '[' typ (',' typ)* ']' 'of' typ                                         # ArrayType
    | Set 'of' typ                                                                    # SetType
    | 'seq' 'of' typ                                                                  # SeqType
    | 'record' group (';' group)* ';'? 'end'                                          # RecordType
    ;

// `break`, `continue`, `return` and `return (e)` read as calls, since a procedure may have such a name.
// A scope reaches to the end of its list. The builder refuses a `;` that follows no statement.
stmts : scope* stmt? (';' scope* stmt?)* ;
scope : 'var' local (',' local)* 'in' ;
local : Name (':' typ)? '=' value ;

stmt
    : place (',' place)* op=(':=' | '=') value (',' value)*                           # AssignStmt // `=` is refused
    | op=('await' | 'await+' | 'assert' | 'spec') expr                                # TestStmt
    | op=('if' | 'if+') expr thenPart elsePart?                                       # IfStmt
    | Case expr 'of' arm (';' arm)* ';'? ('else' stmts)? 'end'                        # CaseStmt
    | op=('while' | 'while+') expr hint* 'do' stmt?                                   # WhileStmt
    | Loop (hint ';'?)* stmt                                                          # LoopStmt
    | Repeat (hint ';'?)* stmts RepeatUntil expr                                      # RepeatStmt
    | 'for' Name ':=' expr ('to' | Downto) expr hint* 'do' stmt?                      # ForStmt
    | 'for' Name Member expr hint* 'do' stmt?                                         # ForInStmt
    | Return expr                                                                     # ReturnStmt
    | 'atomic' stmts 'end'                                                            # AtomicStmt
    | Name ':' stmt                                                                   # LabelStmt
    | Name arguments?                                                                 # CallStmt
    | compound                                                                        # CompoundStmt
    ;

compound  : block | (Unfair | Strong)? 'cobegin' branch (Bars branch)* 'coend' | 'choose' branch ('[]' branch)* 'end' ;
block     : 'begin' stmts 'end' ;
branch    : ('each' Name (':' typ | Member expr) 'do')? stmts ;
arm       : exprs ':' stmt? ;
thenPart  : 'then' stmt? ;
elsePart  : 'else' stmt? ;
place     : Name selector* ;
selector  : '[' expr (',' expr)* ']' | '.' Name ;
value     : expr | '?' ;
arguments : '(' exprs? ')' ;
exprs     : expr (',' expr)* ;

// From the tightest to the loosest. The builder refuses chains of comparisons, `<->` and `leadsto`.
expr
    : operand (selector | Prime)*                                                     # PostfixExpr
    | op='-' expr                                                                     # PrefixExpr
    | expr op=('*' | '/' | 'div' | Mod) expr                                          # BinaryExpr
    | expr op=('+' | '-') expr                                                        # BinaryExpr
    | expr op=('=' | Ne | '<' | Le | '>' | Ge | Member | '==') expr                   # BinaryExpr // `==` is refused
    | op=(Not | Always | Eventually) expr                                             # PrefixExpr
    | <assoc=right> expr op=('until' | 'unless') expr                                 # BinaryExpr
    | <assoc=right> expr op='chop' expr                                               # BinaryExpr
    | expr op=And expr                                                                # BinaryExpr
    | expr op=Or expr                                                                 # BinaryExpr
    | <assoc=right> expr op=Implies expr                                              # BinaryExpr
    | expr op=(Iff | 'leadsto') expr                                                  # BinaryExpr
    | op=(Forall | Exists | 'hide') binding (';' binding)* '::' expr                  # BinderExpr
    | 'if' expr 'then' expr 'else' expr                                               # IfExpr
    ;

// The bound of a subrange is arithmetic alone, so that it stops before the `=` of `x: 0..N = 0`.
bound
    : operand selector*                                                               # PostfixBound
    | '-' bound                                                                       # NegatedBound
    | bound op=('*' | '/' | 'div' | Mod) bound                                        # BinaryBound
    | bound op=('+' | '-') bound                                                      # BinaryBound
    | 'if' expr 'then' expr 'else' bound                                              # IfBound
    ;

operand
    : Number                                                                          # NumberOperand
    | Name arguments?                                                                 # NameOperand
    | '(' expr ')'                                                                    # ParenOperand
    | ('[' exprs? ']' | '[]')                                                         # ListOperand
    | '[' Name ':' typ '::' expr ']'                                                  # ComprehensionOperand
    | compound                                                                        # CompoundOperand
    ;

// The spellings `&&`, `!`, `%`, `=>` and `<=>` are other languages'. The front end names ours.
Always     : 'always' | '□' ;
And        : 'and' | '∧' | '&&' ;
Eventually : 'eventually' | '◇' ;
Exists     : 'exists' | '∃' ;
Forall     : 'forall' | '∀' ;
Mod        : 'mod' | '%' ;
Not        : 'not' | '¬' | '!' ;
Or         : 'or' | '∨' ;

Array : 'array' ;         Assert : 'assert' ;       Atomic : 'atomic' ;       Await : 'await' ;
AwaitStep : 'await+' ;    Axiom : 'axiom' ;         Begin : 'begin' ;         Choose : 'choose' ;
Chop : 'chop' ;           Cobegin : 'cobegin' ;     Coend : 'coend' ;         Const : 'const' ;
Decreases : 'decreases' ; Define : 'define' ;       Div : 'div' ;             Do : 'do' ;
Each : 'each' ;           Else : 'else' ;           End : 'end' ;             EnsuresWord : 'ensures' ;
External : 'external' ;   For : 'for' ;             Function : 'function' ;   Given : 'given' ;
Hide : 'hide' ;           If : 'if' ;               IfStep : 'if+' ;          In : 'in' ;
Invariant : 'invariant' ; LeadsTo : 'leadsto' ;     Of : 'of' ;               Procedure : 'procedure' ;
Record : 'record' ;       Run : 'run' ;             Seq : 'seq' ;             Show : 'show' ;
Spec : 'spec' ;           Then : 'then' ;           Theorem : 'theorem' ;     To : 'to' ;
Type : 'type' ;           Unless : 'unless' ;       Until : 'until' ;         Using : 'using' ;
Var : 'var' ;             While : 'while' ;         WhileStep : 'while+' ;

Bars    : '||' | '‖' ;
Ge      : '>=' | '≥' ;
Iff     : '<->' | '↔' | '<=>' ;
Implies : '->' | '→' | '=>' ;
Le      : '<=' | '≤' ;
Ne      : '<>' | '!=' | '≠' ;
Prime   : ['′’″] ;

Becomes : ':=' ;  Box : '[]' ;      Close : ')' ;   CloseIndex : ']' ;  Colon : ':' ;      Colons : '::' ;
Comma : ',' ;     Dot : '.' ;       Dots : '..' ;   Eq : '=' ;          EqEq : '==' ;      Gt : '>' ;
Lt : '<' ;        Minus : '-' ;     Open : '(' ;    OpenIndex : '[' ;   Plus : '+' ;       Query : '?' ;
Semicolon : ';' ; Slash : '/' ;     Times : '*' ;

Number : [0-9]+ ('.' [0-9]+)? ;
Name options { caseInsensitive = false; } : [\p{L}_] [\p{L}\p{M}0-9_]* ;

// The front end refuses a comment that the end of the file closes.
Comment : ('//' ~[\r\n]* | '(*' .*? ('*)' | EOF) | '{' ~'}'* ('}' | EOF)) -> channel(HIDDEN) ;
Space   : [ \t\r\n\f\u00A0]+ -> skip ;

// No rule accepts this, so the parser reports it where it stands.
Stray : . ;
