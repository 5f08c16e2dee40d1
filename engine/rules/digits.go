package rules

import (
	"math/bits"
	"slices"

	"tvsudoku/engine"
)

// setOf returns the set of a number, which is empty unless that is a digit.
func setOf(n int) engine.DigitSet {
	if n < 1 || n > engine.MaxSize {
		return 0
	}
	return engine.Digit(n).Set()
}

// between returns the digits from one number to another, both included.
func between(lowest, highest int) engine.DigitSet {
	upTo := func(n int) engine.DigitSet { return engine.DigitsUpTo(max(0, min(n, engine.MaxSize))) }
	return upTo(highest) &^ upTo(lowest-1)
}

// digitsWhere returns those up to a size that pass a test.
func digitsWhere(size int, passes func(d int) bool) (digits engine.DigitSet) {
	for d := 1; d <= size; d++ {
		if passes(d) {
			digits |= setOf(d)
		}
	}
	return digits
}

func digitsAmong(values []int64) engine.DigitSet {
	return digitsWhere(engine.MaxSize, func(d int) bool { return slices.Contains(values, int64(d)) })
}

// oddDigits has 1, 3, 5 and so on.
const oddDigits engine.DigitSet = 0x5555

// mirrored turns each digit d into 17-d.
func mirrored(s engine.DigitSet) engine.DigitSet { return engine.DigitSet(bits.Reverse16(uint16(s))) }
