package variants

import (
	"math"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

type levels = map[int]engine.Level

var (
	usualHardest = levels{4: engine.Easy, 6: engine.Hard, 8: engine.Extreme, 9: engine.Extreme, 12: engine.Expert, 15: engine.Hard, 16: engine.Hard}
	// Clues cannot be read on the largest boards.
	cluedHardest = levels{4: engine.Easy, 6: engine.Hard, 8: engine.Extreme, 9: engine.Extreme, 12: engine.Hard}
	// No 4×4 keeps a king or consecutive numbers apart.
	from6Hardest = levels{6: engine.Hard, 8: engine.Extreme, 9: engine.Extreme, 12: engine.Hard}
)

func entry(name Variant, title phrase.Text, family Family, hardest levels, kinds ...*engine.RuleKind) Entry {
	return Entry{Name: name, Title: title, Family: family, Hardest: hardest, Rules: kinds}
}

func bySearch(e Entry) Entry {
	e.ExtremeBySearch = true
	return e
}

var killerRules = []*engine.RuleKind{rules.Sum, rules.DistinctCages}

// All is in the order of the menu.
var All = []Entry{
	bySearch(entry("classic", phrase.Textf("Classic"), Alone, usualHardest)),
	bySearch(entry("diagonal", phrase.Textf("Diagonal"), Diagonals, usualHardest, rules.FallingDiagonal, rules.RisingDiagonal)),
	{Name: "jigsaw", Title: phrase.Textf("Jigsaw"), Family: Layouts, Jigsaw: true, ExtremeBySearch: true, Hardest: usualHardest},
	{
		Name: "killer", Title: phrase.Textf("Killer"), Family: Cages, Rules: killerRules, BareFrom: engine.Expert,
		Hardest: levels{4: engine.Medium, 6: engine.Hard, 8: engine.Extreme, 9: engine.Extreme, 12: engine.Hard},
	},
	bySearch(entry("odd-even", phrase.Textf("Odd-even"), Cells, usualHardest, rules.Odd, rules.Even)),
	bySearch(entry("greater-than", phrase.Textf("Greater-than"), Edges,
		levels{4: engine.Medium, 6: engine.Hard, 8: engine.Extreme, 9: engine.Extreme, 12: engine.Expert, 15: engine.Hard, 16: engine.Hard}, rules.Less)),
	{
		Name: "pure-killer", Title: phrase.Textf("Pure killer"), Rules: killerRules, BareFrom: engine.Easy,
		Easiest: engine.Medium, Hardest: levels{6: engine.Hard, 8: engine.Extreme, 9: engine.Extreme},
	},
	entry("thermo", phrase.Textf("Thermo"), Lines, cluedHardest, rules.Rising),
	entry("arrow", phrase.Textf("Arrow"), Lines, cluedHardest, rules.Arrow),
	entry("kropki", phrase.Textf("Kropki"), Edges, cluedHardest, rules.Consecutive, rules.Double),
	entry("xv", phrase.Textf("XV"), Edges, cluedHardest, rules.Five, rules.Ten),
	entry("whispers", phrase.Textf("Whispers"), Lines, cluedHardest, rules.Whispers),
	entry("renban", phrase.Textf("Renban"), Lines, cluedHardest, rules.Renban),
	entry("sandwich", phrase.Textf("Sandwich"), Outside,
		levels{4: engine.Easy, 6: engine.Medium, 8: engine.Extreme, 9: engine.Extreme, 12: engine.Hard}, rules.Sandwich),
	entry("skyscraper", phrase.Textf("Skyscraper"), Outside, cluedHardest, rules.Skyscraper),
	entry("frame", phrase.Textf("Frame"), Outside, cluedHardest, rules.FrameSum),
	entry("little-killer", phrase.Textf("Little killer"), Outside, cluedHardest, rules.OutsideSum),
	entry("windoku", phrase.Textf("Windoku"), Everywhere, cluedHardest, rules.Windoku),
	entry("anti-knight", phrase.Textf("Anti-knight"), Everywhere, cluedHardest, rules.AntiKnight),
	entry("anti-king", phrase.Textf("Anti-king"), Everywhere, from6Hardest, rules.AntiKing),
	{
		Name: "non-consecutive", Title: phrase.Textf("Non-consecutive"), Family: Everywhere, Reuses: 15,
		Rules: []*engine.RuleKind{rules.NonConsecutive}, Hardest: levels{6: engine.Hard, 8: engine.Extreme, 9: engine.Extreme},
	},
	{
		Name: "twins", Title: phrase.Textf("Twins"), Family: Layouts, Rules: []*engine.RuleKind{rules.Equal}, Grids: twinGrids,
		Hardest: levels{4: engine.Medium, 6: engine.Hard, 8: engine.Extreme, 9: engine.Extreme},
	},
	{
		Name: "samurai", Title: phrase.Textf("Samurai"), Family: Layouts, Grids: SamuraiGrids,
		Hardest: levels{9: engine.Extreme},
	},
}

// SamuraiGrids returns four corners, and between them the middle one that shares a box with each.
func SamuraiGrids(size int) []engine.Place {
	step := size - int(math.Sqrt(float64(size)))
	return []engine.Place{
		{}, {Column: 2 * step}, {Row: step, Column: step}, {Row: 2 * step}, {Row: 2 * step, Column: 2 * step},
	}
}

func twinGrids(size int) []engine.Place { return []engine.Place{{}, {Column: size + 1}} }
