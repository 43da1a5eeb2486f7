package small

import (
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A chooser finds values for some variables under which a formula holds, by random backtracking.
type chooser struct {
	choices []choice
	always  []Func // the conjuncts that mention none of the variables
}

// A choice is one variable, with the conjuncts that can be checked once it has a value.
type choice struct {
	position int
	values   []float64
	equal    Func  // its value, if a conjunct says what that is
	nearby   []int // the positions of values that it is worth being close to
	checks   []Func
}

func (x *Instance) chooser(vars []*ir.Var, formula *ir.Term) *chooser {
	c := &chooser{choices: ir.Map(vars, x.choice)}
	order := map[*ir.Var]int{}
	for i, v := range vars {
		order[v] = i + 1
		formula = ir.And(formula, bounds(v))
	}
	for _, conjunct := range ir.Conjuncts(formula) {
		last := 0
		for _, v := range ir.FreeVars(conjunct) {
			last = max(last, order[v])
		}
		if last == 0 {
			c.always = append(c.always, x.Compile(conjunct))
			continue
		}
		choice := &c.choices[last-1]
		choice.checks = append(choice.checks, x.Compile(conjunct))
		if value := ir.Solve(conjunct, vars[last-1].Term()); value != nil {
			choice.equal = x.Compile(value)
		}
	}
	return c
}

// bounds says that a variable lies in its type. The simplifier would take that for granted.
func bounds(v *ir.Var) *ir.Term {
	var parts []*ir.Term
	if v.Type.Lo != nil {
		parts = append(parts, ir.Make(ir.OpLe, ir.Bool, v.Type.Lo, v.Term()))
	}
	if v.Type.Hi != nil {
		parts = append(parts, ir.Make(ir.OpLe, ir.Bool, v.Term(), v.Type.Hi))
	}
	return ir.And(parts...)
}

func (x *Instance) choice(v *ir.Var) choice {
	const mostValues = 16
	c := choice{position: x.positionOf[v]}
	if n, ok := v.Type.Count(); ok && n <= mostValues {
		for i := range n {
			c.values = append(c.values, Number(v.Type.Value(i)))
		}
		return c
	}
	for i := range x.Window() + 1 {
		c.values = append(c.values, float64(i))
	}
	switch class := x.classes[v]; {
	case class.Windowed:
		return c
	case v.Role == ir.Input:
		for i, w := range x.Vars {
			if x.classes[w] == class {
				c.nearby = append(c.nearby, i)
			}
		}
	}
	for _, n := range x.classes[v].Numbers {
		c.values = added(c.values, Number(n)-1, Number(n), Number(n)+1)
	}
	if v.Type.Lo != nil && v.Type.Lo.Op == ir.OpLit {
		c.values = added(c.values, Number(v.Type.Lo), Number(v.Type.Lo)+1)
	} else {
		c.values = added(c.values, -1)
	}
	return c
}

func allHold(checks []Func, s State) bool {
	return !slices.ContainsFunc(checks, func(check Func) bool { return check(s) == 0 })
}

// each puts solutions into a state one after another, until yield says to stop or it has tried so many values.
func (c *chooser) each(s State, random *rand.Rand, tries int, yield func() bool) {
	var extend func(i int) bool
	extend = func(i int) bool {
		if i == len(c.choices) {
			return yield()
		}
		choice := &c.choices[i]
		values := choice.options(s, random)
		first := random.IntN(max(len(values), 1))
		for k := range values {
			tries--
			s[choice.position] = values[(first+k)%len(values)]
			if tries < 0 || allHold(choice.checks, s) && !extend(i+1) {
				return false
			}
		}
		return true
	}
	if allHold(c.always, s) {
		extend(0)
	}
}

func (c *choice) options(s State, random *rand.Rand) []float64 {
	switch {
	case c.equal != nil:
		return []float64{c.equal(s)}
	case len(c.nearby) == 0:
		return c.values
	}
	values := []float64{c.values[random.IntN(len(c.values))]}
	for range 2 {
		near := s[c.nearby[random.IntN(len(c.nearby))]]
		values = added(values, near-1, near, near+1)
	}
	return values
}
