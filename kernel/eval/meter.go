package eval

// A meter counts work in steps of about the cost of evaluating one operator.
type meter struct {
	spent   int
	allowed int // no limit if it is 0
}

// What other work costs, in steps.
const (
	tickCost     = 6
	drawCost     = 3
	bytesPerStep = 16 // of a value or a group that is looked up by its parts
)

// spend counts some steps, and reports whether they were allowed.
func (m *meter) spend(steps int) bool {
	m.spent += steps
	return m.allowed == 0 || m.spent <= m.allowed
}
