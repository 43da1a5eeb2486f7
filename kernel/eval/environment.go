package eval

import "slices"

// brokenClaim reports whether the environment has just broken what a process claimed of its step.
func (t *try) brokenClaim(p process) bool {
	switch p := p.(type) {
	case deferred:
		return !can(p, t.on(ends))
	case negation:
		return defers(p) && t.stuck(p)
	case hidden:
		return defers(p) && t.brokenForAll(p)
	case scope:
		inner := t.declare(p.local)
		return inner.brokenClaim(p.body)
	}
	return slices.ContainsFunc(running(p), func(one member) bool {
		inner := t.inside(one)
		return inner.brokenClaim(one.process)
	})
}

// brokenForAll is brokenClaim for every value that the environment may have left in a hidden variable.
func (t *try) brokenForAll(h hidden) bool {
	for now := range h.values(t) {
		inner := t.declare(binding{v: h.binder.Var, value: now})
		if !inner.brokenClaim(h.body) {
			return false
		}
	}
	return true
}

// defers reports whether a process still holds a claim about the environment's last step.
func defers(p process) bool {
	_, itself := p.(deferred)
	return itself || slices.ContainsFunc(running(p), func(one member) bool { return defers(one.process) })
}

// running lists the processes directly inside p that made its last step with it. A branch of a cobegin
// is not among them, since its environment's step lasts until it is next tried.
func running(p process) []member {
	var inner process
	switch p := p.(type) {
	case conjunction:
		return p.members
	case choice:
		return p.options.members
	case negation:
		var all []member
		for s := p.first; s != nil; s = s.right {
			all = append(all, s.members...)
		}
		return all
	case sequence:
		inner = p.first
	case catch:
		inner = p.body
	case idleRound:
		inner = p.body
	case located:
		inner = p.body
	case observed:
		inner = p.body
	case activation:
		inner = p.body
	case keeping:
		inner = p.body
	case elementCall:
		inner = p.body
	case hidden:
		inner = p.body
	case scope:
		inner = p.body
	default:
		return nil
	}
	return []member{{process: inner}}
}

// stuck reports whether a process can neither end nor make any step in this state.
func (t try) stuck(p process) bool {
	t.guided, t.after = false, after{}
	return !slices.ContainsFunc([]event{ends, active, blocked}, func(e event) bool { return can(p, t.on(e)) })
}
