package ui

import (
	"cmp"

	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
)

// congratulate stops the clock for good, and counts the game once.
func (m *Machine) congratulate() {
	before, level, files, ctx := *m.session, m.level, m.Files, m.Context
	m.session.Finished = true
	screen := &menuScreen{
		title: locale.Congratulate, dismissal: byAnyKey, narrow: true,
		cards: []view.Card{{Text: locale.SolvedIn.Say(clockFace(before.Elapsed), before.Hints)}},
		items: []item{{locale.NewPuzzle, (*Machine).generate}},
		note:  locale.AnyKeyCloses,
	}
	m.closeAll()
	m.open(screen)
	var notes []string
	start(m, GameLane, func() (best string, err error) {
		if level == logic.Any { // its grade has not come yet
			level, _ = logic.LevelOf(ctx, before.Game.Puzzle())
		}
		if level == logic.Any {
			return "", nil
		}
		if !before.Finished {
			notes, err = files.Count(before, level)
		}
		all, readErr := files.Statistics()
		return " " + locale.BestFor.Say(locale.LevelName(level), bestOf(all[before.Game.Puzzle().Shape().Kind()][level])), cmp.Or(err, readErr)
	}, func(best string, err error) {
		m.remark(notes)
		if err != nil {
			Problems{PuzzleTopic, []string{locale.NotCounted.Say(err)}}.apply(m)
			return
		}
		screen.cards[0].Text += best
	})
}
