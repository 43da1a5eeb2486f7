package ir

// A Fairness says what a Cobegin owes its branches, if it is itself tried infinitely often.
type Fairness uint8

// The kinds of fairness.
const (
	Weak   Fairness = iota // each branch is tried infinitely often
	Unfair                 // nothing, except to those in the background
	Strong                 // as Weak, and one that could act or end infinitely often does so
)

// Keyword opens a Cobegin of this kind.
func (f Fairness) Keyword() string {
	return [...]string{Weak: "cobegin", Unfair: "unfair cobegin", Strong: "strong cobegin"}[f]
}
