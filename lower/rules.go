package lower

import "github.com/parvc/parvc/ir/system"

// The rules of the normal form. docs/internals/operators.md states each of them.
const (
	Pl    system.Rule = "pl"    // a formula about one step
	Con   system.Rule = "con"   // and
	Dis   system.Rule = "dis"   // or
	Snx   system.Rule = "snx"   // next
	Wnx   system.Rule = "wnx"   // wnext
	Alw   system.Rule = "alw"   // always
	Ev    system.Rule = "ev"    // eventually
	Untl  system.Rule = "until" // until
	Unls  system.Rule = "unls"  // unless
	AlwEv system.Rule = "alwev" // always eventually, of a formula about one step
	Strt  system.Rule = "strt"  // a Streett pair: always eventually p implies always eventually q
	Chp   system.Rule = "chp"   // chop and `;`
	Star  system.Rule = "star"  // star
	Ex    system.Rule = "ex"    // exists, around a temporal formula
	Hid   system.Rule = "hid"   // hide
	Neg   system.Rule = "neg"   // the negation of a program, a chop, a star or a binder
	Brk   system.Rule = "brk"   // obligations of instances that overlap in time
	Asg   system.Rule = "asg"   // :=
	Skp   system.Rule = "skp"   // skip
	Awt   system.Rule = "awt"   // await
	Ast   system.Rule = "ast"   // assert
	Ite   system.Rule = "ite"   // if
	Whl   system.Rule = "whl"   // while
	For   system.Rule = "for"   // for
	Ext   system.Rule = "ext"   // break, continue and return
	Var   system.Rule = "var"   // var, and the parameters of a call
	Lbl   system.Rule = "lbl"   // a label
	Plc   system.Rule = "plc"   // a place
	Atm   system.Rule = "atm"   // atomic
	Chs   system.Rule = "chs"   // choose
	Ilv   system.Rule = "ilv"   // cobegin
)

// Rules lists every rule.
var Rules = []system.Rule{
	Pl, Con, Dis, Snx, Wnx, Alw, Ev, Untl, Unls, AlwEv, Strt, Chp, Star, Ex, Hid, Neg, Brk,
	Asg, Skp, Awt, Ast, Ite, Whl, For, Ext, Var, Lbl, Plc, Atm, Chs, Ilv,
}
