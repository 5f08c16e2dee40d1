package locale

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/internal/variants"
)

// Sizes and variants.
const (
	NewGame   Message = "New game"
	RulesLong Message = "The rules of this puzzle"

	mixed      Message = "Mixed"
	boxRule    Message = "Each row, column and box holds 1 to %d."
	jigsawRule Message = "Each row, column and outlined region holds 1 to %d."
)

// VariantName returns a variant as a title.
func VariantName(v engine.Variant) string {
	if e, ok := variants.Named(v); ok {
		return sayError(e.Title)
	}
	return mixed.Say()
}

// SizeName returns a size as 9×9.
func SizeName(size int) string { return fmt.Sprintf("%d×%d", size, size) }

// KindName leaves out what is usual, so it is empty for classic 9×9.
func KindName(k engine.Kind) string {
	var parts []string
	if k.Variant != engine.Standard {
		parts = append(parts, VariantName(k.Variant))
	}
	if k.Size != engine.Classic().Size() {
		parts = append(parts, SizeName(k.Size))
	}
	return strings.Join(parts, " ")
}

// Rules says each of a shape's rules in a line.
func Rules(shape *engine.Shape) []string {
	return rules(shape.Size(), shape.Jigsaw(), shape.RuleKinds())
}

// VariantRules says those of a kind that is generated.
func VariantRules(k engine.Kind) string {
	return strings.Join(rules(k.Size, k.Variant == engine.Jigsaw, k.Variant.RuleKinds()), " ")
}

func rules(size int, jigsaw bool, kinds []engine.RuleKind) []string {
	lines := []string{boxRule.Say(size)}
	if jigsaw {
		lines[0] = jigsawRule.Say(size)
	}
	for _, kind := range kinds {
		if line := Sentence(kind.Says()); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
