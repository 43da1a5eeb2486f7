package portfolio

import "context"

// allSizes looks for a proof about a system with families.
func (r *race) allSizes(ctx context.Context) error {
	return r.houdini(ctx)
}
