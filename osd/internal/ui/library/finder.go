package library

import (
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/step"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
)

// openFinder sets the filter, and jumps to a number.
func (s *listScreen) openFinder() {
	chosen := s.filter
	target := &jump{list: s, number: min(s.index()+1, s.Len())}
	levels := func() []logic.Level { return logic.Levels(engine.Classic().Kind()) }
	both := func() []bool { return []bool{false, true} }
	s.host.OpenForm(&widget.Form{
		Title: findLongText,
		Fields: []widget.Field{
			{
				Label: goToNumberText,
				Help:  target.help,
				Value: target.String,
				Step:  target.turn,
				Digit: target.typeDigit,
			},
			widget.Choosing(locale.Level, &chosen.level, levels, locale.LevelName),
			widget.Choosing(onlyUnsolvedText, &chosen.unsolved, both, locale.YesOrNo),
		},
		Accept: widget.Do(showText, func() {
			s.memory.filter = chosen
			s.showFrom(s.Contents, target.number-1)
		}),
	})
}

// A jump is the number of an entry, as it is being chosen.
type jump struct {
	list           *listScreen
	number         int
	typed, repeats int
}

func (j *jump) String() string { return strconv.Itoa(j.number) }
func (j *jump) help() string   { return findHelp.Say(j.list.Len()) }

func (j *jump) set(number int) { j.number = 1 + step.Clamp(number-1, j.list.Len()-1) }

// turn goes by a page, and by ten and a hundred as the key is held.
func (j *jump) turn(by int, held bool) {
	const repeatsToTenfold = 10
	j.repeats++
	if !held {
		j.repeats = 0
	}
	pages := []int{1, 10, 100}[min(2, j.repeats/repeatsToTenfold)]
	j.set(j.number + by*pages*view.PageRows)
	j.typed = 0
}

func (j *jump) typeDigit(n int) {
	if j.typed > j.list.Len() {
		j.typed = 0
	}
	j.typed = 10*j.typed + n
	j.set(j.typed)
}
