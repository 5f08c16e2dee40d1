package logic

import "context"

// These are for the tests that need the generator, which imports this package.

const SetLimit = setLimit

var (
	CheckStep, CheckSteps = checkStep, checkSteps
	ForcingKinds          = len(forcingKinds)
)

// EveryFind returns the steps of every family, and of the weakest few kinds of forcing chains, on a single board.
func EveryFind(ctx context.Context, p Position, kinds int) (steps []Step) {
	b := p.(*board)
	b.search(rates|substitutes, anyRating, func(s Step) { steps = append(steps, s) })
	for _, kind := range forcingKinds[:kinds] {
		steps = append(steps, mapped(newProver(ctx, b).argue(kind), b.stepOf)...)
	}
	return steps
}

// ForgetScopes makes a single board search every digit and house again.
func ForgetScopes(p Position) { clear(p.(*board).noFindsAt) }
