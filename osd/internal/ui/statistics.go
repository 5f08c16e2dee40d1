package ui

import (
	"cmp"
	"context"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup/store"
)

// levelOf returns Any for a puzzle without exactly one solution.
func levelOf(ctx context.Context, p engine.Puzzle) logic.Level {
	if _, err := p.Solve(ctx); err != nil {
		return logic.Any
	}
	return logic.LevelOf(p)
}

func (m *Machine) grade() {
	session, puzzle, ctx := m.session, m.session.Game.Puzzle(), m.Context
	m.level = logic.Any
	start(m, Unordered, func() (logic.Level, error) { return levelOf(ctx, puzzle), nil }, func(level logic.Level, _ error) {
		if m.session == session {
			m.level = level
		}
	})
}

// congratulate stops the clock for good, and counts the game once.
func (m *Machine) congratulate() {
	before, files, ctx := *m.session, m.Files, m.Context
	m.session.Finished = true
	screen := &menuScreen{
		title: locale.Congratulate, dismissal: byAnyKey, narrow: true,
		cards: []view.Card{{Text: locale.SolvedIn.Say(clockFace(before.Elapsed), before.Hints)}},
		items: []item{{locale.NewPuzzle, (*Machine).generate}},
		note:  locale.AnyKeyCloses,
	}
	m.closeAll()
	m.open(screen)
	start(m, GameLane, func() (best string, err error) {
		level := levelOf(ctx, before.Game.Puzzle())
		if level == logic.Any {
			return "", nil
		}
		if !before.Finished {
			err = files.Count(before, level)
		}
		all, readErr := files.Statistics()
		return " " + locale.BestFor.Say(locale.LevelName(level), bestOf(all[level])), cmp.Or(err, readErr)
	}, func(best string, err error) {
		if err != nil {
			Problems{PuzzleTopic, []string{locale.NotCounted.Say(err)}}.apply(m)
			return
		}
		screen.cards[0].Text += best
	})
}

func bestOf(t store.Tally) string {
	if t.Unaided == 0 {
		return locale.NoneYet.Say()
	}
	return clockFace(t.Best)
}

func (m *Machine) openStatistics() {
	start(m, GameLane, m.Files.Statistics, func(all store.Statistics, err error) {
		if err != nil {
			m.failWith(locale.Statistics, err)
			return
		}
		screen := &menuScreen{title: locale.Statistics, note: locale.StatisticsHelp, items: []item{{label: locale.Close}}}
		for level := logic.Easy; level <= logic.Extreme; level++ {
			t := all[level]
			row := view.Row{Label: locale.SolvedCount.Say(locale.LevelName(level), t.Solved)}
			if t.Solved > 0 {
				row.Value = locale.BestAndAverage.Say(bestOf(t), clockFace(t.Total/time.Duration(t.Solved)))
			}
			screen.table = append(screen.table, row)
		}
		m.open(screen)
	})
}
