package fpuzzles

import (
	"slices"
	"strconv"

	"tvsudoku/engine"
)

// A listKey is one whose value is a list of items.
type listKey struct {
	name string
	read func(grid, item) ([]engine.Rule, error)
	// write returns nothing for a rule that is not this key's.
	write func(grid, engine.Rule) []item
}

// switches are the keys that are true or false, and negatives the words of "negative".
var (
	switches = map[string]engine.RuleKind{
		"diagonal-": engine.FallingDiagonal, "diagonal+": engine.RisingDiagonal,
		"nonconsecutive": engine.NonConsecutive,
		"antiknight":     "anti-knight", "antiking": "anti-king", "disjointgroups": "disjoint-groups",
	}
	negatives = map[string]engine.RuleKind{"ratio": "all-black-dots", "xv": "all-xv"}
)

// ignored are the keys that change no puzzle, and fog those that hide a part of it.
var (
	ignored = []string{"solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage"}
	fog     = []string{"fogofwar", "foglight", "triggereffect"}
)

var listKeys = []listKey{
	onCell("odd", engine.Odd), onCell("even", engine.Even), onCell("minimum", "minimum"), onCell("maximum", "maximum"),
	onEachCell("columnindexer", "column-indexer"), onEachCell("rowindexer", "row-indexer"),
	onEachCell("boxindexer", "box-indexer"),
	dot("difference", engine.Consecutive, "difference", 1), dot("ratio", engine.Double, "ratio", 2),
	{"xv", readXV, writeXV},
	{"killercage", readCage, writeCage},
	{"extraregion", readExtraRegion, writeExtraRegion},
	{"quadruple", readQuadruple, writeQuadruple},
	{"clone", readClone, writeClone},
	{"arrow", readArrow, writeArrow},

	{"thermometer", readThermometer, writeThermometer},
	onLines("slowthermometer", "slow-rising", inPieces(1)),
	onLines("palindrome", "palindrome", whole), onLines("betweenline", "between", whole),
	onLines("lockout", "lockout", whole), onLines("renban", "renban", asSet), onLines("nabner", "nabner", asSet),
	onLines("regionsumline", "region-sum", opened), onLines("zipperline", "zipper", whole),
	onLines("entropicline", "entropic", inPieces(2)), onLines("modularline", "modular", inPieces(2)),
	onLines("doublearrow", "double-arrow", whole),
	{"whispers", readWhispers, writeWhispers},

	{"littlekillersum", readLittleKiller, writeLittleKiller},
	beside("sandwichsum", "sandwich"), beside("xsum", "x-sum"), beside("skyscraper", "skyscraper"),

	{"line", readDrawnLine, writeDrawnLine},
	{"cage", readDrawnCage, writeDrawnCage},
	{"text", readLabel(""), writeLabel},
	{"circle", readLabel("○"), nil},
	{"rectangle", readLabel("□"), nil},
}

// ifKind returns some items for a rule of one of some kinds.
func ifKind(r engine.Rule, i item, kinds ...engine.RuleKind) []item {
	if slices.Contains(kinds, r.Kind) {
		return []item{i}
	}
	return nil
}

func valueOf(r engine.Rule) word { return word(strconv.FormatInt(r.Value, 10)) }
