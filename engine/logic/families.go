package logic

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
)

// A family finds the steps of a few like techniques.
type family struct {
	lowest Rating
	roles  role
	gives  []Technique
	find   func(*board)
}

// A role is what a family is used for.
type role uint8

const (
	// rates are Sudoku Explainer's techniques, which decide a rating.
	rates role = 1 << iota
	// inChains may carry a forcing chain on.
	inChains
	// substitutes are patterns that Sudoku Explainer lacks. One takes the place, and the
	// rating, of a step that is rated at least as high as the pattern itself.
	substitutes
	// supposes try candidates on the clues. They decide a rating too, but are slow, and so have a sweep of their own.
	supposes
)

// The ratings from which the substitutes are used.
const (
	wWingRating     = 62
	rectangleRating = 62
	finnedRating    = 66
	sueDeCoqRating  = 71
	frankenRating   = 76
	mutantRating    = 78
	templateRating  = 80
	blossomRating   = 82
)

func of(techniques ...Technique) []Technique { return techniques }

// families is ordered by the lowest rating that each can give.
var families = []family{
	{10, rates, of(LastCell, HiddenSingle), hiddenSingles},
	{ruleSingleRating, rates, of(RuleSingle), ruleSingles},
	{17, rates | inChains, of(DirectPointing, DirectClaiming, Pointing, Claiming), lockedCandidates},
	{20, rates | inChains, of(DirectHiddenPair, HiddenPair), hiddenPairs},
	{23, rates, of(NakedSingle), nakedSingles},
	{ruleRating, supposes, of(HighLow, Parity), alternations},
	{ruleRating, rates | inChains, of(RuleStrike, SumLimits, HouseTotal), ruleStrikes},
	{25, rates, of(DirectHiddenTriple, HiddenTriple), hiddenTriples},
	{ruleClashRating, supposes, of(RuleClash), ruleClashes(1, ruleClashRating)},
	{classCountRating, supposes, of(HighLow, Parity, ThreeClasses), classCounts},
	{ruleClaimingRating, rates, of(RuleClaiming), ruleClaims},
	{30, rates | inChains, of(NakedPair), nakedSets(2, rated{NakedPair, 30})},
	{ruleNeedRating, supposes, of(RuleClaiming), ruleNeeds},
	{32, rates | inChains, of(XWing), fish(2, engine.RowHouse, rated{XWing, 32})},
	{32, rates | inChains, of(XWing), fish(2, engine.ColumnHouse, rated{XWing, 32})},
	{farClashRating, supposes, of(RuleClash), ruleClashes(clueRounds, farClashRating)},
	{36, rates, of(NakedTriple), nakedSets(3, rated{NakedTriple, 36})},
	{38, rates, of(Swordfish), fish(3, engine.RowHouse, rated{Swordfish, 38})},
	{38, rates, of(Swordfish), fish(3, engine.ColumnHouse, rated{Swordfish, 38})},
	{40, rates, of(Skyscraper, Kite, TurbotFish, GroupedTurbotFish), strongLinks(2)},
	{42, rates, of(XYWing, XYZWing), wings(2)},
	{45, rates, of(UniqueRectangle, UniqueLoop), ifUnique(uniqueLoops)},
	{50, rates, of(NakedQuad), nakedSets(4, rated{NakedQuad, 50})},
	{52, rates, of(Jellyfish), fish(4, engine.RowHouse, rated{Jellyfish, 52})},
	{52, rates, of(Jellyfish), fish(4, engine.ColumnHouse, rated{Jellyfish, 52})},
	{54, rates, of(HiddenQuad), hiddenSets(4, rated{HiddenQuad, 54}, rated{})},
	{54, rates, of(ThreeStrongLinks), strongLinks(3)},
	{55, rates, of(WXYZWing), wings(3)},
	{56, rates, of(BUG), ifUnique(bug)},
	{58, rates, of(FourStrongLinks), strongLinks(4)},
	{wWingRating, substitutes, of(WWing), wWings},
	{rectangleRating, substitutes, of(HiddenRectangle), ifUnique(hiddenRectangles)},
	{rectangleRating, substitutes, of(AvoidableRectangle), ifUnique(avoidableRectangles)},
	{linkedRating, supposes, of(LinkedRules), linkedRules(3, linkedRating)},
	{62, rates, of(VWXYZWing), wings(4)},
	{62, rates, of(AlignedPair), alignedSets(2, rated{AlignedPair, 62})},
	{65, rates, of(XChain), chains(xChains)},
	{65, rates, of(XYChain, RemotePair), chains(xyChains)},
	{farLinkedRating, supposes, of(LinkedRules), linkedRules(5, farLinkedRating)},
	{66, rates, of(UVWXYZWing), wings(5)},
	{finnedRating, substitutes, of(FinnedFish, SashimiFish), fishWithFins(finnedFish, nil)},
	{70, rates, of(AlternatingChain, NiceLoop), chains(alternatingChains)},
	{sueDeCoqRating, substitutes, of(SueDeCoq), sueDeCoq},
	{75, rates, of(TUVWXYZWing), wings(6)},
	{75, rates, of(AlignedTriple), alignedSets(3, rated{AlignedTriple, 75})},
	{75, substitutes, of(GroupedChain, GroupedLoop), chains(groupedChains)},
	{75, substitutes, of(ALSXZ, ALSXYWing, ALSChain), chains(setChains)},
	{frankenRating, substitutes, of(FrankenFish), fishWithFins(frankenFish, finnedFish)},
	{mutantRating, substitutes, of(MutantFish), fishWithFins(mutantFish, frankenFish)},
	{80, substitutes, of(GroupedChain, GroupedLoop), chains(mixedChains)},
	{templateRating, substitutes, of(Template), eachDigit(templates)},
	{blossomRating, substitutes, of(DeathBlossom), deathBlossoms},
	{tridagonRating, 0, of(Tridagon), plainTridagons}, // it has its turn among the forcingKinds
}

