package library

import (
	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
)

// openFinder sets the filter, and jumps to a number.
func (s *listScreen) openFinder() {
	chosen := s.Filter
	target := &counter{number: s.index() + 1, highest: s.Len(), stride: view.PageRows}
	levels := func() []engine.Level { return generator.Levels(variants.ClassicKind) }
	both := func() []bool { return []bool{false, true} }
	s.host.OpenForm(&widget.Form{
		Title: findLongText,
		Fields: []widget.Field{
			target.field(goToNumberText, func() string { return findHelp.Say(target.highest) }),
			widget.Choosing(locale.Level, &chosen.Level, levels, locale.LevelName),
			widget.Choosing(onlyUnsolvedText, &chosen.Unsolved, both, locale.YesOrNo),
		},
		Accept: widget.Do(showText, func() {
			s.host.Filter = chosen
			s.showFrom(s.Contents, min(target.value(), s.Len())-1)
		}),
	})
}
