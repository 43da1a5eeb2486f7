package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// modalLimit is the most nodes of a search for a run of one's own.
const modalLimit = 20_000

// inventing goes on from a node by any event and any environment. Only the relevant globals can
// matter to the process.
func inventing(relevant map[*ir.Var]bool) func(walk, node) iter.Seq[edge] {
	return func(w walk, n node) iter.Seq[edge] {
		t := w.try(n)
		if !n.owes && t.goesOn(n.rest) {
			return success
		}
		return flatMap(slices.Values([]event{ends, active, blocked}), func(e event) iter.Seq[edge] {
			return flatMap(n.rest.moves(t.on(e)), func(m move) iter.Seq[edge] {
				switch out, ok := w.edge(n, e, m); {
				case !ok:
					return deadEnd
				case e == ends:
					return success
				default:
					return t.onward(out, m, relevant)
				}
			})
		})
	}
}

// onward completes an edge with each state that the environment may bring after a move.
func (t *try) onward(out edge, m move, relevant map[*ir.Var]bool) iter.Seq[edge] {
	pinned := t.pinned(m.rest)
	var extend func(state []value) iter.Seq[edge]
	extend = func(state []value) iter.Seq[edge] {
		if len(state) == len(t.globals) {
			out.to.at, out.to.state = elsewhere, t.list(state)
			return slices.Values([]edge{out})
		}
		x := t.globals[len(state)]
		left := t.lookup(m.after, x)
		if left == unset {
			left = t.present(x)
		}
		values := slices.Values([]value{left})
		if only, ok := pinned[x]; ok {
			values = slices.Values(t.fitting([]value{only}, x.Type))
		} else if relevant[x] {
			values = distinct(values, t.choices(x.Type, nil, nil))
		}
		return flatMap(values, func(next value) iter.Seq[edge] { return extend(append(slices.Clip(state), next)) })
	}
	return extend([]value{})
}

// pinned finds the globals whose next value a process dictates.
func (t *try) pinned(p process) map[*ir.Var]value {
	pinned := map[*ir.Var]value{}
	c, ok := p.(conjunction)
	if !ok {
		return nil
	}
	for _, one := range c.members {
		d, ok := one.process.(deferred)
		if !ok || !d.formula.want || d.formula.term.Op != ir.OpEq {
			continue
		}
		inner := t.inside(one)
		for i, side := range d.formula.term.Args {
			if other := d.formula.term.Args[1-i]; side.Op == ir.OpVar && side.Index == 2 && !other.Has(ir.HasDoublePrime) {
				if x, s := d.previousStep(&inner.view).eval(other); s == nil {
					pinned[side.Var] = x
				}
			}
		}
	}
	return pinned
}

// modality evaluates box(f, g) or diamond(f, g) by a search for a run from the present state. The
// locals around it are part of that state, and the environment of the run may change them.
func (v *view) modality(t *ir.Term) Truth {
	if v.now == nil {
		return Unknown
	}
	relevant := map[*ir.Var]bool{}
	for x := range v.survey(t).mentions {
		p, _ := v.locate(x.Term())
		relevant[p.root] = true
	}
	state, env, restore := v.globalise()
	defer restore()
	exists := func(f *ir.Term, checks expectation) Truth {
		w := walk{machine: v.machine, env: env, checks: checks, assumed: checks == someFailure, beyond: inventing(relevant)}
		return w.from(node{at: elsewhere, state: v.list(state), rest: formula{f, true}}, modalLimit)
	}
	f, g := t.Args[0], t.Args[1]
	if t.Op == ir.OpDiamond {
		return exists(and(f, g), noFailure)
	}
	return exists(and(f, not(g)), noFailure).or(func() Truth {
		if !f.Has(ir.HasProgram) || !v.canFail(f) {
			return False
		}
		return exists(f, someFailure)
	}).not()
}

// globalise counts the locals in view among the globals until its last result is called. It gives the
// state that then holds, and the rest of the chain.
func (v *view) globalise() (state []value, env *binding, restore func()) {
	globals, all := v.globals, v.variables()
	state = ir.Map(all, v.present)
	for i, x := range all {
		v.slots[x] = i
	}
	v.globals = all
	return state, v.env.unchanging(), func() {
		for _, x := range all[len(globals):] {
			delete(v.slots, x)
		}
		v.globals = globals
	}
}

// unchanging drops the locals from a chain.
func (b *binding) unchanging() *binding {
	if b == nil {
		return nil
	}
	if b.changes() {
		return b.up.unchanging()
	}
	link := *b
	link.up = b.up.unchanging()
	return &link
}
