package variants

import (
	"math"

	"tvsudoku/engine/phrase"
)

type levels = map[int]Level

var (
	usualHardest = levels{4: Easy, 6: Hard, 8: Extreme, 9: Extreme, 12: Expert, 15: Hard, 16: Hard}
	// Clues cannot be read on the largest boards.
	cluedHardest = levels{4: Easy, 6: Hard, 8: Extreme, 9: Extreme, 12: Hard}
	// No 4×4 keeps a king or consecutive numbers apart.
	from6Hardest = levels{6: Hard, 8: Extreme, 9: Extreme, 12: Hard}
)

func entry(name string, title error, family Family, hardest levels, rules ...string) Entry {
	return Entry{Name: name, Title: title, Family: family, Hardest: hardest, Rules: rules}
}

func searched(e Entry) Entry {
	e.Searched = true
	return e
}

var killerRules = []string{"sum", "distinct-cages"}

// All is in the order of the menu.
var All = []Entry{
	searched(entry("classic", phrase.New("Classic"), Alone, usualHardest)),
	searched(entry("diagonal", phrase.New("Diagonal"), Diagonals, usualHardest, "falling-diagonal", "rising-diagonal")),
	searched(Entry{Name: "jigsaw", Title: phrase.New("Jigsaw"), Family: Layouts, Jigsaw: true, Hardest: usualHardest}),
	{
		Name: "killer", Title: phrase.New("Killer"), Family: Cages, Rules: killerRules, BareFrom: Expert,
		Hardest: levels{4: Medium, 6: Hard, 8: Extreme, 9: Extreme, 12: Hard},
	},
	searched(entry("odd-even", phrase.New("Odd-even"), Cells, usualHardest, "odd", "even")),
	searched(entry("greater-than", phrase.New("Greater-than"), Edges,
		levels{4: Medium, 6: Hard, 8: Extreme, 9: Extreme, 12: Expert, 15: Hard, 16: Hard}, "less")),
	{
		Name: "pure-killer", Title: phrase.New("Pure killer"), Rules: killerRules, BareFrom: Easy,
		Easiest: Medium, Hardest: levels{6: Hard, 8: Extreme, 9: Extreme},
	},
	entry("thermo", phrase.New("Thermo"), Lines, cluedHardest, "rising"),
	entry("arrow", phrase.New("Arrow"), Lines, cluedHardest, "arrow"),
	entry("kropki", phrase.New("Kropki"), Edges, cluedHardest, "consecutive", "double"),
	entry("xv", phrase.New("XV"), Edges, cluedHardest, "five", "ten"),
	entry("whispers", phrase.New("Whispers"), Lines, cluedHardest, "whispers"),
	entry("renban", phrase.New("Renban"), Lines, cluedHardest, "renban"),
	entry("sandwich", phrase.New("Sandwich"), Outside,
		levels{4: Easy, 6: Medium, 8: Extreme, 9: Extreme, 12: Hard}, "sandwich"),
	entry("skyscraper", phrase.New("Skyscraper"), Outside, cluedHardest, "skyscraper"),
	entry("frame", phrase.New("Frame"), Outside, cluedHardest, "frame"),
	entry("little-killer", phrase.New("Little killer"), Outside, cluedHardest, "outside-sum"),
	entry("windoku", phrase.New("Windoku"), Everywhere, cluedHardest, "windoku"),
	entry("anti-knight", phrase.New("Anti-knight"), Everywhere, cluedHardest, "anti-knight"),
	entry("anti-king", phrase.New("Anti-king"), Everywhere, from6Hardest, "anti-king"),
	{
		Name: "non-consecutive", Title: phrase.New("Non-consecutive"), Family: Everywhere, Reuses: 15,
		Rules: []string{"non-consecutive"}, Hardest: levels{6: Hard, 8: Extreme, 9: Extreme},
	},
	{
		Name: "twins", Title: phrase.New("Twins"), Family: Layouts, Rules: []string{"equal"}, Grids: twinGrids,
		Hardest: levels{4: Medium, 6: Hard, 8: Extreme, 9: Extreme},
	},
	{
		Name: "samurai", Title: phrase.New("Samurai"), Family: Layouts, Grids: SamuraiGrids,
		Hardest: levels{9: Extreme},
	},
}

// A Place is an engine.Place.
type Place struct{ Row, Column int }

// SamuraiGrids returns four corners, and between them the middle one that shares a box with each.
func SamuraiGrids(size int) []Place {
	step := size - int(math.Sqrt(float64(size)))
	return []Place{{0, 0}, {0, 2 * step}, {step, step}, {2 * step, 0}, {2 * step, 2 * step}}
}

func twinGrids(size int) []Place { return []Place{{0, 0}, {0, size + 1}} }
