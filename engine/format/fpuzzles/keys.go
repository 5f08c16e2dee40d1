package fpuzzles

import (
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
)

// A listKey is a key of the document whose value is a list of items, such as "thermometer".
type listKey struct {
	name string
	read func(grid, item) ([]engine.Rule, error)
	// write returns nothing for a rule that is not this key's.
	write func(grid, engine.Rule) []item
}

// switches are the keys that are true or false, and negatives the words of "negative".
var (
	switches = map[string]*engine.RuleKind{
		"diagonal-": rules.FallingDiagonal, "diagonal+": rules.RisingDiagonal,
		"nonconsecutive": rules.NonConsecutive,
		"antiknight":     rules.AntiKnight, "antiking": rules.AntiKing, "disjointgroups": rules.DisjointGroups,
	}
	negatives = map[string]*engine.RuleKind{"ratio": rules.AllBlackDots, "xv": rules.AllXV}
)

var listKeys = []listKey{
	onCell("odd", rules.Odd), onCell("even", rules.Even),
	onCell("minimum", rules.Minimum), onCell("maximum", rules.Maximum),
	onEachCell("columnindexer", rules.ColumnIndexer), onEachCell("rowindexer", rules.RowIndexer),
	onEachCell("boxindexer", rules.BoxIndexer),
	dot("difference", rules.Consecutive, rules.Difference, 1), dot("ratio", rules.Double, rules.Ratio, 2),
	{"xv", readXV, writeXV},
	{"killercage", readCage, writeCage},
	{"extraregion", readExtraRegion, writeExtraRegion},
	{"quadruple", readQuadruple, writeQuadruple},
	{"clone", readClone, writeClone},
	{"arrow", readArrow, writeArrow},

	{"thermometer", readThermometer, writeThermometer},
	onLines("slowthermometer", rules.SlowRising),
	onLines("palindrome", rules.Palindrome), onLines("betweenline", rules.Between),
	onLines("lockout", rules.Lockout),
	onLines("renban", rules.Renban),
	onLines("nabner", rules.Nabner),
	onLines("regionsumline", rules.RegionSum), onLines("zipperline", rules.Zipper),
	onLines("entropicline", rules.Entropic),
	onLines("modularline", rules.Modular),
	onLines("doublearrow", rules.DoubleArrow),
	{"whispers", readWhispers, writeWhispers},

	{"littlekillersum", readLittleKiller, writeLittleKiller},
	rowOrColumnClue("sandwichsum", rules.Sandwich), rowOrColumnClue("xsum", rules.XSum),
	rowOrColumnClue("skyscraper", rules.Skyscraper),
}

// ifKind returns the item in a list if the rule is of one of the kinds, and else nil.
func ifKind(r engine.Rule, i item, kinds ...*engine.RuleKind) []item {
	if slices.Contains(kinds, r.Kind) {
		return []item{i}
	}
	return nil
}

func valueOf(r engine.Rule) word { return word(strconv.FormatInt(r.Value, 10)) }

func keyNamed(name string) listKey {
	return listKeys[slices.IndexFunc(listKeys, func(k listKey) bool { return k.name == name })]
}
