package classic

import (
	"context"
	"math/rand/v2"
	"testing"
)

func TestASearchThatCannotSucceedEnds(t *testing.T) {
	// There is no puzzle with 16 givens.
	if _, err := generate(t.Context(), rand.New(rand.NewPCG(1, 2)), 16, false, 50_000); err != errNotFound {
		t.Errorf("got %v", err)
	}
}

// lateContext ends after it has been asked a few times.
type lateContext struct {
	context.Context
	positionLimit int
}

func (c *lateContext) Err() error {
	c.positionLimit--
	if c.positionLimit < 0 {
		return context.Canceled
	}
	return nil
}

func TestSearchesStopInTheMiddle(t *testing.T) {
	_, err := Generate(&lateContext{t.Context(), 9}, rand.New(rand.NewPCG(1, 2)), 16, false)
	if err != context.Canceled {
		t.Errorf("Generate gave %v", err)
	}
	count, err := Solve(&lateContext{t.Context(), 2}, &Grid{}, make([]Grid, 9999))
	if err != context.Canceled || count > 2048 {
		t.Errorf("Solve gave %d, %v", count, err)
	}
}

func TestSolvingDoesNotAllocate(t *testing.T) {
	givens, solutions := &Grid{1, 2, 3}, make([]Grid, 50)
	if n := testing.AllocsPerRun(10, func() { _, _ = Solve(t.Context(), givens, solutions) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
