package engine

import (
	"maps"
	"slices"
)

// RegisteredKinds returns every kind of rule that has a definition.
func RegisteredKinds() []RuleKind { return slices.Sorted(maps.Keys(definitions)) }
