package ui

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup/store"
)

// gradingBatch is how many puzzles one job grades, before the visible rows get their turn again.
const gradingBatch = 64

// A filter says which of the list's entries show.
type filter struct {
	level    logic.Level
	unsolved bool
}

// A selection is the entries that pass a filter. It grows as their grades come in.
type selection struct {
	store.Contents
	filter
	shown  []int // indexes in the contents
	sifted int   // how many of those have been looked at
}

// sift goes on as far as the grades reach.
func (s *selection) sift(grades map[store.Key]logic.Level) {
	for ; s.sifted < s.Len(); s.sifted++ {
		if s.level != logic.Any {
			if level, known := grades[s.Key(s.sifted)]; !known {
				return
			} else if level != s.level {
				continue
			}
		}
		if !s.unsolved || !s.Solved(s.sifted) {
			s.shown = append(s.shown, s.sifted)
		}
	}
}

// grade starts on the visible rows, or else on those that the filter waits for.
// Nothing else is graded, so a long list costs no more than a short one.
func (s *listScreen) grade(m *Machine) {
	page := int(s.focus) / view.PageRows * view.PageRows
	isKnown := func(i int) bool { _, known := m.grades[s.Key(i)]; return known }
	wanted := slices.DeleteFunc(slices.Clone(s.shown[min(page, len(s.shown)):min(page+view.PageRows, len(s.shown))]), isKnown)
	for i := s.sifted; i < s.Len() && len(wanted) < gradingBatch; i++ {
		if !isKnown(i) {
			wanted = append(wanted, i)
		}
	}
	if s.grading || len(wanted) == 0 || s.ctx.Err() != nil {
		return
	}
	s.grading = true
	ctx, contents := s.ctx, s.Contents
	start(m, Unordered, func() (map[store.Key]logic.Level, error) { return gradeAll(ctx, contents, wanted), ctx.Err() }, func(grades map[store.Key]logic.Level, err error) {
		if s.grading = false; err == nil {
			maps.Copy(m.grades, grades)
			s.update(m)
		}
	})
}

func gradeAll(ctx context.Context, contents store.Contents, wanted []int) map[store.Key]logic.Level {
	grades := map[store.Key]logic.Level{}
	for _, i := range wanted {
		level := logic.Any // of a faulty one
		if e := contents.Entry(i); e.Err == nil {
			level, _ = logic.LevelOf(ctx, e.Game.Puzzle())
		}
		grades[contents.Key(i)] = level
	}
	return grades
}

func allLevels() []logic.Level { return logic.Levels(engine.Classic().Kind()) }

// openFinder sets the filter, and jumps to a number.
func (s *listScreen) openFinder(m *Machine) {
	chosen, number, typed, repeats := s.filter, s.index()+1, 0, 0
	number = min(number, s.Len())
	form := &formScreen{title: locale.FindLong, accept: item{locale.Show, func(m *Machine) {
		m.listFilter = chosen
		s.showFrom(m, s.Contents, number-1)
	}}}
	form.fields = []formField{
		{
			label: locale.GoToNumber, value: func() string { return strconv.Itoa(number) },
			step: func(by int, held bool) {
				const repeatsToTenfold = 10
				if repeats++; !held {
					repeats = 0
				}
				stride := view.PageRows * []int{1, 10, 100}[min(2, repeats/repeatsToTenfold)]
				number, typed = 1+clamp(number-1+by*stride, s.Len()-1), 0
			},
			digit: func(n int) {
				if typed > s.Len() {
					typed = 0
				}
				typed = 10*typed + n
				number = 1 + clamp(typed-1, s.Len()-1)
			},
		},
		choosing(locale.Level, &chosen.level, allLevels, locale.LevelName),
		choosing(locale.OnlyUnsolved, &chosen.unsolved, func() []bool { return []bool{false, true} }, locale.YesOrNo),
	}
	form.extend = func(v *view.View) {
		if form.focus == 0 {
			v.Panel.Note.Text = locale.FindHelp.Say(s.Len())
		}
	}
	m.open(form)
}
