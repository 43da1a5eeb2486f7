package eval

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// Holds evaluates a formula over the globals on a run. A program in it has no run that fails a
// check. On a prefix, a definite answer is the same for every continuation. The answer is Unknown
// for a run whose values do not fit their types.
func Holds(ctx context.Context, file *ir.File, globals []ir.GlobalDecl, formula *ir.Term, run *trace.Run) Truth {
	statics := slices.Clone(file.Constants)
	for _, c := range run.Constants {
		if c.Var.Role == ir.Static && !slices.Contains(statics, c.Var) {
			statics = append(statics, c.Var)
		}
	}
	m := newMachine(ctx)
	if m.loadStatics(run, statics) != nil || m.loadSteps(globals) != nil {
		return Unknown
	}
	return m.holds(claim{formula, nil, 0})
}

// A claim is a formula at a position of the run, with its static variables.
type claim struct {
	term *ir.Term
	env  *binding
	at   int
}

func (c claim) of(t *ir.Term) claim { return claim{t, c.env, c.at} }

func (c claim) arg(i int) claim { return c.of(c.term.Args[i]) }

func (c claim) from(at int) claim { return claim{c.term, c.env, at} }

// holds evaluates a formula on the rest of the run, by the definition of its operator.
func (m *machine) holds(c claim) Truth {
	if !m.tick() {
		return Unknown
	}
	if !c.term.Has(ir.HasTemporal) {
		return m.viewAt(c.at, c.env).test(c.term)
	}
	result, ok := m.truths[c]
	if !ok {
		result = m.operator(c)
		m.truths[c] = result
	}
	return result
}

func (m *machine) operator(c claim) Truth {
	part := func(t *ir.Term) Truth { return m.holds(c.of(t)) }
	switch c.term.Op {
	case ir.OpNot:
		return m.holds(c.arg(0)).not()
	case ir.OpAnd:
		return every(c.term.Args, part)
	case ir.OpOr:
		return some(c.term.Args, part)
	case ir.OpForall, ir.OpExists:
		result, _ := m.instances(c)
		return result
	case ir.OpNext:
		return m.more(c.at).and(func() Truth { return m.holds(c.arg(0).from(m.following(c.at))) })
	case ir.OpUntil:
		return m.until(c)
	case ir.OpChop:
		return m.chop(c)
	case ir.OpStar:
		return m.star(c)
	case ir.OpProgram, ir.OpHide:
		return m.follows(m.start(c.term), c.env, c.at)
	case ir.OpObject:
		return m.object(c.term)
	case ir.OpDiamond, ir.OpBox:
		return m.quantifyRuns(c)
	}
	if unfolded := m.unfold(c.term); unfolded != c.term {
		return part(unfolded)
	}
	return Unknown
}

// more says whether the state at a position is not a last one.
func (m *machine) more(at int) Truth {
	if at > m.final() || m.entries[at].event == open {
		return Unknown
	}
	return truth(m.entries[at].event != ends)
}

// instances evaluates a quantifier. If one value decides it, it also returns that instance.
func (m *machine) instances(c claim) (Truth, claim) {
	decisive := truth(c.term.Op == ir.OpExists)
	d := m.viewAt(c.at, c.env).domain(c.term, func() []*view { return m.viewsFrom(c) })
	result := decisive.not()
	if !d.complete {
		result = Unknown
	}
	for x := range d.values {
		instance := claim{c.term.Args[0], m.static(c.env, c.term.Var, x), c.at}
		release := m.use(x, c.term.Var.Type)
		outcome := m.holds(instance)
		release()
		if outcome == decisive {
			return decisive, instance
		}
		if outcome == Unknown {
			result = Unknown
		}
	}
	return result, claim{}
}

// viewsFrom lists every view in which a part of a claim can be evaluated.
func (m *machine) viewsFrom(c claim) []*view {
	views := []*view{m.viewAt(c.at, c.env)}
	if !c.term.Has(ir.HasTemporal) {
		return views
	}
	for at := range m.entries {
		step, cut := m.viewAt(at, c.env), m.viewAt(at, c.env)
		cut.event = ends
		views = append(views, step, cut)
	}
	if m.more(m.final()) == Unknown {
		views = append(views, m.viewAt(len(m.entries), c.env))
	}
	return views
}

// until scans ahead for a position that decides the matter, then works back.
func (m *machine) until(c claim) Truth {
	if c.term.Args[0] == ir.True && m.endsLongRun(c.arg(1), True) {
		return True
	}
	var scanned []int
	at, result := c.at, False
	for seen := map[int]bool{}; !seen[at]; at = m.following(at) {
		if known, ok := m.truths[c.from(at)]; ok {
			result = known
			break
		}
		scanned, seen[at] = append(scanned, at), true
		if m.holds(c.arg(1).from(at)) == True || m.holds(c.arg(0).from(at)) == False || m.more(at) == False {
			at = elsewhere
			break
		}
	}
	// Where the scan came round, the first pass is right for the start of the loop only.
	for _, pass := range [][]int{scanned[max(0, slices.Index(scanned, at)):], scanned} {
		for _, i := range slices.Backward(pass) {
			rest := min(result, m.more(i))
			result = m.holds(c.arg(1).from(i)).or(func() Truth { return min(rest, m.holds(c.arg(0).from(i))) })
			m.truths[c.from(i)] = result
		}
		if !slices.Contains(scanned, at) {
			break
		}
	}
	return result
}

// forever says whether the rest of the run is infinite and satisfies a formula.
func (m *machine) forever(c claim) Truth {
	return m.more(m.final()).and(func() Truth { return m.holds(c) })
}

// cutsOf lists the positions at which a stretch that satisfies a formula can end. Beyond them it
// is unknown, or false, that one does.
func (m *machine) cutsOf(c claim, stepping bool) (cuts []int, others Truth) {
	if c.at > m.final() {
		return nil, Unknown
	}
	cuts, complete := m.cuts(m.start(c.term), c.env, c.at, stepping)
	if complete {
		return cuts, False
	}
	return cuts, Unknown
}

func (m *machine) chop(c claim) Truth {
	cuts, others := m.cutsOf(c.arg(0), false)
	return max(others, some(cuts, func(at int) Truth { return m.holds(c.arg(1).from(at)) })).or(func() Truth {
		return m.forever(c.arg(0))
	})
}

// star follows the iterations from cut to cut. On a lasso, one that comes back to a position has
// gone round the loop and can do so for ever.
func (m *machine) star(c claim) Truth {
	onPath := map[int]bool{}
	var from func(at int) Truth
	from = func(at int) Truth {
		if onPath[at] || m.more(at) == False {
			return True
		}
		if known, ok := m.truths[c.from(at)]; ok {
			return known
		}
		onPath[at] = true
		cuts, others := m.cutsOf(c.arg(0).from(at), true)
		result := max(others, some(cuts, from)).or(func() Truth { return m.forever(c.arg(0).from(at)) })
		onPath[at], m.truths[c.from(at)] = false, result
		return result
	}
	return from(c.at)
}

// quantifyRuns evaluates box or diamond. The rest of the run itself is the first witness to try.
func (m *machine) quantifyRuns(c claim) Truth {
	if c.at > m.final() {
		return Unknown
	}
	if c.term.Op == ir.OpDiamond && m.holds(c.of(and(c.term.Args[0], c.term.Args[1]))) == True {
		return True
	}
	if c.term.Op == ir.OpBox && m.holds(c.arg(1)) == False && m.assumes(conjuncts(c.term.Args[0]), c) == True {
		return False
	}
	return m.viewAt(c.at, c.env).modality(c.term)
}
