package check

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/vcgen"
)

const easedLimit = 5 * time.Second

// easeAll settles what it can in the easier forms, and gives the other sequents.
func (c *checker) easeAll(sequents []*vcgen.Sequent) (rest []*vcgen.Sequent, err error) {
	easings := c.options.Chooser.Easings()
	if !c.options.Eased || len(easings) == 0 {
		return c.inTurn(sequents, easings)
	}
	last := len(easings) - 1
	if sequents, err = c.inTurn(sequents, easings[:last]); err != nil {
		return nil, err
	}
	return c.inParts(sequents, easings[last])
}

// inParts puts the parts of each sequent in its place, eased. The last form is dear, so it stops at the
// first part that stays open, and gives that alone.
func (c *checker) inParts(sequents []*vcgen.Sequent, ease vcgen.Easing) (rest []*vcgen.Sequent, err error) {
	var all []vcgen.Sequent
	parted := map[*vcgen.Sequent][]vcgen.Sequent{}
	for _, s := range sequents {
		parted[s] = s.Parts()
		for i := range parted[s] {
			if rest, err = c.eased([]*vcgen.Sequent{&parted[s][i]}, ease); len(rest) > 0 || err != nil {
				return rest, err
			}
		}
	}
	for i := range c.conditions.Sequents {
		if parts := parted[&c.conditions.Sequents[i]]; parts != nil {
			all = append(all, parts...)
		} else {
			all = append(all, c.conditions.Sequents[i])
		}
	}
	c.conditions.Sequents = all
	return nil, nil
}

func (c *checker) inTurn(sequents []*vcgen.Sequent, easings []vcgen.Easing) (rest []*vcgen.Sequent, err error) {
	for _, ease := range easings {
		if sequents, err = c.eased(sequents, ease); err != nil {
			return nil, err
		}
	}
	return sequents, nil
}

// eased puts its easier form in the place of each sequent that is valid in it, and gives the others. The solver
// works on a few sequents while the next are eased.
func (c *checker) eased(sequents []*vcgen.Sequent, ease vcgen.Easing) ([]*vcgen.Sequent, error) {
	const batches = 16
	base := &base{solver: c.solver}
	defer base.clear()
	collect, valid := func() error { return nil }, map[*vcgen.Sequent]bool{}
	for some := range slices.Chunk(sequents, min(1+len(sequents)/batches, chunkSize)) {
		var originals, easier []*vcgen.Sequent
		for _, s := range some {
			form, err := c.conditions.Ease(s, ease)
			if err != nil {
				return nil, errors.Join(err, collect())
			}
			if form != nil {
				originals, easier = append(originals, s), append(easier, form)
			}
		}
		if err := collect(); err != nil {
			return nil, err
		}
		wait := c.solver.StartEach(cmp.Or(c.options.Limit, easedLimit), base.denials(easier))
		collect = func() error {
			answers, err := wait()
			for i, answer := range answers {
				if answer == solver.Unsat {
					*originals[i], valid[originals[i]] = *easier[i], true
				}
			}
			return err
		}
	}
	if err := collect(); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(sequents), func(s *vcgen.Sequent) bool { return valid[s] }), nil
}
