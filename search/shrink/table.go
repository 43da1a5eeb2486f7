package shrink

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A table has the values that some terms, its columns, have in some configurations, its rows.
type table struct {
	columns []column
	rows    []row
}

type column struct {
	term   *ir.Term
	values []*ir.Term // that some row has, in order
	more   bool       // it can have others, which the index after the last stands for
}

// A row has the index of a value for each column, or open.
type row []int

const open = -1

// newTable has a row for each of the bindings, and a column for each of the terms.
func newTable(terms []*ir.Term, bindings []ir.Bindings) *table {
	t := &table{rows: ir.Map(bindings, func(ir.Bindings) row { return make(row, len(terms)) })}
	for c, term := range terms {
		values := filter(ir.Map(bindings, func(b ir.Bindings) *ir.Term { return b[term] }), func(v *ir.Term) bool { return v != nil })
		slices.SortFunc(values, func(a, b *ir.Term) int { return a.Num.Cmp(b.Num) })
		values = slices.Compact(values)
		size, finite := ir.Declared(term).Count()
		t.columns = append(t.columns, column{term, values, !finite || size > len(values)})
		for r, b := range bindings {
			t.rows[r][c] = slices.Index(values, b[term])
		}
	}
	return t
}

func (c column) size() int {
	if c.more {
		return len(c.values) + 1
	}
	return len(c.values)
}

// A cube allows some values in each of some columns.
type cube []choice

type choice struct {
	column  int
	allowed []bool
}

func (c choice) admits(r row) bool { return r[c.column] == open || c.allowed[r[c.column]] }

// meets reports whether the cube has a state of the row.
func (q cube) meets(r row) bool {
	return !slices.ContainsFunc(q, func(c choice) bool { return !c.admits(r) })
}

// contains reports whether it has them all.
func (q cube) contains(r row) bool {
	return !slices.ContainsFunc(q, func(c choice) bool { return r[c.column] == open || !c.admits(r) })
}

func (t *table) formula(q cube) *ir.Term {
	return ir.And(ir.Map(q, func(c choice) *ir.Term {
		column := t.columns[c.column]
		var allowed, others []*ir.Term
		for i, value := range column.values {
			if c.allowed[i] {
				allowed = append(allowed, ir.Eq(column.term, value))
			} else {
				others = append(others, ir.Eq(column.term, value))
			}
		}
		if column.more && c.allowed[len(column.values)] || !column.more && len(others) < len(allowed) {
			return ir.Not(ir.Or(others...))
		}
		return ir.Or(allowed...)
	})...)
}

// cover gives short cubes that contain the wanted rows, and meet none of the others if that can be done.
func (t *table) cover(wanted, others []row) []cube {
	var cubes []cube
	for _, seed := range wanted {
		if !slices.ContainsFunc(cubes, func(q cube) bool { return q.contains(seed) }) {
			cubes = append(cubes, t.widen(t.separate(seed, others), others))
		}
	}
	return cubes
}

// separate picks the values of a row that rule out most of the others, until none is left.
func (t *table) separate(seed row, others []row) cube {
	var q, all cube
	for c, value := range seed {
		if value != open {
			all = append(all, choice{c, make([]bool, t.columns[c].size())})
			all[len(all)-1].allowed[value] = true
		}
	}
	for left := others; len(left) > 0; {
		best, fewest := choice{}, left
		for _, c := range all {
			if admitted := filter(left, c.admits); len(admitted) < len(fewest) {
				best, fewest = c, admitted
			}
		}
		if len(fewest) == len(left) {
			return all
		}
		q, left = append(q, best), fewest
	}
	for i := range slices.Backward(q) {
		if shorter := slices.Delete(slices.Clone(q), i, i+1); !slices.ContainsFunc(others, shorter.meets) {
			q = shorter
		}
	}
	slices.SortFunc(q, func(a, b choice) int { return a.column - b.column })
	return q
}

// widen allows each further value with which a cube still meets none of the others.
func (t *table) widen(q cube, others []row) cube {
	for i, c := range q {
		near := filter(others, slices.Delete(slices.Clone(q), i, i+1).meets)
		for value := range c.allowed {
			isFree := !slices.ContainsFunc(near, func(r row) bool { return r[c.column] == value || r[c.column] == open })
			c.allowed[value] = c.allowed[value] || isFree
		}
	}
	return q
}

// absent gives cubes that together have just the configurations that are no rows. No row may be open.
func (t *table) absent(ctx context.Context) []cube {
	var cubes []cube
	prefix := slices.Repeat(row{open}, len(t.columns))
	var descend func(c int, rows []row)
	descend = func(c int, rows []row) {
		switch {
		case ctx.Err() != nil:
		case len(rows) == 0:
			if !slices.ContainsFunc(cubes, func(q cube) bool { return q.contains(prefix) }) {
				cubes = append(cubes, t.widen(t.separate(prefix, t.rows), t.rows))
			}
		case c < len(t.columns):
			for value := range t.columns[c].size() {
				prefix[c] = value
				descend(c+1, filter(rows, func(r row) bool { return r[c] == value }))
			}
			prefix[c] = open
		}
	}
	descend(0, t.rows)
	return cubes
}
