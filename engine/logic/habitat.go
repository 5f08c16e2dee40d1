package logic

import (
	"fmt"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/engine/variants"
)

// A habitat says where a technique can be the easiest step.
type habitat struct {
	lowest, highest Rating
	// lacks, unless nil, says what a kind of puzzle lacks for it, or else nothing.
	lacks func(variants.Kind) string
}

var habitats = map[Technique]habitat{
	LastCell:           {10, 10, nil},
	HiddenSingle:       {12, 15, nil},
	RuleSingle:         {14, 14, clues},
	DirectPointing:     {17, 17, nil},
	DirectClaiming:     {19, 19, fourBoxesInLine},
	DirectHiddenPair:   {20, 20, nil},
	NakedSingle:        {23, 23, nil},
	RuleStrike:         {24, 24, clues},
	DirectHiddenTriple: {25, 25, nil},
	Pointing:           {26, 26, nil},
	HouseTotal:         {27, 31, sums},
	Claiming:           {28, 28, nil},
	RuleClaiming:       {29, 29, clues},
	NakedPair:          {30, 30, nil},
	XWing:              {32, 32, nil},
	HiddenPair:         {34, 34, nil},
	NakedTriple:        {36, 36, nil},
	Swordfish:          {38, 38, nil},
	HiddenTriple:       {40, 40, sizeFrom(7)},
	Skyscraper:         {40, 40, nil},
	Kite:               {41, 41, nil},
	TurbotFish:         {42, 42, nil},
	XYWing:             {42, 42, nil},
	GroupedTurbotFish:  {43, 43, nil},
	XYZWing:            {44, 44, nil},
	UniqueRectangle:    {45, 50, housesAlone},
	UniqueLoop:         {46, 50, housesAlone},
	NakedQuad:          {50, 50, nil},
	Jellyfish:          {52, 52, nil},
	HiddenQuad:         {54, 54, sizeFrom(9)},
	ThreeStrongLinks:   {54, 57, nil},
	WXYZWing:           {55, 56, nil},
	BUG:                {56, 61, housesAlone},
	FourStrongLinks:    {58, 61, nil},
	WWing:              {wWingRating, 74, nil},
	HiddenRectangle:    {rectangleRating, 74, housesAlone},
	AvoidableRectangle: {rectangleRating, 84, housesAlone},
	VWXYZWing:          {62, 64, nil},
	AlignedPair:        {62, 62, nil},
	XChain:             {65, 72, nil},
	XYChain:            {65, 72, nil},
	RemotePair:         {65, 72, nil},
	UVWXYZWing:         {66, 69, nil},
	FinnedFish:         {finnedRating, 84, nil},
	SashimiFish:        {finnedRating, 84, nil},
	AlternatingChain:   {70, 76, nil},
	NiceLoop:           {70, 76, nil},
	SueDeCoq:           {sueDeCoqRating, 84, nil},
	TUVWXYZWing:        {75, 78, nil},
	AlignedTriple:      {75, 75, nil},
	GroupedChain:       {75, 89, nil},
	GroupedLoop:        {75, 89, nil},
	ALSXZ:              {75, 89, nil},
	ALSXYWing:          {75, 89, nil},
	ALSChain:           {75, 89, nil},
	Nishio:             {75, 84, nil},
	FrankenFish:        {frankenRating, 89, nil},
	MutantFish:         {mutantRating, 89, nil},
	Template:           {templateRating, 89, nil},
	CellForcingChain:   {80, 89, nil},
	RegionForcingChain: {80, 89, nil},
	DeathBlossom:       {blossomRating, 89, nil},
	ForcingChain:       {85, 94, nil},
	NestedChain:        {95, trialRating - 1, nil},
	Trial:              {trialRating, trialRating, clues}, // houses alone always yield to a chain
}

var (
	// houseRules only add houses, and peerRules only keep further cells apart.
	houseRules = []*engine.RuleKind{rules.FallingDiagonal, rules.RisingDiagonal, rules.Windoku}
	peerRules  = []*engine.RuleKind{rules.AntiKnight, rules.AntiKing}
)

func hasRulesBeyond(k variants.Kind, known []*engine.RuleKind) bool {
	return slices.ContainsFunc(k.Variant.RuleKinds(), func(r *engine.RuleKind) bool { return !slices.Contains(known, r) })
}

func unless(met bool, lack string) string {
	if met {
		return ""
	}
	return lack
}

func clues(k variants.Kind) string {
	return unless(hasRulesBeyond(k, slices.Concat(houseRules, peerRules)), "a variant with clues, such as killer")
}

func sums(k variants.Kind) string {
	return unless(slices.Contains(k.Variant.RuleKinds(), rules.Sum), "the cages of a killer")
}

func housesAlone(k variants.Kind) string {
	variant, _ := variants.Named(k.Variant)
	return unless(!hasRulesBeyond(k, houseRules) && variant.Grids == nil, "one grid with no rules but houses")
}

// sizeFrom is for a hidden set. In a smaller house, the other cells are a naked set, which is easier.
func sizeFrom(least int) func(variants.Kind) string {
	return func(k variants.Kind) string { return unless(k.Size >= least, fmt.Sprint("a size from ", least)) }
}

// fourBoxesInLine is for direct claiming. With three, the third box points at the same single.
func fourBoxesInLine(k variants.Kind) string {
	const lack = "more than three boxes in a line, as at the size 8 or in a jigsaw"
	return unless(k.Size == 8 || k.Size > 9 || k.Variant != variants.Classic, lack)
}

// checkTechnique says why an order that is sound otherwise cannot have its technique.
func (o Order) checkTechnique() error {
	t, k := o.Technique, o.kind()
	home, known := habitats[t]
	level, top := home.lowest.Level(), slices.Max(Levels(k))
	switch {
	case !known:
		return fmt.Errorf("there is no technique %q", t)
	case home.lacks != nil && home.lacks(k) != "":
		return fmt.Errorf("%s needs %s", t, home.lacks(k))
	case o.Level != engine.Any && o.Level < level:
		return fmt.Errorf("%s starts at the level %s", t, level)
	case top < level:
		const format = "%[1]s starts at the level %[2]s, and %[3]s at %[4]d×%[4]d goes up to %[5]s"
		return fmt.Errorf(format, t, level, k.Variant, k.Size, top)
	}
	return nil
}
