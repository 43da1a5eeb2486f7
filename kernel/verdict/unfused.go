package verdict

// Unfused is the case of the same theorem with each test of shared data in a step of its own. A
// witness against it makes a proved theorem racy. It has no lemmas, and is nil if the theorem is
// exempt from the search for races or fuses no test.
func (c *Case) Unfused() *Case {
	if c.theorem.Unfused == nil || c.theorem.Unfused() == nil {
		return nil
	}
	return &Case{Modalities: c.Modalities, file: c.file, theorem: c.theorem.Unfused(), fused: c}
}
