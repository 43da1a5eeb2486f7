package separate

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func tableOf(features []Feature, states ...[]uint8) *Table {
	t := NewTable(features)
	for _, state := range states {
		t.Add(state)
	}
	return t
}

func TestCubeIsShortestAndAsWideAsTheTableAllows(t *testing.T) {
	// Two threads with three locations, of which only one at a time is past the first, and a number.
	features := []Feature{{Buckets: 3, Owners: 1}, {Buckets: 3, Owners: 2}, {Buckets: 5, Ordered: true}}
	table := tableOf(features, []uint8{0, 0, 1}, []uint8{1, 0, 2}, []uint8{2, 0, 1}, []uint8{0, 1, 2}, []uint8{0, 2, 1})
	for _, c := range []struct {
		state        []uint8
		size, owners int
		want         Cube
	}{
		{[]uint8{2, 2, 1}, 2, 2, Cube{{0, 0b110}, {1, 0b110}}},
		{[]uint8{2, 2, 1}, 1, 0, nil},
		{[]uint8{2, 2, 1}, 3, 1, nil},
		{[]uint8{2, 2, 4}, 2, 2, Cube{{2, 0b11000}}},
		{[]uint8{1, 0, 2}, 3, 0, nil},
	} {
		if got, _ := table.Separate([][]uint8{c.state}, Scope{[]int{0, 1, 2}, c.size, c.owners}); !reflect.DeepEqual(table.Widen(got), c.want) {
			t.Errorf("%v within %d: got %v, want %v", c.state, c.size, table.Widen(got), c.want)
		}
	}
}

func TestCubeSeparatesAndIsFoundIfAnyDoes(t *testing.T) {
	features := []Feature{{Buckets: 3}, {Buckets: 3, Ordered: true}, {Buckets: 3}, {Buckets: 3}}
	state := rapid.SliceOfN(rapid.Uint8Range(0, 2), len(features), len(features))
	rapid.Check(t, func(t *rapid.T) {
		table := tableOf(features, rapid.SliceOfN(state, 1, 40).Draw(t, "allowed")...)
		unwanted := rapid.SliceOfN(state, 1, 2).Draw(t, "unwanted")
		cube, _ := table.Separate(unwanted, Scope{Features: []int{0, 1, 2, 3}, Literals: len(features)})
		if cube == nil {
			if len(unwanted) == 1 && !table.seen[string(unwanted[0])] {
				t.Fatal("no cube was found")
			}
			return
		}
		if cube = table.Widen(cube); !cube.Holds(unwanted[0]) || !cube.Holds(unwanted[len(unwanted)-1]) || table.Find(cube) != nil {
			t.Fatalf("%v does not separate", cube)
		}
	})
}
