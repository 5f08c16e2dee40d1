// Package statistics has the screens about solved games.
package statistics

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/step"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

func bestOf(t store.Tally) string {
	if t.Unaided == 0 {
		return noneYetText.Say()
	}
	return locale.Clock(t.Best)
}

type screen struct {
	host  *host.Host
	all   store.Statistics
	kinds []engine.Kind
	page  int
}

// Open shows a page for each kind that was played.
func Open(h *host.Host) {
	files := h.Files
	read := func(context.Context) (store.Statistics, error) { return files.Statistics() }
	widget.Await(h.Desk, hub.GameLane, locale.Reading, read, func(all store.Statistics, err error) {
		if err != nil {
			h.FailWith(locale.Statistics, err)
			return
		}
		present := h.Game.Shape().Kind()
		kinds := slices.AppendSeq([]engine.Kind{present}, maps.Keys(all))
		slices.SortFunc(kinds, compareKinds)
		kinds = slices.Compact(kinds)
		h.Open(&screen{h, all, kinds, slices.Index(kinds, present)})
	})
}

func compareKinds(a, b engine.Kind) int {
	return cmp.Or(cmp.Compare(a.Variant, b.Variant), a.Size-b.Size)
}

func (s *screen) Press(p remote.Press) {
	switch _, by := widget.Direction(p.Key); {
	case by != 0:
		s.page = step.Within(s.page, by, len(s.kinds), !p.Repeat)
	case p.Key == remote.OK, p.Key == remote.Back, p.Key == remote.Blue:
		s.host.Close(s)
	}
}

func (s *screen) Show(v *view.View) {
	kind := s.kinds[s.page]
	v.Keys = [4]string{widget.Blue: locale.Close.Say()}
	v.Panel = view.Panel{
		Title:    locale.Statistics.Say(),
		Subtitle: locale.VariantName(kind.Variant) + " " + locale.SizeName(kind.Size),
		Note:     view.Card{Text: statisticsHelp.Say()},
	}
	if len(s.kinds) > 1 {
		v.Panel.Corner = fmt.Sprintf("%d/%d", s.page+1, len(s.kinds))
		v.Panel.Note.Text += " " + otherKindsText.Say()
	}
	for level := logic.Easy; level <= logic.Extreme; level++ {
		t := s.all[kind][level]
		row := view.Row{Label: solvedCountText.Say(locale.LevelName(level), t.Solved)}
		if t.Solved > 0 {
			row.Value = bestAndAverageText.Say(bestOf(t), locale.Clock(t.Total/time.Duration(t.Solved)))
		}
		v.Panel.Rows = append(v.Panel.Rows, row)
	}
	v.Panel.Rows = append(v.Panel.Rows, view.Row{Label: locale.Close.Say(), Focus: true})
}
