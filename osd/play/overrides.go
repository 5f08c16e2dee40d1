package play

import (
	"strings"

	"tvsudoku/engine/variants"
	"tvsudoku/osd/locale"
	"tvsudoku/setup"
)

// WhyOverridden says how other settings keep one from having its effect, or returns "".
// The text calls that setting by the given name.
func WhyOverridden(key string, s setup.Settings, name string) string {
	order := OrderOf(s)
	variant, _ := variants.Named(order.Kind.Variant)
	kind := locale.Dotted(locale.VariantName(order.Kind.Variant), locale.SizeName(order.Kind.Size))
	switch {
	case key == "givens_count" && order.Kind != variants.ClassicKind:
		return classicOnlyText.Say(name, kind)
	case key == "symmetric" && variant.IsBareAt(order.Level):
		return noGivensText.Say(name)
	case key == "size" && order.Kind.Size != s.Kind.Size:
		return nearestText.Say(name, kind)
	case key == "level" && order.Level != s.Level:
		return nearestText.Say(name, locale.Dotted(kind, locale.LevelName(order.Level)))
	case key == "symbols" && s.Symbols != setup.Defaults().Symbols && locale.KeepsDigits(order.Kind.Variant):
		return keepsDigitsText.Say(name)
	case strings.HasPrefix(key, "colour_") && !s.OwnColours():
		return overriddenText.Say(name, "own_colours = false")
	case key == "transparency" && s.Backdrop == setup.BackdropPlain,
		key == "premultiplied_alpha" && (s.Backdrop == setup.BackdropPlain || s.Backdrop == setup.BackdropScreen):
		return overriddenText.Say(name, `backdrop = "`+string(s.Backdrop)+`"`)
	}
	return ""
}

// IsOverridden reports whether other settings keep a setting from having its effect.
func IsOverridden(key string, s setup.Settings) bool { return WhyOverridden(key, s, key) != "" }

// overrideRemarks names only the first of the settings that share a reason, as the colours do.
func overrideRemarks(overridden setup.Table, s setup.Settings) (texts []string) {
	told := map[string]bool{}
	for _, setting := range overridden {
		reason := WhyOverridden(setting.Key, s, "")
		if reason != "" && !told[reason] {
			texts = append(texts, WhyOverridden(setting.Key, s, setting.Key))
		}
		told[reason] = true
	}
	return texts
}
