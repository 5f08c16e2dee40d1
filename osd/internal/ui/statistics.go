package ui

import (
	"time"

	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup/store"
)

// grade finds the level of the present puzzle, if it has one.
func (m *Machine) grade() {
	session, puzzle, ctx := m.session, m.session.Game.Puzzle(), m.Context
	m.level = logic.Any
	start(m, Unordered, func() (logic.Level, error) {
		if _, err := puzzle.Solve(ctx); err != nil {
			return logic.Any, err
		}
		return logic.LevelOf(puzzle), nil
	}, func(level logic.Level, _ error) {
		if m.session == session {
			m.level = level
		}
	})
}

// congratulate stops the clock for good, and counts the game once.
func (m *Machine) congratulate() {
	counts := !m.session.Finished && m.level != logic.Any
	m.session.Finished = true
	session, level, files := *m.session, m.level, m.Files
	screen := &menuScreen{
		title: locale.Congratulate, dismissal: byAnyKey, narrow: true,
		card:  view.Card{Text: locale.SolvedIn.Say(clockFace(session.Elapsed), session.Hints)},
		items: []item{{locale.NewPuzzle, (*Machine).generate}},
		note:  locale.AnyKeyCloses,
	}
	m.closeAll()
	m.open(screen)
	if !counts {
		return
	}
	start(m, GameLane, func() (store.Statistics, error) {
		if err := files.Count(session, level); err != nil {
			return nil, err
		}
		return files.Statistics()
	}, func(all store.Statistics, err error) {
		if err != nil {
			Problems{PuzzleTopic, []string{locale.NotCounted.Say(err)}}.apply(m)
			return
		}
		screen.card.Text += " " + locale.BestFor.Say(locale.LevelName(level), bestOf(all[level]))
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
			m.fail(locale.Statistics, err.Error()+".")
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
