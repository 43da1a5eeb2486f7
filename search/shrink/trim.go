package shrink

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// A trimmer works back from the goals of a proof to the clauses that they need, and from each of
// those to the ones that keep it true.
type trimmer struct {
	*subject
	options Options
	oracle  *oracle.Oracle
	plain   bool

	conditions *vcgen.Conditions // of the skeleton

	all    []*clause // from the cheapest
	needed []*clause
	steps  []*vcgen.Step
}

// A duty is a sequent without the clauses among its assumptions.
type duty struct {
	step          *system.Transition
	premise, goal *ir.Term
}

func (d duty) denial() *ir.Term { return ir.And(d.premise, ir.Not(d.goal)) }

// trim gives clauses that are inductive together, and with which a skeleton is a proof.
func (t *trimmer) trim(skeleton *vcgen.Proof) ([]*clause, error) {
	goals, err := t.goals(skeleton)
	if err != nil {
		return nil, err
	}
	if t.all, err = t.clauses(t.oracle); err != nil {
		return nil, err
	}
	slices.SortStableFunc(t.all, func(a, b *clause) int { return cmp.Compare(a.cost, b.cost) })
	t.steps = filter(vcgen.NewTable(t.system).From(nil), func(s *vcgen.Step) bool { return !s.Kind.Final() })
	for duties := goals; len(duties) > 0; {
		found, err := t.justify(duties)
		if err != nil {
			return nil, err
		}
		duties = t.keeping(t.adopt(found))
	}
	if t.options.Thorough && t.plain {
		return t.irredundant(goals)
	}
	return t.needed, t.ctx.Err()
}

// goals are the sequents that a skeleton leaves open.
func (t *trimmer) goals(skeleton *vcgen.Proof) (goals []duty, err error) {
	if t.conditions, err = vcgen.Generate(t.ctx, "", skeleton, t.options.Chooser); err != nil {
		return nil, err
	}
	for _, s := range t.conditions.Sequents {
		if s.Node >= 0 && s.Rest != ir.True {
			assumes := t.conditions.Spelt(ir.And(s.Assumes...))
			goals = append(goals, duty{s.Step, ir.And(skeleton.Nodes[s.Node].Configuration(), assumes), s.Rest})
		}
	}
	return goals, nil
}

// keeping says that each step keeps some clauses.
func (t *trimmer) keeping(clauses []*clause) (duties []duty) {
	for _, step := range t.steps {
		if goal := ir.And(ir.Map(clauses, func(c *clause) *ir.Term { return after(step, c) })...); goal != ir.True {
			duties = append(duties, duty{step.Transition, step.Enabled, goal})
		}
	}
	return duties
}

// after says that a clause which holds before a step holds after it.
func after(step *vcgen.Step, c *clause) *ir.Term {
	return ir.And(ir.Map(c.instances, func(instance *ir.Term) *ir.Term { return step.Keeps(vcgen.NewConjunct(vcgen.Total(instance))) })...)
}

// adopt makes clauses needed, each with its symmetric images if they hold too.
func (t *trimmer) adopt(found []*clause) (adopted []*clause) {
	known, present := instancesOf(t.needed), instancesOf(t.all)
	hold := present.hasAll
	if t.plain {
		t.oracle.Push()
		defer t.oracle.Pop()
		t.oracle.Assume(vcgen.Total(ir.And(t.system.Axioms, ir.And(ir.Map(t.all, (*clause).formula)...))))
		hold = func(instances []*ir.Term) bool {
			return present.hasAll(instances) || t.oracle.Refutes(vcgen.Total(ir.Not(ir.And(instances...))))
		}
	}
	for _, c := range found {
		if !known.hasAll(c.instances) {
			adopted = append(adopted, t.quantify(c, hold))
			known.add(adopted[len(adopted)-1])
		}
	}
	t.needed = append(t.needed, adopted...)
	return adopted
}

// justify finds further clauses from which, with those that are needed, the duties follow.
func (t *trimmer) justify(duties []duty) (found []*clause, err error) {
	if t.plain {
		duties = []duty{{premise: ir.True, goal: ir.Not(ir.Or(ir.Map(duties, duty.denial)...))}}
	}
	for _, d := range duties {
		given := slices.Concat(t.needed, found)
		known := instancesOf(given)
		spare := filter(t.all, func(c *clause) bool { return !known.hasAll(c.instances) })
		more, err := t.support(d, given, spare)
		if err != nil {
			return nil, err
		}
		found = append(found, more...)
	}
	return found, nil
}

// support tries a duty in each form that the kernel would, and picks from the spare clauses.
func (t *trimmer) support(d duty, given, spare []*clause) ([]*clause, error) {
	there := ir.Assuming(d.premise)
	assumed := func(c *clause) *ir.Term { return there.Apply(vcgen.Total(c.formula())) }
	s := &vcgen.Sequent{Step: d.step, Rest: d.goal}
	s.Assumes = slices.Concat(ir.Map(spare, assumed), ir.Map(given, assumed), ir.Conjuncts(t.system.Axioms), ir.Conjuncts(d.premise))
	easings := []vcgen.Easing{func(d *vcgen.Denial) *vcgen.Denial { return d }}
	if !t.plain {
		s.Assumes = append(s.Assumes, ir.Map(t.options.Chooser.Background(t.system, append(s.Assumes, d.goal)), vcgen.Instance.Formula)...)
		easings = append(t.options.Chooser.Easings(), easings...)
	}
	for _, ease := range easings {
		eased := ease(t.conditions.Denial(s))
		if eased == nil {
			continue
		}
		formulas := eased.Formulas()
		optional := slices.Clone(formulas[1 : 1+len(spare)])
		core, found := cheapCore(t.oracle, slices.Delete(formulas, 1, 1+len(spare)), optional, t.options.Thorough)
		if found {
			return ir.Map(core, func(i int) *clause { return spare[i] }), nil
		}
	}
	return nil, cmp.Or(t.oracle.Err(), ErrNoGain)
}

// irredundant leaves out each clause that the others can do without, from the dearest.
func (t *trimmer) irredundant(goals []duty) ([]*clause, error) {
	slices.SortStableFunc(t.needed, func(a, b *clause) int { return cmp.Compare(a.cost, b.cost) })
	t.oracle.Push()
	defer t.oracle.Pop()
	used := ir.Map(t.needed, func(c *clause) *ir.Term { return t.oracle.Switch(vcgen.Total(c.formula())) })
	failures := ir.Map(goals, duty.denial)
	for i, c := range t.needed {
		failures = append(failures, ir.And(used[i], ir.Or(ir.Map(t.keeping([]*clause{c}), duty.denial)...)))
	}
	t.oracle.Assume(ir.And(t.system.Axioms, ir.Or(failures...)))
	for dropped := true; dropped; {
		dropped = false
		for i, on := range slices.Backward(used) {
			if on.Op == ir.OpNot {
				continue
			}
			used[i] = ir.Not(on)
			if t.oracle.Check(used...) == solver.Unsat {
				dropped = true
			} else {
				used[i] = on
			}
		}
	}
	return filter(t.needed, func(c *clause) bool { return used[slices.Index(t.needed, c)].Op != ir.OpNot }), t.oracle.Err()
}
