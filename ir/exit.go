package ir

// An ExitKind says what an Exit leaves.
type ExitKind uint8

// The kinds of exit. The zero value is none.
const (
	Break ExitKind = iota + 1
	Continue
	Return
)

func (k ExitKind) String() string { return [...]string{"", "break", "continue", "return"}[k] }

// Leaves reports whether an Exit of some kind inside s leaves s.
func Leaves(s Stmt, kind ExitKind) bool {
	switch s := s.(type) {
	case *Exit:
		return s.Kind == kind
	case *Catch:
		if s.Kind == kind {
			return false
		}
	}
	inner, _ := Children(s)
	for _, part := range inner {
		if Leaves(part, kind) {
			return true
		}
	}
	return false
}

// Reachable lists s and the statements inside it, through calls too, each once.
func Reachable(s Stmt) []Stmt {
	all, seen := []Stmt{s}, map[Stmt]bool{s: true}
	for i := 0; i < len(all); i++ {
		inner, _ := Children(all[i])
		if call, ok := all[i].(*Invoke); ok && call.Proc.Body != nil {
			inner = []Stmt{call.Proc.Body}
		}
		for _, part := range inner {
			if !seen[part] {
				all, seen[part] = append(all, part), true
			}
		}
	}
	return all
}
