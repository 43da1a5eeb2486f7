package page

import (
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower"
)

// meanings say what each rule has done for a sequent. docs/internals/operators.md states the rules exactly.
var meanings = map[system.Rule]string{
	lower.Pl:    "a formula about one step is a condition on this step",
	lower.Con:   "both sides of `and` make this step together",
	lower.Dis:   "one side of `or` makes this step",
	lower.Snx:   "`next` asks for a step, and its formula after that",
	lower.Wnx:   "`wnext` asks for its formula after the step, if there is one",
	lower.Alw:   "`always f` is f now, and `always f` again after the step",
	lower.Ev:    "`eventually f` is f now, or is put off to after the step",
	lower.Untl:  "`f until g` is g now, or f now with the rest put off",
	lower.Unls:  "`f unless g` is g now, or f now and the same again",
	lower.AlwEv: "`always eventually p` is put off by each step without p",
	lower.Strt:  "a request that is made again and again is owed its response",
	lower.Chp:   "the first part of a sequence makes the step, or ends and lets the next make it",
	lower.Star:  "`star` ends, or starts another round",
	lower.Ex:    "`exists` picks a value, and keeps it",
	lower.Hid:   "`hide` gives its variable any value",
	lower.Neg:   "a negated program follows all its runs at once, and none may fit",
	lower.Brk:   "instances of a formula that overlap in time each keep their own obligations",
	lower.Asg:   "an assignment is one step, and changes nothing else",
	lower.Skp:   "`skip` is one step, and changes nothing",
	lower.Awt:   "`await` passes if its condition holds, and else makes a blocked step",
	lower.Ast:   "`assert` passes if its condition holds, and else fails",
	lower.Ite:   "`if` makes its test, in the same step as what follows",
	lower.Whl:   "a loop is unfolded once: its test, its body, and then the loop again",
	lower.For:   "`for` is unfolded once, and counts without a step",
	lower.Ext:   "`break`, `continue` and `return` go on at their target, without a step",
	lower.Var:   "a local or a parameter gets its first value, without a step",
	lower.Lbl:   "a label toggles its variable in the first step",
	lower.Plc:   "the branch is at the place until its next active step",
	lower.Atm:   "`atomic` makes one step of a whole way through its body",
	lower.Chs:   "`choose` takes an option that can move",
	lower.Ilv:   "one branch of a `cobegin` makes the step, and the others wait",
}
