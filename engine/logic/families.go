package logic

import (
	"math"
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

// A role is what a family is asked for.
type role uint8

const (
	// onScale are Sudoku Explainer's techniques, which decide a rating.
	onScale role = 1 << iota
	// inSieve are those by which the generator picks puzzles.
	inSieve
	// forOldSeeds make the sieve, up to the expert level, that of the first release.
	forOldSeeds
	// inChains may carry a forcing chain on.
	inChains
	// substitutes are patterns that the scale lacks. One takes the place, and the
	// rating, of a step that is rated at least as high as the pattern itself.
	substitutes

	usual = onScale | inSieve
)

// The ratings from which patterns stand in.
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

// families lists them by the lowest rating that each can give.
var families = []family{
	{10, usual, of(LastCell, HiddenSingle), hiddenSingles},
	{ruleSingleRating, usual, of(RuleSingle), ruleSingles},
	{17, usual | inChains, of(DirectPointing, DirectClaiming, Pointing, Claiming), lockedCandidates},
	{20, usual | inChains, of(DirectHiddenPair, HiddenPair), hiddenPairs},
	{23, usual, of(NakedSingle), nakedSingles},
	{ruleRating, usual | inChains, of(RuleStrike, HouseTotal), ruleStrikes},
	{25, usual, of(DirectHiddenTriple, HiddenTriple), hiddenTriples},
	{ruleClaimingRating, usual, of(RuleClaiming), ruleClaims},
	{30, usual | inChains, of(NakedPair), nakedSets(2, rated{NakedPair, 30})},
	{32, usual | inChains, of(XWing), fish(2, engine.RowHouse, rated{XWing, 32})},
	{32, usual | inChains, of(XWing), fish(2, engine.ColumnHouse, rated{XWing, 32})},
	{36, usual, of(NakedTriple), nakedSets(3, rated{NakedTriple, 36})},
	{38, usual, of(Swordfish), fish(3, engine.RowHouse, rated{Swordfish, 38})},
	{38, usual, of(Swordfish), fish(3, engine.ColumnHouse, rated{Swordfish, 38})},
	{40, usual, of(Skyscraper, Kite, TurbotFish, GroupedTurbotFish), strongLinks(2)},
	{42, usual, of(XYWing, XYZWing), wings(2)},
	{45, usual, of(UniqueRectangle, UniqueLoop), ifUnique(uniqueLoops)},
	{50, usual, of(NakedQuad), nakedSets(4, rated{NakedQuad, 50})},
	{52, usual, of(Jellyfish), fish(4, engine.RowHouse, rated{Jellyfish, 52})},
	{52, usual, of(Jellyfish), fish(4, engine.ColumnHouse, rated{Jellyfish, 52})},
	{54, usual, of(HiddenQuad), hiddenSets(4, rated{HiddenQuad, 54}, rated{})},
	{54, usual, of(ThreeStrongLinks), strongLinks(3)},
	{55, forOldSeeds, nil, wWings(55)},
	{55, usual, of(WXYZWing), wings(3)},
	{56, usual, of(BUG), ifUnique(bug)},
	{58, onScale, of(FourStrongLinks), strongLinks(4)},
	{wWingRating, substitutes, of(WWing), wWings(wWingRating)},
	{rectangleRating, substitutes, of(HiddenRectangle), ifUnique(hiddenRectangles)},
	{rectangleRating, substitutes, of(AvoidableRectangle), ifUnique(avoidableRectangles)},
	{62, onScale, of(VWXYZWing), wings(4)},
	{62, onScale, of(AlignedPair), alignedSets(2, rated{AlignedPair, 62})},
	{65, usual, of(XChain), chains(xChains)},
	{65, usual, of(XYChain, RemotePair), chains(xyChains)},
	{66, onScale, of(UVWXYZWing), wings(5)},
	{finnedRating, substitutes, of(FinnedFish, SashimiFish), fishWithFins(finnedFish, nil)},
	{70, usual, of(AlternatingChain, NiceLoop), chains(alternatingChains)},
	{sueDeCoqRating, substitutes, of(SueDeCoq), sueDeCoq},
	{75, onScale, of(TUVWXYZWing), wings(6)},
	{75, onScale, of(AlignedTriple), alignedSets(3, rated{AlignedTriple, 75})},
	{75, substitutes, of(GroupedChain, GroupedLoop), chains(groupedChains)},
	{75, substitutes, of(ALSXZ, ALSXYWing, ALSChain), chains(setChains)},
	{frankenRating, substitutes, of(FrankenFish), fishWithFins(frankenFish, finnedFish)},
	{mutantRating, substitutes, of(MutantFish), fishWithFins(mutantFish, frankenFish)},
	{80, substitutes, of(GroupedChain, GroupedLoop), chains(mixedChains)},
	{templateRating, substitutes, of(Template), eachDigit(templates)},
	{blossomRating, substitutes, of(DeathBlossom), deathBlossoms},
}

func init() {
	// A prover reads the table, so naming one in it would be an initialization cycle.
	families = append(families, family{85, inSieve, nil, forcingChains(dynamicChains)})
}

func ifUnique(find func(*board)) func(*board) {
	return func(b *board) {
		if b.unique {
			find(b)
		}
	}
}

// easiest returns the step with the lowest rating, if there is one up to a limit.
func (b *board) easiest(limit Rating) (best Step, ok bool) {
	b.search(limit, func(s Step) {
		best, ok = s, true
		b.bound = s.Rating
	})
	return best, ok
}

// search passes on the steps that the families of the board's role find up to a limit.
func (b *board) search(limit Rating, found func(Step)) {
	b.searchBy(func(f *family) bool { return f.roles&b.role != 0 }, limit, found)
}

func (b *board) searchBy(isWanted func(*family) bool, limit Rating, found func(Step)) {
	b.bound = min(limit, math.MaxInt32-1) + 1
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
	best, lost := s, b.lostTo(s)
	b.searchBy(func(f *family) bool { return f.roles&substitutes != 0 }, s.Rating, func(pattern Step) {
		if slices.ContainsFunc(b.lostTo(pattern), func(c Candidate) bool { return slices.Contains(lost, c) }) {
			best = pattern
			b.bound = pattern.Rating
		}
	})
	best.Rating = s.Rating
	return best
}

// lostTo returns the candidates that a step strikes out, or pushes from their cell.
func (b *board) lostTo(s Step) []Candidate {
	lost := slices.Clone(s.Remove)
	for _, c := range s.Place {
		lost = append(lost, b.candidates(only(c.Cell), b.digits.Without(c.Digit))...)
	}
	return lost
}
