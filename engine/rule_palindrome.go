package engine

import "tvsudoku/engine/phrase"

// palindrome makes a line read the same from both ends.
const palindrome RuleKind = "palindrome"

func init() {
	definitions[palindrome] = &definition{
		name:    phrase.New("Palindrome"),
		says:    phrase.New("a line with P reads the same from both ends"),
		fewest:  2,
		ordered: true,
		look:    lettered("P", 0, NoFigure),
		narrow:  pairing(func(a, b int) bool { return a == b }),
		why:     whyEqual,
		parts: func(_ *Shape, r Rule) (pairs []Rule) {
			for i, c := range r.Cells[:len(r.Cells)/2] {
				pairs = append(pairs, r.on(c, r.Cells[len(r.Cells)-1-i]))
			}
			return pairs
		},
	}
}
