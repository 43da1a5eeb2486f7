package sizes

import (
	"context"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// cheapSize is the size up to which every plan is tried. A walk costs the square of its size, so larger ones get fewer.
const cheapSize = 512

// A Sweeper looks for counterexamples in which many members of a family do the same. It walks the
// system of all sizes, which is small however many members there are. That system has more paths than
// the theorem has runs, so what it finds has yet to be replayed.
type Sweeper struct {
	space    *Space
	sys      *system.System
	families []*system.Thread
	pause    func()
	drawn    uint64 // how many plans
}

// NewSweeper starts on a system with families.
func NewSweeper(space *Space, sys *system.System) *Sweeper {
	return &Sweeper{space: space, sys: system.Slice(sys), families: sys.Families()}
}

// A Hit is a path of the system at one size.
type Hit struct {
	Size Size
	Path *system.Path
	plan plan
}

// Search tries some new plans on the guesses up to a limit, and brings the first hit down to the
// least size that it can. It gives nil if there is none. It calls pause before each walk.
func (s *Sweeper) Search(ctx context.Context, plans, limit int, pause func()) *Hit {
	s.pause = pause
	guesses := s.space.Guesses(limit)
	for k := range plans {
		p := s.plan(s.drawn)
		s.drawn++
		for _, size := range guesses {
			if k%(1+size.Total()/cheapSize) != 0 {
				continue
			}
			if hit := s.try(ctx, p, size); hit != nil {
				return s.simplify(ctx, s.descend(ctx, s.simplify(ctx, hit), plans))
			}
		}
	}
	return nil
}

func (s *Sweeper) try(ctx context.Context, p plan, size Size) *Hit {
	if ctx.Err() != nil {
		return nil
	}
	s.pause()
	if path := s.walk(ctx, p, size); path != nil {
		return &Hit{size, path, p}
	}
	return nil
}

// simplify shortens the path of a hit, by leaving out phases and by taking fewer steps in the others.
func (s *Sweeper) simplify(ctx context.Context, hit *Hit) *Hit {
	for i := len(hit.plan.phases) - 1; i >= 0; i-- {
		for burst := range hit.plan.phases[i].burst {
			p := hit.plan
			p.phases = slices.Clone(p.phases)
			p.phases[i].burst = burst
			if other := s.try(ctx, p, hit.Size); other != nil && len(other.Path.Moves) <= len(hit.Path.Moves) {
				hit = other
				break
			}
		}
	}
	return hit
}

// descend bisects each variable under the plan of a hit, and then tries other plans just below.
func (s *Sweeper) descend(ctx context.Context, hit *Hit, plans int) *Hit {
	for i := range s.space.Vars {
		for lower := hit; lower != nil; {
			hit = s.bisect(ctx, lower, i)
			smaller := s.space.below(hit.Size, i)
			lower = nil
			for k := 0; k < 2*plans && lower == nil && len(smaller) > 0; k++ {
				other := s.plan(uint64(k))
				if k%2 == 0 { // the same schedule with other choices
					seed := other.seed
					other = hit.plan
					other.seed = seed
				}
				lower = s.try(ctx, other, smaller[len(smaller)-1])
			}
		}
	}
	return hit
}

func (s *Sweeper) bisect(ctx context.Context, hit *Hit, variable int) *Hit {
	smaller := s.space.below(hit.Size, variable)
	sort.Search(len(smaller), func(k int) bool {
		lower := s.try(ctx, hit.plan, smaller[k])
		if lower != nil {
			hit = lower
		}
		return lower != nil
	})
	return hit
}

// below lists the allowed sizes that differ from one by a smaller value of one variable, in ascending order.
func (s *Space) below(size Size, variable int) []Size {
	var smaller []Size
	for n := s.least[variable]; n < size[variable]; n++ {
		other := slices.Clone(size)
		other[variable] = n
		if s.allow(s.bindings(other)) {
			smaller = append(smaller, other)
		}
	}
	return smaller
}

// A plan is a schedule that makes sense at any size. It cuts each family in two groups.
type plan struct {
	cut    func(members int) int // how many are in the first group
	phases []phase
	stride int // the steps that each member takes in a round of a loop
	seed   uint64

	eager bool // the branches outside the families move after each step of a member
	falls bool // the members take their turns from the highest index down
	alike bool // an array that may start with any value has one value for each group
}

// In a phase each of some members in turn takes a few steps, all with the same choices.
type phase struct {
	family int // or singles
	part   part
	burst  int
	seed   uint64
}

// singles stands for the branches that belong to no family.
const singles = -1

// A part is the members that move in a phase.
type part uint8

const (
	everyone part = iota
	firstGroup
	secondGroup
	firstMember
	lastMember
)

// longestBurst is enough steps for a member to pass each of its locations, and some twice.
func (s *Sweeper) longestBurst() int {
	const spare = 4
	return spare + slices.Max(ir.Map(s.families, func(f *system.Thread) int { return len(f.Members.Locations) }))
}

// plan draws one of the endless series of plans.
func (s *Sweeper) plan(number uint64) plan {
	random := rand.New(rand.NewPCG(number, 1)) //nolint:gosec // The search must be repeatable.
	pick := func(options ...int) int { return options[random.IntN(len(options))] }
	fixed := pick(append([]int{1, 2}, s.space.literals...)...)
	cuts := []func(int) int{
		func(n int) int { return n - 1 },
		func(n int) int { return n / 2 },
		func(int) int { return 1 },
		func(n int) int { return min(n, fixed) },
	}
	p := plan{cut: cuts[pick(0, 0, 1, 1, 2, 3)], seed: random.Uint64(), eager: pick(0, 1) == 1, alike: pick(0, 1, 1) == 1}
	longest := s.longestBurst()
	anyBurst := func() int { return 1 + random.IntN(longest) }
	for range pick(2, 2, 3, 4) + len(s.families) - 1 {
		family := random.IntN(len(s.families))
		if pick(0, 0, 0, 0, 0, 1) == 1 {
			family = singles
		}
		part := part(pick(int(everyone), int(everyone), int(firstGroup), int(firstGroup), int(secondGroup)))
		p.phases = append(p.phases, phase{family, part, pick(1, 1, 1, 2, 2, 3, 4, anyBurst(), anyBurst(), longest), random.Uint64()})
	}
	if number%3 == 0 { // everybody gets to one place, and then a few go on
		p.phases = []phase{{random.IntN(len(s.families)), everyone, 1 + int(number/3)%longest, random.Uint64()}}
	}
	if number%3 != 1 {
		for family := range s.families {
			p.phases = append(p.phases, phase{family, lastMember, longest, random.Uint64()}, phase{family, firstMember, longest, random.Uint64()})
		}
	}
	p.stride, p.falls = pick(1, 1, 2, 3, 4), number%4 == 3
	return p
}
