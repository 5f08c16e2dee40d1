package logic

import (
	"cmp"
	"fmt"
	"slices"

	"tvsudoku/engine"
)

// An Order says what puzzle to generate. The zero value is classic 9×9, of any
// level and with any count of givens.
type Order struct {
	Kind      engine.Kind
	Level     Level
	Givens    int             // exactly that many, or NoGivens; 0 is any count
	Symmetric bool            // the givens' cells look the same after a half turn
	Layouts   []*engine.Shape // for a jigsaw to choose from
}

// NoGivens, as an order's count, asks for a puzzle that its rules alone decide.
const NoGivens = -1

// hardest has, by size, the highest level that is common enough to be made while
// someone waits. A killer's sums cannot be read on the largest boards.
var (
	usualHardest = map[int]Level{4: Easy, 6: Hard, 8: Extreme, 9: Extreme, 12: Expert, 15: Hard, 16: Hard}
	hardest      = map[engine.Variant]map[int]Level{
		engine.Standard: usualHardest, engine.Diagonal: usualHardest, engine.Jigsaw: usualHardest, engine.OddEven: usualHardest,
		engine.Killer:      {4: Medium, 6: Hard, 8: Hard, 9: Hard, 12: Hard},
		engine.GreaterThan: {4: Medium, 6: Hard, 8: Extreme, 9: Extreme, 12: Expert, 15: Hard, 16: Hard},
	}
)

// Levels returns those at which a kind can be generated, Any first. It is empty
// for a kind that cannot be.
func Levels(k engine.Kind) (levels []Level) {
	if top, offered := hardest[k.Variant][k.Size]; offered {
		for level := range top + 1 {
			levels = append(levels, level)
		}
	}
	return levels
}

func (o Order) kind() engine.Kind { return cmp.Or(o.Kind, engine.Classic().Kind()) }

func (o Order) recipe() engine.Recipe { return engine.Recipe{Givens: o.Givens, Symmetric: o.Symmetric} }

// Check says why an order cannot be met, as far as that is known beforehand.
func (o Order) Check() error {
	switch k, levels := o.kind(), Levels(o.kind()); {
	case len(levels) == 0:
		return fmt.Errorf("%[1]s is not made at %[2]d×%[2]d", k.Variant, k.Size)
	case !slices.Contains(levels, o.Level):
		return fmt.Errorf("%[1]s at %[2]d×%[2]d goes up to the level %[3]s", k.Variant, k.Size, slices.Max(levels))
	case o.Givens > k.Size*k.Size || o.Symmetric && o.Givens%2 > k.Size%2:
		return fmt.Errorf("%[1]d×%[1]d cannot have %[2]d givens in that symmetry", k.Size, o.Givens)
	}
	return nil
}