func ifUnique(find func(*board)) func(*board) {
	return func(b *board) {
		if b.unique {
			find(b)
		}
	}
}

func (b *board) Easiest(limit Rating) (best Step, ok bool) {
	b.search(rates|supposes, limit, func(s Step) {
		best, ok = s, true
		b.bound = s.Rating
	})
	return best, ok
}

// search passes on the steps that the families with one of some roles find up to a limit.
func (b *board) search(roles role, limit Rating, found func(Step)) {
	b.searchBy(func(f *family) bool { return f.roles&roles != 0 }, limit, found)
}

func (b *board) searchBy(isWanted func(*family) bool, limit Rating, found func(Step)) {
	b.bound = limit + 1
	b.found = func(s Step) {
		b.finds++
		if s.Rating < b.bound {
			found(s)
		}
	}
	b.last = len(families)
	for i := range families {
		if f := &families[i]; f.lowest < b.bound && i <= b.last && isWanted(f) {
			b.family = i
			f.find(b)
		}
	}
}

// substitute returns the easiest pattern that may take a step's place, or else the step. The pattern must
// strike out some of the same candidates, or later steps would stray from those that decide the rating.
func (b *board) substitute(s Step) Step {
	best := s
	b.targets = b.lostTo(s)
	b.search(substitutes, s.Rating, func(pattern Step) {
		if b.hitsTarget(b.lostTo(pattern)) {
			best = pattern
			b.bound = pattern.Rating
		}
	})
	b.targets = nil
	best.Rating = s.Rating
	return best
}

// hitsTarget reports whether striking out some candidates is worth a report.
func (b *board) hitsTarget(lost []Candidate) bool {
	return slices.ContainsFunc(lost, func(c Candidate) bool { return b.targets == nil || slices.Contains(b.targets, c) })
}

func (b *board) targetCells() (cells cellSet) {
	for _, c := range b.targets {
		cells = cells.or(only(c.Cell))
	}
	return cmp.Or(cells, b.all)
}

func (b *board) targetDigits() (digits engine.DigitSet) {
	for _, c := range b.targets {
		digits = digits.With(c.Digit)
	}
	return cmp.Or(digits, b.digits)
}

// lostTo returns the candidates that a step strikes out, or pushes from their cell.
func (b *board) lostTo(s Step) []Candidate {
	lost := slices.Clone(s.Remove)
	for _, c := range s.Place {
		lost = append(lost, b.candidates(only(c.Cell), b.digits.Without(c.Digit))...)
	}
	return lost
}
