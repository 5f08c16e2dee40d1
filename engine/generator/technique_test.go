package generator

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
)

func TestASoughtTechniqueIsOnThePath(t *testing.T) {
	t.Parallel()
	killer := variants.Kind{Size: 6, Variant: variants.Killer}
	orders := []Order{
		{Technique: logic.LastCell},
		{Technique: logic.NakedSingle, Symmetric: true},
		{Technique: logic.NakedPair, Givens: 34, Symmetric: true},
		{Technique: logic.HouseTotal, Kind: killer},
		{Technique: logic.Pointing, Level: engine.Hard},
	}
	if !testing.Short() {
		for _, slow := range []logic.Technique{logic.Swordfish, logic.UniqueRectangle, logic.XYChain} {
			orders = append(orders, Order{Technique: slow})
		}
	}
	for _, o := range orders {
		p, err := Generate(t.Context(), o, 1)
		if err != nil {
			t.Fatal(o.Technique, err)
		}
		steps, err := logic.Explain(t.Context(), p)
		hardest := logic.Hardest(steps)
		switch again, _ := Generate(t.Context(), o, 1); {
		case err != nil || !slices.ContainsFunc(steps, func(s logic.Step) bool { return s.Technique == o.Technique }):
			t.Errorf("%s is not on the path: %v", o.Technique, err)
		case o.Level == engine.Any && o.Givens == 0 && hardest.Technique != o.Technique,
			o.Level != engine.Any && hardest.Rating.Level() != o.Level:
			t.Errorf("%+v needs %s", o, hardest.Technique)
		case o.Givens != 0 && p.GivensCount() != o.Givens:
			t.Errorf("%+v has %d givens", o, p.GivensCount())
		case !slices.Equal(p.Givens(), again.Givens()):
			t.Errorf("%s does not repeat", o.Technique)
		}
	}
}

func TestASearchThatFindsNothingTellsOfItsWorkAndEnds(t *testing.T) {
	t.Parallel()
	var shares []float64
	o := Order{Kind: variants.ClassicKind, Technique: logic.HiddenQuad}
	o.Progress = func(share float64) { shares = append(shares, share) }
	_, err := o.searchForTechnique(t.Context(), 1, 200)
	if !errors.Is(err, errTooRare) || !slices.IsSorted(shares) || shares[0] > 0.1 || shares[len(shares)-1] != 1 {
		t.Errorf("got %v after %v", err, shares)
	}
}

func TestATechniqueThatCannotOccurIsRefused(t *testing.T) {
	t.Parallel()
	for want, o := range map[string]Order{
		"no technique":             {Technique: "luck"},
		"a variant with clues":     {Technique: logic.RuleStrike},
		"the cages of a killer":    {Technique: logic.HouseTotal, Kind: variants.Kind{Size: 9, Variant: "thermo"}},
		"no rules but houses":      {Technique: logic.UniqueRectangle, Kind: variants.Kind{Size: 9, Variant: "anti-king"}},
		"more than three boxes":    {Technique: logic.DirectClaiming},
		"starts at the level hard": {Technique: logic.XWing, Level: engine.Medium},
		"goes up to easy":          {Technique: logic.XWing, Kind: variants.Kind{Size: 4, Variant: variants.Classic}},
	} {
		if err := o.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v", o, err)
		}
	}
}

func TestTheRequirementsAgreeWithTheShapes(t *testing.T) {
	t.Parallel()
	for _, variant := range variants.Names() {
		k := variants.Kind{Size: 9, Variant: variant}
		full, err := Fill(t.Context(), k, 1, nil)
		if err != nil {
			t.Fatal(err)
		}
		shape := full.Shape()
		all := shape.Constraints()
		hasImplied := slices.ContainsFunc(all, func(c *engine.Constraint) bool { return c.Implied })
		got := [...]bool{clues.isMet(k), sums.isMet(k), housesAlone.isMet(k)}
		want := [...]bool{len(all) > 0, hasImplied, len(all) == 0 && len(shape.Grids()) == 1 && peersShareHouses(shape)}
		if got != want {
			t.Errorf("%s has clues, sums and only houses: %v, want %v", variant, got, want)
		}
	}
}

func peersShareHouses(shape *engine.Shape) bool {
	houses := shape.Houses()
	for c := range shape.Cells() {
		for peer := range shape.Peers(c) {
			hasBoth := func(house []engine.Cell) bool { return slices.Contains(house, c) && slices.Contains(house, peer) }
			if !slices.ContainsFunc(houses, hasBoth) {
				return false
			}
		}
	}
	return true
}
