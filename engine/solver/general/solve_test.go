package general

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tvsudoku/engine/worklimit"
)

// A sample is a problem, and the same constraints as plain conditions on digits from 1.
type sample struct {
	*Problem
	conditions []condition
}

type condition struct {
	cells []Cell
	holds func(digits []int) bool
}

// newSample returns a grid with boxes of a height and a width, and no further constraints.
func newSample(height, width int) *sample {
	size := height * width
	return newJigsaw(size, func(c int) int { return c/size/height*height + c%size/width })
}

func newJigsaw(size int, regionOf func(c int) int) *sample {
	houses, peers := make([][]Cell, 3*size), make([][]Cell, size*size)
	for c := range size * size {
		row, column := c/size, c%size
		for _, h := range []int{row, size + column, 2*size + regionOf(c)} {
			houses[h] = append(houses[h], Cell(c))
		}
	}
	for _, house := range houses {
		for _, c := range house {
			for _, other := range house {
				if other != c && !slices.Contains(peers[c], other) {
					peers[c] = append(peers[c], other)
				}
			}
		}
	}
	return &sample{Problem: New(size, peers, houses, houses[2*size:])}
}

func (s *sample) anyDigits() []Set { return slices.Repeat([]Set{s.all()}, len(s.peers)) }

func digitsAt(grid []Set, cells []Cell) (digits []int) {
	for _, c := range cells {
		digits = append(digits, grid[c].Lowest()+1)
	}
	return digits
}

// bruteForce tries every digit in one cell after another, and tests each condition once its cells are full.
func (s *sample) bruteForce(candidates []Set) (solutions [][]Set) {
	grid := make([]Set, len(candidates))
	var fill func(c int)
	fill = func(c int) {
		if c == len(grid) {
			solutions = append(solutions, slices.Clone(grid))
			return
		}
		clashes := func(peer Cell) bool { return grid[peer] == grid[c] }
		fails := func(k condition) bool { return int(slices.Max(k.cells)) == c && !k.holds(digitsAt(grid, k.cells)) }
		for left := candidates[c]; left != 0; left &= left - 1 {
			grid[c] = left & -left
			if !slices.ContainsFunc(s.peers[c], clashes) && !slices.ContainsFunc(s.conditions, fails) {
				fill(c + 1)
			}
		}
		grid[c] = 0
	}
	fill(0)
	return solutions
}

// randomCells may return a cell twice.
func (s *sample) randomCells(rng *rand.Rand, count int) (cells []Cell) {
	for range count {
		cells = append(cells, Cell(rng.IntN(len(s.peers))))
	}
	return cells
}

func (s *sample) addSum(rng *rand.Rand, solution []Set) {
	cells := s.randomCells(rng, 1+rng.IntN(5))
	var parts []Part
	for i := range cells {
		parts = append(parts, Part{cells[i : i+1], []int{1, 1, 1, -1, 2, -3}[rng.IntN(6)]})
	}
	sum := func(digits []int) (sum int) {
		for i, d := range digits {
			sum += parts[i].Weight * d
		}
		return sum
	}
	total := sum(digitsAt(solution, cells))
	s.Balance(total, parts...)
	s.conditions = append(s.conditions, condition{cells, func(digits []int) bool { return sum(digits) == total }})
}

func (s *sample) addCage(rng *rand.Rand, solution []Set) {
	s.addCageAround(s.houses[rng.IntN(len(s.houses))][:2+rng.IntN(2)], 4, rng, solution)
}

func (s *sample) addCageAround(cells []Cell, mostChoices int, rng *rand.Rand, solution []Set) {
	setOf := func(digits []int) (set Set) {
		for _, d := range digits {
			set |= 1 << (d - 1)
		}
		return set
	}
	choices := []Set{setOf(digitsAt(solution, cells))}
	for set := range s.all() {
		if set.Len() == len(cells) && set != choices[0] && len(choices) < mostChoices && rng.IntN(12) < mostChoices {
			choices = append(choices, set)
		}
	}
	s.Cage(cells, choices)
	isChoice := func(digits []int) bool { return slices.Contains(choices, setOf(digits)) }
	s.conditions = append(s.conditions, condition{cells, isChoice})
}

// addNarrowing adds that no digit of some cells is above the next one's.
func (s *sample) addNarrowing(rng *rand.Rand, solution []Set) {
	cells := s.randomCells(rng, 2+rng.IntN(3))
	slices.SortFunc(cells, func(a, b Cell) int { return int(solution[a]) - int(solution[b]) })
	s.Narrowing(cells, func(sets []Set) {
		for i := 1; i < len(sets); i++ {
			sets[i] &^= sets[i-1]&-sets[i-1] - 1
		}
	}, nil)
	s.conditions = append(s.conditions, condition{cells, slices.IsSorted[[]int]})
}

