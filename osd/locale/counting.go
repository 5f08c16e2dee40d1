package locale

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
)

// KeepsDigits reports whether a variant's rules count with the numbers, so that no symbols replace them.
func KeepsDigits(v variants.Variant) bool {
	usesValues := func(kind *engine.RuleKind) bool { return !slices.Contains(placeRules, kind) }
	return slices.ContainsFunc(v.RuleKinds(), usesValues)
}
