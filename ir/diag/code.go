package diag

// A Code names a kind of mistake. docs/errors.md has an example of each.
type Code string

// Mistakes in the text.
const (
	Encoding  Code = "encoding"
	Syntax    Code = "syntax"
	Ambiguous Code = "ambiguous"
	Limit     Code = "limit"
	BadUses   Code = "bad-uses"
)

// Mistakes in names and types.
const (
	Undeclared    Code = "undeclared"
	Redeclared    Code = "redeclared"
	WrongKind     Code = "wrong-kind"
	Mismatch      Code = "mismatch"
	Count         Code = "count"
	NeedsType     Code = "needs-type"
	NotPlace      Code = "not-place"
	NotState      Code = "not-state"
	NotStatic     Code = "not-static"
	OutOfType     Code = "out-of-type"
	BadExit       Code = "bad-exit"
	MisplacedCall Code = "misplaced-call"
	BadDefine     Code = "bad-define"
)

// Programs that are refused because they would prove false things.
const (
	Recursion    Code = "recursion"
	Unfounded    Code = "unfounded"
	OneBranch    Code = "one-branch"
	InAtomic     Code = "in-atomic"
	Assume       Code = "assume"
	NoFairness   Code = "no-fairness"
	LostLabel    Code = "lost-label"
	EntryEnsures Code = "entry-ensures"
	BadPlace     Code = "bad-place"
	BadObject    Code = "bad-object"
	NoModel      Code = "no-model"
	NotStatement Code = "not-statement"
)

// Warnings.
const (
	IgnoredHint Code = "ignored-hint"
)
