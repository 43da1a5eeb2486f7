package lower

import "context"

// A clock stops the lowering when its context ends.
type clock struct {
	ctx   context.Context
	ticks int
}

// tick is called in every loop that the input can make long.
func (c *clock) tick() {
	c.ticks++
	if c.ticks%64 == 0 {
		c.heedClock()
	}
}

func (c *clock) heedClock() {
	if c.ctx.Err() != nil {
		panic(stop{context.Cause(c.ctx)})
	}
}
