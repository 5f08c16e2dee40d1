package library

import (
	"context"
	"maps"
	"slices"

	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/view"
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
			level, known := grades[s.Key(s.sifted)]
			if !known {
				return
			}
			if level != s.level {
				continue
			}
		}
		if !s.unsolved || !s.Solved(s.sifted) {
			s.shown = append(s.shown, s.sifted)
		}
	}
}

// ungraded returns the visible rows, and then those that the filter waits for.
// Nothing else is graded, so a long list costs no more than a short one.
func (s *listScreen) ungraded() []int {
	isKnown := func(i int) bool {
		_, known := s.memory.grades[s.Key(i)]
		return known
	}
	from := min(int(s.focus)/view.PageRows*view.PageRows, len(s.shown))
	visible := s.shown[from:min(from+view.PageRows, len(s.shown))]
	wanted := slices.DeleteFunc(slices.Clone(visible), isKnown)
	for i := s.sifted; i < s.Len() && len(wanted) < gradingBatch; i++ {
		if !isKnown(i) {
			wanted = append(wanted, i)
		}
	}
	return wanted
}

func (s *listScreen) grade() {
	wanted := s.ungraded()
	if s.grading || len(wanted) == 0 || s.ctx.Err() != nil {
		return
	}
	s.grading = true
	ctx := s.ctx
	contents := s.Contents
	work := func() (map[store.Key]logic.Level, error) { return gradeAll(ctx, contents, wanted), ctx.Err() }
	hub.Start(s.host.Hub, hub.Unordered, work, func(grades map[store.Key]logic.Level, err error) {
		s.grading = false
		if err == nil {
			maps.Copy(s.memory.grades, grades)
			s.update()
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
