package logic

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
)

func TestASoughtTechniqueIsOnThePath(t *testing.T) {
	killer := variants.Kind{Size: 6, Variant: variants.Killer}
	orders := []Order{
		{Technique: LastCell},
		{Technique: NakedSingle, Symmetric: true},
		{Technique: NakedPair, Givens: 34, Symmetric: true},
		{Technique: HouseTotal, Kind: killer},
		{Technique: Pointing, Level: engine.Hard},
	}
	if !testing.Short() {
		orders = append(orders, Order{Technique: Swordfish}, Order{Technique: UniqueRectangle}, Order{Technique: XYChain})
	}
	for _, o := range orders {
		p, err := Generate(t.Context(), o, 1)
		if err != nil {
			t.Fatal(o.Technique, err)
		}
		steps, err := Explain(t.Context(), p)
		hardest := Hardest(steps)
		switch again, _ := Generate(t.Context(), o, 1); {
		case err != nil || !slices.ContainsFunc(steps, func(s Step) bool { return s.Technique == o.Technique }):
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
	var shares []float64
	o := Order{Technique: HiddenQuad, Progress: func(share float64) { shares = append(shares, share) }}
	_, err := seek(t.Context(), o, 1, 200)
	if !errors.Is(err, errTooRare) || !slices.IsSorted(shares) || shares[0] > 0.1 || shares[len(shares)-1] != 1 {
		t.Errorf("got %v after %v", err, shares)
	}
}

func TestATechniqueThatCannotOccurIsRefused(t *testing.T) {
	for want, o := range map[string]Order{
		"no technique":             {Technique: "luck"},
		"a variant with clues":     {Technique: RuleStrike},
		"the cages of a killer":    {Technique: HouseTotal, Kind: variants.Kind{Size: 9, Variant: "thermo"}},
		"no rules but houses":      {Technique: UniqueRectangle, Kind: variants.Kind{Size: 9, Variant: "anti-king"}},
		"more than three boxes":    {Technique: DirectClaiming},
		"starts at the level hard": {Technique: XWing, Level: engine.Medium},
		"goes up to easy":          {Technique: XWing, Kind: variants.Kind{Size: 4, Variant: variants.Classic}},
	} {
		if err := o.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v", o, err)
		}
	}
}

func TestTheHabitatsAgreeWithTheBoards(t *testing.T) {
	for _, technique := range Techniques() {
		if _, known := habitats[technique]; !known {
			t.Errorf("%s has no habitat", technique)
		}
	}
	for _, variant := range variants.Names() {
		k := variants.Kind{Size: 9, Variant: variant}
		full, err := generator.Fill(t.Context(), k, 1, nil)
		if err != nil {
			t.Fatal(err)
		}
		all := full.Shape().Constraints()
		b, isBoard := positionOf(full.Shape(), full.Givens()).(*board)
		if (clues(k) == "") != (len(all) > 0) ||
			(sums(k) == "") != slices.ContainsFunc(all, func(c *engine.Constraint) bool { return c.Implied }) ||
			(housesAlone(k) == "") != (isBoard && b.unique) {
			t.Errorf("%s lacks %q, %q and %q", variant, clues(k), sums(k), housesAlone(k))
		}
	}
}
