package logic

import (
	"fmt"
	"slices"

	"tvsudoku/engine"
)

// An Order says what puzzle to generate.
type Order struct {
	engine.Kind   // its zero value is classic 9×9
	engine.Recipe // with 0 givens, any count is taken
	Level         Level
	Layouts       []*engine.Shape // for a jigsaw to choose from
}

// NoGivens, as an order's count, asks for a puzzle that its rules alone decide.
const NoGivens = -1

// hardest has the highest level that is common enough to be made while someone
// waits, for each of engine.Sizes. Any marks a kind that makes no sense: a
// killer's sums cannot be read on the largest boards.
var hardest = map[engine.Variant][7]Level{
	engine.Standard:    {Easy, Hard, Extreme, Extreme, Expert, Hard, Hard},
	engine.Diagonal:    {Easy, Hard, Extreme, Extreme, Expert, Hard, Hard},
	engine.Jigsaw:      {Easy, Hard, Extreme, Extreme, Expert, Hard, Hard},
	engine.Killer:      {Medium, Hard, Hard, Hard, Hard, Any, Any},
	engine.OddEven:     {Easy, Hard, Extreme, Extreme, Expert, Hard, Hard},
	engine.GreaterThan: {Medium, Hard, Extreme, Extreme, Expert, Hard, Hard},
}

// Levels returns those at which a kind can be generated, Any first. It is empty
// for a kind that cannot be.
func Levels(k engine.Kind) (levels []Level) {
	if i := slices.Index(engine.Sizes(), k.Size); i >= 0 && hardest[k.Variant][i] != Any {
		for level := range hardest[k.Variant][i] + 1 {
			levels = append(levels, level)
		}
	}
	return levels
}

// IsClassic reports whether the order is for classic 9×9.
func (o Order) IsClassic() bool { return o.Kind == engine.Kind{} || o.Kind == engine.Classic().Kind() }

// Check says why an order cannot be met, as far as that is known beforehand.
func (o Order) Check() error {
	switch levels := Levels(o.Kind); {
	case o.IsClassic():
		return nil
	case len(levels) == 0:
		return fmt.Errorf("%[1]s is not made at %[2]d×%[2]d", o.Variant, o.Size)
	case !slices.Contains(levels, o.Level):
		return fmt.Errorf("%[1]s at %[2]d×%[2]d goes up to the level %[3]s", o.Variant, o.Size, slices.Max(levels))
	case o.Givens > o.Size*o.Size || o.Symmetric && o.Givens%2 > o.Size%2:
		return fmt.Errorf("%[1]d×%[1]d cannot have %[2]d givens in that symmetry", o.Size, o.Givens)
	}
	return nil
}
