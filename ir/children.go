package ir

import (
	"fmt"
	"slices"
)

// WithChildren is s over other statements, in the order of Children. It is s itself if they are its own.
func WithChildren(s Stmt, stmts []Stmt) Stmt {
	if own, _ := Children(s); slices.Equal(own, stmts) {
		return s
	}
	switch s := s.(type) {
	case *Block:
		return changed(s, func(c *Block) { c.Stmts = stmts })
	case *If:
		return changed(s, func(c *If) { c.Then, c.Else = stmts[0], stmts[1] })
	case *While:
		return changed(s, func(c *While) { c.Body = stmts[0] })
	case *For:
		return changed(s, func(c *For) { c.Body = stmts[0] })
	case *Let:
		return changed(s, func(c *Let) { c.Body = stmts[0] })
	case *ForEach:
		return changed(s, func(c *ForEach) { c.Body = stmts[0] })
	case *Pick:
		return changed(s, func(c *Pick) { c.Body = stmts[0] })
	case *Receive:
		return changed(s, func(c *Receive) { c.Call, c.Body = stmts[0].(*Invoke), stmts[1] })
	case *Catch:
		return changed(s, func(c *Catch) { c.Body = stmts[0] })
	case *Atomic:
		return changed(s, func(c *Atomic) { c.Body = stmts[0] })
	case *Place:
		return changed(s, func(c *Place) { c.Body = stmts[0] })
	case *Label:
		return changed(s, func(c *Label) { c.Body = stmts[0] })
	case *Cobegin:
		return changed(s, func(c *Cobegin) { c.Branches = withBodies(s.Branches, stmts) })
	case *Choose:
		return changed(s, func(c *Choose) { c.Options = withBodies(s.Options, stmts) })
	}
	panic(fmt.Sprintf("ir: cannot rebuild %T", s))
}

func changed[S any](original *S, change func(*S)) *S {
	c := *original
	change(&c)
	return &c
}

func withBodies(branches []Branch, bodies []Stmt) []Branch {
	branches = slices.Clone(branches)
	for i := range branches {
		branches[i].Body = bodies[i]
	}
	return branches
}
