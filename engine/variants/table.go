package variants

import (
	"math"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

type levels = map[int]engine.Level

// Short names keep the table readable.
const easy, medium, hard, expert, extreme = engine.Easy, engine.Medium, engine.Hard, engine.Expert, engine.Extreme

var (
	usualHardest = levels{4: easy, 6: hard, 8: extreme, 9: extreme, 12: expert, 15: hard, 16: hard}
	// Clues cannot be read on the largest boards.
	cluedHardest = levels{4: easy, 6: hard, 8: extreme, 9: extreme, 12: hard}
	// No 4×4 keeps a king or consecutive numbers apart.
	from6Hardest = levels{6: hard, 8: extreme, 9: extreme, 12: hard}
)

func entry(name Variant, title phrase.Text, family Family, hardest levels, kinds ...*engine.RuleKind) Entry {
	return Entry{Name: name, Title: title, Family: family, Hardest: hardest, Rules: kinds}
}

func bySearch(e Entry) Entry {
	e.ExtremeBySearch = true
	return e
}

func drawn(m Motif, e Entry) Entry {
	e.Motifs = []Motif{m}
	return e
}

var killerRules = []*engine.RuleKind{rules.Sum, rules.DistinctCages}

// All is in the order of the menu.
var All = []Entry{
	bySearch(entry("classic", phrase.Textf("Classic"), Alone, usualHardest)),
	bySearch(entry("diagonal", phrase.Textf("Diagonal"), Diagonals, usualHardest,
		rules.FallingDiagonal, rules.RisingDiagonal)),
	{
		Name: "jigsaw", Title: phrase.Textf("Jigsaw"), Family: Layouts, Jigsaw: true, Reuses: 7,
		ExtremeBySearch: true, Hardest: usualHardest,
	},
	{
		Name: "killer", Title: phrase.Textf("Killer"), Family: Cages, Rules: killerRules, BareFrom: expert,
		Hardest: levels{4: medium, 6: hard, 8: extreme, 9: extreme, 12: hard},
	},
	bySearch(entry("odd-even", phrase.Textf("Odd-even"), Cells, usualHardest, rules.Odd, rules.Even)),
	bySearch(entry("greater-than", phrase.Textf("Greater-than"), Edges,
		levels{4: medium, 6: hard, 8: extreme, 9: extreme, 12: expert, 15: hard, 16: hard}, rules.Less)),
	{
		Name: "pure-killer", Title: phrase.Textf("Pure killer"), Rules: killerRules, BareFrom: easy,
		Easiest: medium, Hardest: levels{6: hard, 8: extreme, 9: extreme},
	},
	drawn(thermos, entry("thermo", phrase.Textf("Thermo"), Lines, cluedHardest, rules.Rising)),
	drawn(arrows, entry("arrow", phrase.Textf("Arrow"), Lines, cluedHardest, rules.Arrow)),
	drawn(dotChains, entry("kropki", phrase.Textf("Kropki"), Edges, cluedHardest, rules.Consecutive, rules.Double)),
	drawn(xvChains, entry("xv", phrase.Textf("XV"), Edges, cluedHardest, rules.Five, rules.Ten)),
	drawn(whispers, entry("whispers", phrase.Textf("Whispers"), Lines, cluedHardest, rules.Whispers)),
	drawn(renbans, entry("renban", phrase.Textf("Renban"), Lines, cluedHardest, rules.Renban)),
	drawn(regionSums, entry("region-sum", phrase.Textf("Region sum"), Lines, cluedHardest, rules.RegionSum)),
	entry("sandwich", phrase.Textf("Sandwich"), Outside,
		levels{4: easy, 6: medium, 8: extreme, 9: extreme, 12: hard}, rules.Sandwich),
	entry("skyscraper", phrase.Textf("Skyscraper"), Outside, cluedHardest, rules.Skyscraper),
	entry("frame", phrase.Textf("Frame"), Outside, cluedHardest, rules.FrameSum),
	entry("little-killer", phrase.Textf("Little killer"), Outside, cluedHardest, rules.OutsideSum),
	entry("windoku", phrase.Textf("Windoku"), Everywhere, cluedHardest, rules.Windoku),
	entry("anti-knight", phrase.Textf("Anti-knight"), Everywhere, cluedHardest, rules.AntiKnight),
	entry("anti-king", phrase.Textf("Anti-king"), Everywhere, from6Hardest, rules.AntiKing),
	{
		Name: "non-consecutive", Title: phrase.Textf("Non-consecutive"), Family: Everywhere, Reuses: 15,
		Rules: []*engine.RuleKind{rules.NonConsecutive}, Hardest: levels{6: hard, 8: extreme, 9: extreme},
	},
	{
		Name: "twins", Title: phrase.Textf("Twins"), Family: Layouts, Grids: twinGrids,
		Rules: []*engine.RuleKind{rules.Equal}, Hardest: levels{4: medium, 6: hard, 8: extreme, 9: extreme},
	},
	{
		Name: "samurai", Title: phrase.Textf("Samurai"), Family: Layouts, Grids: SamuraiGrids,
		Hardest: levels{9: extreme},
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
