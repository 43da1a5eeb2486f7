package backend

// A Command says how to start a solver.
type Command struct {
	Name string // for messages
	Argv []string
}
