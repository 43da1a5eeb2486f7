package replay

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

// A datum is a saved value, whose type only the program knows.
type datum struct {
	text   string           // of a scalar
	items  []datum          // of a list; not nil even if it is empty
	fields map[string]datum // of a record, or `default` and `at` of a large array
}

func (d *datum) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '[':
		return json.Unmarshal(data, &d.items)
	case '{':
		return json.Unmarshal(data, &d.fields)
	case '"':
		return json.Unmarshal(data, &d.text)
	}
	d.text = string(data)
	return nil
}

// parsed reads a value in source syntax, as it stands in an index or among the arguments of a call.
func parsed(text string) datum {
	head, items, bracket := lastGroup(strings.TrimSpace(text))
	switch {
	case bracket == 0:
		return datum{text: head}
	case bracket == '(' && head == "" && len(items) == 1:
		return parsed(items[0])
	case bracket == '(' && head == "fill" && len(items) == 1:
		return datum{fields: map[string]datum{"default": parsed(items[0]), "at": {fields: map[string]datum{}}}}
	case bracket == '[' && head != "" && len(items) == 1:
		array := parsed(head)
		if index, element, ok := strings.Cut(items[0], ":="); ok && array.fields != nil {
			array.fields["at"].fields[index] = parsed(element)
		}
		return array
	}
	return datum{items: append([]datum{}, ir.Map(items, parsed)...)}
}

// lastGroup splits off the brackets at the end of a text, and their contents at the commas. The bracket is 0 if there are none.
func lastGroup(text string) (head string, items []string, bracket byte) {
	depth, end := 0, len(text)-1
	for i := end; i >= 0; i-- {
		switch c := text[i]; {
		case c == ')' || c == ']':
			depth++
		case depth == 0:
			return text, nil, 0
		case depth == 1 && (c == ',' || c == '(' || c == '['):
			if i+1 < end {
				items = slices.Insert(items, 0, text[i+1:end])
			}
			if c != ',' {
				return text[:i], items, c
			}
			end = i
		case c == '(' || c == '[':
			depth--
		}
	}
	return text, nil, 0
}

// as is the value of the sort of t that d stands for.
func (d datum) as(t *ir.Type) (*ir.Term, error) {
	switch {
	case t.Scalar() && d.text != "":
		return d.scalar(t)
	case t.Kind == ir.KindRecord && len(d.fields)+len(d.items) == len(t.Fields):
		return d.record(t)
	case t.Kind == ir.KindArray && d.fields != nil:
		return d.sparse(t)
	case t.Kind >= ir.KindArray && d.items != nil:
		return d.list(t)
	}
	return nil, fmt.Errorf("is no value of type %s", t)
}

// longestNumber keeps a damaged file from asking for a number that no memory holds.
const longestNumber = 1 << 20

func (d datum) scalar(t *ir.Type) (*ir.Term, error) {
	names, text := t.Values, d.text
	switch t.Kind {
	case ir.KindBool:
		names = []string{"false", "true"}
	case ir.KindOpaque:
		text = strings.TrimPrefix(text, t.Name+"#")
	}
	if i := slices.Index(names, text); i >= 0 {
		return t.Value(i), nil
	}
	if names == nil && len(text) < longestNumber && strings.Trim(text, "-./0123456789") == "" {
		if n, ok := new(big.Rat).SetString(text); ok && (n.IsInt() || t.Kind == ir.KindReal) {
			return ir.Literal(t.Sort(), n), nil
		}
	}
	return nil, fmt.Errorf("holds %.40q, which is no value of type %s", d.text, t)
}

func (d datum) record(t *ir.Type) (*ir.Term, error) {
	parts := make([]*ir.Term, len(t.Fields))
	for i, field := range t.Fields {
		part := d.fields[field.Name]
		if d.items != nil {
			part = d.items[i]
		}
		var err error
		if parts[i], err = part.as(field.Type); err != nil {
			return nil, err
		}
	}
	return ir.Make(ir.OpRecord, t, parts...), nil
}

func (d datum) list(t *ir.Type) (*ir.Term, error) {
	index, elem := t.Index, t.Elem
	if t.Kind == ir.KindArray {
		index, elem = t.AsDeclared()
		if n := index.Population(); n != len(d.items) && index.Finite() && len(ir.TypeVars(index)) == 0 {
			return nil, fmt.Errorf("has %d elements, and its type %s has %d", len(d.items), t, n)
		}
	}
	parts := make([]*ir.Term, len(d.items))
	for i, item := range d.items {
		var err error
		if parts[i], err = item.as(elem); err != nil {
			return nil, err
		}
	}
	switch {
	case t.Kind == ir.KindSet:
		return ir.NewSet(t.Sort(), parts...), nil
	case t.Key == nil:
		return ir.Make(ir.OpList, t.Sort(), parts...), nil
	}
	array := filled(t, elem, elem.Default())
	for i, key := range index.All() {
		array = stored(array, ir.KeyParts(key), parts[i])
	}
	return array, nil
}

func (d datum) sparse(t *ir.Type) (*ir.Term, error) {
	index, elem := t.AsDeclared()
	usual, err := d.fields["default"].as(elem)
	if err != nil {
		return nil, err
	}
	array, exceptions := filled(t, elem, usual), d.fields["at"].fields
	for _, text := range slices.Sorted(maps.Keys(exceptions)) {
		key, err := parsed(text).as(index)
		if err != nil {
			return nil, err
		}
		element, err := exceptions[text].as(elem)
		if err != nil {
			return nil, err
		}
		array = stored(array, ir.KeyParts(key), element)
	}
	return array, nil
}

// filled holds a value everywhere, through the levels that an index of a record type makes.
func filled(t, elem *ir.Type, value *ir.Term) *ir.Term {
	if t.Elem != elem {
		value = filled(t.Elem, elem, value)
	}
	return ir.Fill(t, value)
}

func stored(array *ir.Term, indexes []*ir.Term, value *ir.Term) *ir.Term {
	if len(indexes) > 1 {
		value = stored(ir.Select(array, indexes[0]), indexes[1:], value)
	}
	return ir.Store(array, indexes[0], value)
}
