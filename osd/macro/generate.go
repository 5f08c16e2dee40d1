package macro

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
)

// A maskBit has Sudoku1's name, and our variant if we make one.
type maskBit struct{ theirs, ours string }

// The bits of GENERE's masks, from the lowest.
var (
	firstMask = []maskBit{
		{"Irregular", "jigsaw"}, {"Little Killer", "little-killer"}, {"Killer", "killer"}, {"<>", "greater-than"},
		{"Odd", "odd-even"}, {"XV", "xv"}, {"Distance", ""}, {"Dot", "kropki"},
		{"Puzzle", ""}, {"Diagonal", "diagonal"}, {"Twin Rel", "twins"}, {"Twin Subs", ""},
		{"Nav Flight", ""}, {"Trio", ""}, {"Extra Region", "windoku"}, {"Outside", ""},
		{"Frame Sum", "frame"}, {"Frame Prod", ""}, {"Killer Prod", ""}, {"Tiled", ""},
		{"Domino", ""}, {"Pencil Mark", ""}, {"Numeral", ""}, {"Odd Pair", ""},
		{"Odd View", ""}, {"Quad", ""}, {"Twin Equal", ""}, {"Twin Zone", ""},
		{"Twin Diff", ""}, {"Digital", ""}, {"Non Consec", "non-consecutive"}, {"Romain", ""},
	}
	secondMask = []maskBit{
		{"Skyscraper", "skyscraper"}, {"Magic Sentence", ""}, {"Kimo", ""}, {"Arrow", "arrow"},
		{"Creasing", "thermo"}, {"Dan", ""}, {"Equality", ""}, {"Wheel", ""},
		{"Pandigital", ""}, {"Navigator", ""}, {"Last Number", ""}, {"Chess", ""},
		{"Triple", ""}, {"Magic Square", ""}, {"Transfer", ""}, {"Don't Touch", "anti-king"},
	}
)

func generate(p *parser) action {
	size := p.boardSize()
	wanted := p.level()
	names := p.variants("VAR1", firstMask)
	if p.peek() == "" {
		p.field()
	} else {
		p.yes() // a puzzle with one solution suits either answer
	}
	p.dropRemark()
	names = append(names, p.variants("VAR2", secondMask)...)
	p.numberOrRemark("VARDEPTH", 0, countLimit)

	order := p.order(size, names, wanted)
	if slices.Contains(names, "twins") {
		p.size = 0
	}
	return func(r *run) error {
		if order.Level != wanted {
			r.note(fmt.Sprintf("%[1]s at %[2]d×%[2]d is made %[3]s, not %[4]s",
				order.Kind.Variant, size, order.Level, wanted))
		}
		puzzle, err := generator.Generate(r.ctx, order, r.Seed)
		if err != nil {
			return err
		}
		r.Seed = r.Seed.Next()
		r.begin(engine.NewGame(puzzle), "")
		return nil
	}
}

func (p *parser) level() engine.Level {
	levels := []engine.Level{engine.Easy, engine.Medium, engine.Hard, engine.Expert}
	if _, err := strconv.Atoi(p.peek()); err == nil {
		return levels[p.number("DIFF", 1, len(levels))-1]
	}
	return levels[p.choice("DIFF", "EASY", "MEDIUM", "DIFFICULT", "TERRIBLE")]
}

// variants reads a mask, and returns our names for its bits.
func (p *parser) variants(name string, bits []maskBit) (names []string) {
	mask := p.mask(name)
	if mask>>len(bits) != 0 {
		p.fail("%s has no bit above %d", name, uint32(1)<<(len(bits)-1))
	}
	for i, meaning := range bits {
		switch bit := uint32(1) << i; {
		case mask&bit == 0:
		case meaning.ours != "":
			names = append(names, meaning.ours)
		default:
			p.fail("%s (%d in %s) cannot be generated", meaning.theirs, bit, name)
		}
	}
	return names
}

// mask reads a sum of bits, as Sudoku1's description writes it. A negative number has the highest bit set.
func (p *parser) mask(name string) (mask uint32) {
	typed := p.field()
	if typed == "" {
		return 0
	}
	for term := range strings.SplitSeq(strings.ToLower(typed), "+") {
		digits, isHex := strings.CutPrefix(strings.TrimSpace(term), "0x")
		base := 10
		if isHex {
			base = 16
		}
		n, err := strconv.ParseInt(digits, base, 64)
		if err != nil || n < math.MinInt32 || n > math.MaxUint32 {
			p.refuse(name, typed, "a sum of the variants' bits")
			return 0
		}
		mask |= uint32(n)
	}
	return mask
}

// order returns an order at the wanted level, or at the nearest that can be made.
func (p *parser) order(size int, names []string, wanted engine.Level) generator.Order {
	if names == nil {
		names = []string{string(variants.Classic)}
	}
	variant, err := variants.Parse(strings.Join(names, variants.Plus))
	if err != nil {
		p.fail("%s: %w", strings.Join(names, variants.Plus), err)
	}
	order := generator.Order{Kind: variants.Kind{Size: size, Variant: variants.Variant(variant)}, Symmetric: true}
	if levels := generator.Levels(order.Kind); levels != nil {
		order.Level = min(wanted, levels[len(levels)-1])
	}
	if err := order.Check(); err != nil {
		p.fail("%w", err)
	}
	return order
}
