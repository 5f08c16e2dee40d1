package engine

import "tvsudoku/engine/phrase"

// slowRising makes each cell's digit at least the one before.
const slowRising RuleKind = "slow-rising"

func init() {
	definitions[slowRising] = &definition{
		name:    phrase.New("Slow thermo"),
		says:    phrase.New("numbers never fall along a line from a bulb with ≤"),
		fewest:  2,
		ordered: true,
		look:    always(Line, Disc, "≤"),
		parts:   windowsOf(2),
		narrow:  pairing(func(a, b int) bool { return a <= b }),
	}
}