// addSpecial changes only the order of the guesses.
func (s *sample) addSpecial(rng *rand.Rand, _ []Set) { s.Special(1 << rng.IntN(s.size)) }

var paces = map[string]Pace{"backtracking": {HeadStart: math.MaxInt}, "learning": {Learning: 40}, "both": Usual}

func TestEveryPaceFindsWhatBruteForceDoes(t *testing.T) {
	t.Parallel()
	kinds := []func(*sample, *rand.Rand, []Set){(*sample).addSum, (*sample).addCage, (*sample).addNarrowing, (*sample).addSpecial}
	counts := map[int]int{} // of the problems with no solution, one, and several
	for seed := range uint64(120) {
		rng := rand.New(rand.NewPCG(seed, 0))
		s := newSample(2, 2+int(seed%2))
		// Each constraint is met by a grid, but now and then by another one than the rest.
		grids, _ := s.Solve(t.Context(), s.anyDigits(), 20, Usual)
		s = newSample(2, s.size/2)
		solution := grids.Solutions[rng.IntN(20)]
		for range 1 + rng.IntN(8) {
			meant := solution
			if rng.IntN(10) == 0 {
				meant = grids.Solutions[rng.IntN(20)]
			}
			kinds[rng.IntN(len(kinds))](s, rng, meant)
		}
		candidates := s.anyDigits()
		for _, c := range rng.Perm(len(candidates))[:3*(s.size-4)+rng.IntN(3)] {
			candidates[c] = solution[c]
		}

		want := s.bruteForce(candidates)
		slices.SortFunc(want, slices.Compare)
		counts[min(len(want), 2)]++
		for name, pace := range paces {
			got, err := s.Solve(t.Context(), candidates, len(want)+1, pace)
			slices.SortFunc(got.Solutions, slices.Compare)
			if err != nil || !slices.EqualFunc(got.Solutions, want, slices.Equal) {
				t.Fatalf("seed %d, %s: got %d solutions, want %d: %v", seed, name, len(got.Solutions), len(want), err)
			}
		}
	}
	if min(counts[0], counts[1], counts[2]) < 5 {
		t.Errorf("the problems are too alike: %v", counts)
	}
}

// agree compares backtracking with brute force.
func (s *sample) agree(t *testing.T, seed uint64, candidates []Set) (solutions int) {
	t.Helper()
	want := s.bruteForce(candidates)
	got, err := s.Solve(t.Context(), candidates, len(want)+1, paces["backtracking"])
	slices.SortFunc(want, slices.Compare)
	slices.SortFunc(got.Solutions, slices.Compare)
	if err != nil || !slices.EqualFunc(got.Solutions, want, slices.Equal) {
		t.Fatalf("seed %d: got %d solutions, want %d: %v", seed, len(got.Solutions), len(want), err)
	}
	return len(want)
}

func TestLeftoversLoseNoSolutionOfAJigsaw(t *testing.T) {
	t.Parallel()
	const size = 5
	possible := map[bool]int{}
	for seed := range uint64(60) {
		rng, regions := rand.New(rand.NewPCG(seed, 0)), make([]int, size*size)
		for c := range regions {
			regions[c] = c / size
		}
		for range 6 {
			a := rng.IntN(len(regions) - size - 1)
			b := a + size - 1 + rng.IntN(3)
			regions[a], regions[b] = regions[b], regions[a]
		}
		s := newJigsaw(size, func(c int) int { return regions[c] })
		s.Leftovers(s.houses[:size])
		s.Leftovers(s.houses[size : 2*size])
		candidates := s.anyDigits()
		for c := range size {
			candidates[c] = 1 << c
		}
		if len(s.leftovers) > 0 {
			possible[s.agree(t, seed, candidates) > 0]++
		}
	}
	if min(possible[false], possible[true]) < 5 {
		t.Errorf("the layouts are too alike: %v", possible)
	}
}

func TestLongCagesAndMoreChecksThanBitsLoseNoSolution(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		rng, s := rand.New(rand.NewPCG(seed, 0)), newSample(2, 3)
		solution, candidates := newSample(2, 3).Random(s.anyDigits(), rng, 100), s.anyDigits()
		copy(candidates, solution[:12])
		for range 10 + 70*(seed%2) {
			var cells []Cell
			house := s.houses[rng.IntN(len(s.houses))]
			for _, place := range rng.Perm(s.size)[:longCage] {
				cells = append(cells, house[place])
			}
			s.addCageAround(cells, 10, rng, solution)
		}
		s.agree(t, seed, candidates)
	}
}

