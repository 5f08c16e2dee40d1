package logic

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/internal/parallel"
)

// hintWork is how many lines one hint may follow in forcing chains, or the like in other work. That takes about half
// a second on a PC.
const hintWork = 45_000_000

// An allowance is what a hint may still spend. A rating has none, and tries all suppositions in turn.
type allowance struct{ work, cores int }

func (b *board) allow(a *allowance) { b.allowance = a }

func (m *multiGridBoard) allow(a *allowance) {
	for _, b := range m.boards {
		b.allow(a)
	}
}

// workLeft returns what the chains and the rules have left of a hint's allowance.
func (b *board) workLeft() int { return int(max(0, int64(b.allowance.work)-b.narrowingWork)) }

// maySuppose reports whether more candidates may be tried on the clues. A third of a hint's work is kept for the chains.
func (b *board) maySuppose() bool { return b.allowance == nil || b.workLeft() > hintWork/3 }

// A course is the lines that a supposition leads to, and the work of finding them.
type course struct {
	lines []line
	work  int
}

// foresee follows the suppositions of a slow kind on all cores, until a third of a hint's work is spent.
// The prover then takes their courses as found, and follows the others by singles alone.
func (p *prover) foresee(kind *forcingKind) {
	limit := min(p.workLeft(), hintWork/3)
	p.work, p.foreseen = -1, map[literal][]line{}
	if limit <= 0 {
		return
	}
	idle := make(chan *prover, p.allowance.cores)
	for range cap(idle) {
		idle <- newProver(p.ctx, p.Clone().(*board))
	}
	untried := p.likeliestFirst(kind)
	next := func(ctx context.Context) func() course {
		if len(untried) == 0 {
			return func() course { return course{} }
		}
		supposition := untried[0]
		untried = untried[1:]
		return func() course {
			helper := <-idle
			defer func() { idle <- helper }()
			return helper.courseOf(ctx, supposition, kind, limit)
		}
	}
	spent := 0
	for c := range parallel.InOrder(p.ctx, cap(idle), next) {
		if c.lines == nil {
			break
		}
		p.foreseen[c.lines[0].literal] = c.lines
		spent += c.work
		if spent >= limit {
			break
		}
	}
	p.allowance.work -= spent
}

// likeliestFirst orders a kind's suppositions by their cells' counts of candidates, since fewer force more.
func (b *board) likeliestFirst(kind *forcingKind) (all []literal) {
	for _, c := range b.candidates(b.unsolved, b.digits) {
		all = append(all, affirmation(c))
		if kind.denials {
			all = append(all, denial(c))
		}
	}
	slices.SortFunc(all, func(x, y literal) int {
		return cmp.Or(cmp.Compare(b.open[x.cell()].Len(), b.open[y.cell()].Len()), cmp.Compare(x, y))
	})
	return all
}

func (p *prover) courseOf(ctx context.Context, supposition literal, kind *forcingKind, limit int) course {
	p.ctx, p.work = ctx, limit
	start := &p.outer.before
	start.copyFrom(&p.state)
	defer p.restore(start)
	p.suppose(supposition, kind)
	return course{slices.Clone(p.lines), limit - p.work}
}
