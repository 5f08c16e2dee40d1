package ui

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

func bestOf(t store.Tally) string {
	if t.Unaided == 0 {
		return locale.NoneYet.Say()
	}
	return clockFace(t.Best)
}

// statisticsScreen has a page for each kind that was played.
type statisticsScreen struct {
	all   store.Statistics
	kinds []engine.Kind
	page  int
}

func (m *Machine) openStatistics() {
	files := m.Files
	awaitIn(m, GameLane, locale.Reading, func(context.Context) (store.Statistics, error) { return files.Statistics() }, func(all store.Statistics, err error) {
		if err != nil {
			m.failWith(locale.Statistics, err)
			return
		}
		present := m.session.Game.Puzzle().Shape().Kind()
		kinds := slices.Compact(slices.SortedFunc(slices.Values(append(slices.Collect(maps.Keys(all)), present)), func(a, b engine.Kind) int {
			return cmp.Or(cmp.Compare(a.Variant, b.Variant), a.Size-b.Size)
		}))
		m.open(&statisticsScreen{all, kinds, slices.Index(kinds, present)})
	})
}

func (s *statisticsScreen) press(m *Machine, p remote.Press) {
	if _, by := direction(p.Key); by != 0 {
		s.page = stepWithin(s.page, by, len(s.kinds), !p.Repeat)
	} else if p.Key == remote.OK || p.Key == remote.Back || p.Key == remote.Blue {
		m.close(s)
	}
}

func (s *statisticsScreen) show(_ *Machine, v *view.View) {
	kind := s.kinds[s.page]
	v.Keys = [4]string{3: locale.Close.Say()}
	v.Panel = view.Panel{
		Title: locale.Statistics.Say(), Subtitle: locale.VariantName(kind.Variant) + " " + locale.SizeName(kind.Size),
		Note: view.Card{Text: locale.StatisticsHelp.Say()},
	}
	if len(s.kinds) > 1 {
		v.Panel.Corner = fmt.Sprintf("%d/%d", s.page+1, len(s.kinds))
		v.Panel.Note.Text += " " + locale.OtherKinds.Say()
	}
	for level := logic.Easy; level <= logic.Extreme; level++ {
		t := s.all[kind][level]
		row := view.Row{Label: locale.SolvedCount.Say(locale.LevelName(level), t.Solved)}
		if t.Solved > 0 {
			row.Value = locale.BestAndAverage.Say(bestOf(t), clockFace(t.Total/time.Duration(t.Solved)))
		}
		v.Panel.Rows = append(v.Panel.Rows, row)
	}
	v.Panel.Rows = append(v.Panel.Rows, view.Row{Label: locale.Close.Say(), Focus: true})
}