func TestALongSumLosesNoSolution(t *testing.T) {
	t.Parallel()
	possible := map[bool]int{}
	for seed := range uint64(60) {
		rng, s := rand.New(rand.NewPCG(seed, 0)), newSample(2, 3)
		solution, candidates := newSample(2, 3).Random(s.anyDigits(), rng, 100), s.anyDigits()
		for c := range candidates {
			candidates[c] &= solution[c] | Set(rng.Uint32())
		}
		for range 3 {
			first, weight := rng.IntN(len(s.houses)-2), []int{1, -1, 2}[rng.IntN(3)]
			plus, other := slices.Concat(s.houses[first][:3], s.houses[first+2][2:]), s.randomCells(rng, 3)
			sum := func(digits []int) (sum int) {
				for i, d := range digits {
					sum += d * []int{1, weight}[i/len(plus)]
				}
				return sum
			}
			cells := slices.Concat(plus, other)
			total := sum(digitsAt(solution, cells)) + 4*rng.IntN(2)
			s.Balance(total, Part{plus, 1}, Part{other, weight})
			s.conditions = append(s.conditions, condition{cells, func(digits []int) bool { return sum(digits) == total }})
		}
		possible[s.agree(t, seed, candidates) > 0]++
	}
	if min(possible[false], possible[true]) < 5 {
		t.Errorf("the sums are too alike: %v", possible)
	}
}

func TestASumsBoundsKnowThatCellsOfAHouseDiffer(t *testing.T) {
	t.Parallel()
	s := newSample(3, 3)
	s.Balance(10, Part{[]Cell{0, 10, 30, 40}, 1})
	candidates := s.anyDigits()
	candidates[0], candidates[10] = 1<<0|1<<5|1<<8, 1<<0|1<<5|1<<8 // so these two add at least 1 and 6
	b := s.net().begin(candidates)
	defer b.end()
	consistent := b.settle()
	if got := b.candidates(); !consistent || got[0] != 1<<0|1<<5 || got[30] != 1<<0|1<<1 {
		t.Errorf("got %b and %b, %v", got[0], got[30], consistent)
	}
}

func TestACageInsideAHouseGivesTheSumOfTheRest(t *testing.T) {
	t.Parallel()
	s := newSample(3, 3)
	s.Balance(38, Part{s.houses[0][:7], 1})
	var derived []string
	for _, e := range s.derivedEquations(fewAttempts) {
		derived = append(derived, fmt.Sprint(e.cells(), e.total))
	}
	if !slices.Contains(derived, "[7 8] 7") {
		t.Errorf("got %q", derived)
	}
}

func TestASearchEndsAtItsLimitOrWithItsContext(t *testing.T) {
	t.Parallel()
	s := newSample(3, 3)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, pace := range paces {
		if got, err := s.Solve(t.Context(), s.anyDigits(), 5, pace); err != nil || len(got.Solutions) != 5 {
			t.Errorf("%s: got %d solutions, %v", name, len(got.Solutions), err)
		}
		if _, err := s.Solve(cancelled, s.anyDigits(), 5, pace); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: cancelling gave %v", name, err)
		}
	}
}

func TestASearchThatEndsInItsLastPortionHasNoError(t *testing.T) {
	t.Parallel()
	s := newSample(3, 3)
	for name, pace := range paces {
		for limit := range worklimit.Limit(4) {
			got, err := s.Solve(worklimit.With(t.Context(), limit), s.anyDigits(), 2, pace)
			if finished := len(got.Solutions) == 2; finished != (err == nil) {
				t.Errorf("%s, limit %d: got %d solutions, %v", name, limit, len(got.Solutions), err)
			}
		}
	}
}

func TestRandomSolutionsReachEveryGridAndRepeatWithTheirSeed(t *testing.T) {
	t.Parallel()
	s := newSample(2, 2)
	all, seen := s.bruteForce(s.anyDigits()), map[int]bool{}
	for seed := range uint64(5000) {
		got := s.Random(s.anyDigits(), rand.New(rand.NewPCG(seed, 0)), 100)
		again := s.Random(s.anyDigits(), rand.New(rand.NewPCG(seed, 0)), 100)
		at := slices.IndexFunc(all, func(grid []Set) bool { return slices.Equal(grid, got) })
		if at < 0 || !slices.Equal(got, again) {
			t.Fatalf("seed %d gave %v, and then %v", seed, got, again)
		}
		seen[at] = true
	}
	if len(seen) != len(all) {
		t.Errorf("%d of %d grids came", len(seen), len(all))
	}
}

func TestARandomSearchGivesUpAfterItsDeadEnds(t *testing.T) {
	t.Parallel()
	s := newSample(4, 4)
	candidates := s.anyDigits()
	for _, c := range s.houses[0][:13] { // thirteen cells for twelve digits, which takes very long to refute
		candidates[c] = 1<<12 - 1
	}
	if got := s.Random(candidates, rand.New(rand.NewPCG(1, 0)), 100); got != nil {
		t.Errorf("got %v", got)
	}
}
