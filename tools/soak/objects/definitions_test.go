package objects

import (
	"fmt"
	"maps"
	"slices"
)

// An entry is a call in a history. The times count the events before it begins and returns.
type entry struct {
	client int
	call
	begins, returns int // the second is open if it has not returned
	result          int
}

const open = 1 << 10

// orders tries every order of the calls that are left, from a value of the specification's variable.
// It reports whether one explains all that have returned, and whether one that does then fails a check.
func orders(rules []rule, left []entry, value int) (explained, fails bool) {
	explained = !slices.ContainsFunc(left, func(e entry) bool { return e.returns != open })
	complete := explained
	for i, e := range left {
		r := rules[e.operation]
		if slices.ContainsFunc(left, func(other entry) bool { return other.returns < e.begins }) || r.waitsFor >= 0 && value != r.waitsFor {
			continue
		}
		if value == r.failsAt {
			fails = fails || complete
			continue
		}
		for _, o := range r.options {
			if s := (store{x: value, v: e.argument}); e.returns == open || o.result.value(s) == e.result {
				rest, failing := orders(rules, slices.Delete(slices.Clone(left), i, i+1), o.next.value(s))
				explained, fails = explained || rest, fails || failing
			}
		}
	}
	return explained, fails
}

// linearizable checks the history of every prefix of every run.
func linearizable(p program, rules []rule) bool {
	type visit struct {
		state
		history string
	}
	seen, good := map[visit]bool{}, map[string]bool{}
	var from func(s state, history []entry, text string, time int) bool
	from = func(s state, history []entry, text string, time int) bool {
		if seen[visit{s, text}] {
			return true
		}
		seen[visit{s, text}] = true
		if !good[text] {
			if explained, fails := orders(rules, history, 0); !explained || fails {
				return false
			}
			good[text] = true
		}
		return !slices.ContainsFunc(p.steps(s), func(m step) bool {
			longer := slices.Clone(history)
			switch {
			case m.enters:
				longer = append(longer, entry{client: m.client, call: m.call, begins: time, returns: open})
			case m.outcome == returned:
				i := slices.IndexFunc(longer, func(e entry) bool { return e.client == m.client && e.returns == open })
				longer[i].returns, longer[i].result = time, m.result
			default:
				return !from(m.to, history, text, time)
			}
			return !from(m.to, longer, text+string(rune('a'+3*m.client+m.result)), time+1)
		})
	}
	return from(state{}, nil, "", 0)
}

func reachable(p program) []state {
	all, seen := []state{{}}, map[state]bool{{}: true}
	for i := 0; i < len(all); i++ {
		for _, m := range p.steps(all[i]) {
			if !seen[m.to] {
				all, seen[m.to] = append(all, m.to), true
			}
		}
	}
	return all
}

// lockFree looks for a client that is stuck, and for a cycle without a return. All steps are part of a call.
func lockFree(p program) bool {
	onPath := map[state]bool{}
	var ends func(s state) bool
	ends = func(s state) bool {
		if again, seen := onPath[s]; seen {
			return !again
		}
		onPath[s] = true
		defer func() { onPath[s] = false }()
		return !slices.ContainsFunc(p.steps(s), func(m step) bool { return m.outcome == stuck || m.outcome != returned && !ends(m.to) })
	}
	return !slices.ContainsFunc(reachable(p), func(s state) bool { return !ends(s) })
}

// refines pairs each state of p with the states of spec that the same changes lead to.
func refines(p, spec program, seesX, seesY bool) bool {
	view := func(s state) (seen [2]int) {
		if seesX {
			seen[0] = s.x
		}
		if seesY {
			seen[1] = s.y
		}
		return seen
	}
	numbers := map[state]int{}
	for i, s := range reachable(spec) {
		numbers[s] = i
	}
	// showing gives the states in which spec may be once it has moved on from some others and shows a view.
	showing := func(from []state, wanted [2]int) []state {
		found := map[state]bool{}
		for work := slices.Clone(from); len(work) > 0; work = work[1:] {
			if view(work[0]) == wanted {
				found[work[0]] = true
			}
			for _, m := range spec.steps(work[0]) {
				if view(m.to) == wanted && !found[m.to] {
					found[m.to], work = true, append(work, m.to)
				}
			}
		}
		return slices.SortedFunc(maps.Keys(found), func(a, b state) int { return numbers[a] - numbers[b] })
	}
	seen := map[string]bool{}
	var from func(s state, set []state, name string) bool
	from = func(s state, set []state, name string) bool {
		key := fmt.Sprint(s) + name
		if seen[key] || len(set) == 0 {
			return len(set) > 0
		}
		seen[key] = true
		return !slices.ContainsFunc(p.steps(s), func(m step) bool {
			if view(m.to) == view(s) {
				return !from(m.to, set, name)
			}
			next, nextName := showing(set, view(m.to)), ""
			for _, member := range next {
				nextName += string(rune(' ' + numbers[member]))
			}
			return !from(m.to, next, nextName)
		})
	}
	return from(state{}, showing([]state{{}}, [2]int{}), "")
}
