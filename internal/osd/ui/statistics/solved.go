package statistics

import (
	"cmp"
	"context"

	"tvsudoku/engine/logic"
	"tvsudoku/internal/daily"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/play"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/internal/osd/view"
	"tvsudoku/setup/store"
)

// Congratulate shows the end of a game, and counts it unless it was finished before.
func Congratulate(h *host.Host, solved store.Session) {
	menu := &widget.Menu{
		Title:   locale.Congratulate,
		Cards:   widget.Says(hintsText.Say(solved.Hints)),
		Figures: []view.Figure{{Value: locale.Clock(solved.Elapsed), Label: timeText.Say()}},
		Board:   new(widget.BoardOf(solved.Game, h.Settings.Current())),
		Narrow:  true,
	}
	offerNext(h, menu)
	h.CloseAll()
	h.OpenMenu(menu)

	ctx, files := h.Context, h.Files
	level, today := h.Game.Level(), h.Today()
	work := func() (counted, error) { return count(ctx, files, solved, level, today) }
	hub.Start(h.Hub, hub.GameLane, work, func(c counted, err error) {
		h.Remark(c.notes...)
		switch {
		case err != nil:
			h.Remark(notCountedText.Say(err))
		case c.level != logic.Any:
			c.addTo(menu)
		}
	})
}

// offerNext keeps to the plug-in, where any key closes the message, unless the player has chosen Home.
func offerNext(h *host.Host, menu *widget.Menu) {
	menu.Items = []widget.Item{widget.Do(nextText, h.Command(host.Generate).Run)}
	if !h.Settings.Current().BackLeadsHome {
		menu.Note = anyKeyClosesText
		menu.Dismissal = widget.ByAnyKey
		if len(h.Game.Session().Stalls) > 0 {
			menu.Cards = append(menu.Cards, view.Card{Text: reviewHelp.Say()})
		}
		return
	}
	another, review := h.Command(host.NewGame).OnKey(), h.Command(host.Review).OnKey()
	another.Stays, review.Stays = true, true
	menu.Items = append(menu.Items, another, widget.Do(locale.HomeText, h.GoHome), review, widget.Close)
}

type counted struct {
	level  logic.Level // Any for a puzzle without exactly one solution, which does not count
	tally  store.Tally
	record bool // it has beaten an earlier best
	streak int
	notes  []string
}

func count(
	ctx context.Context, files play.Files, solved store.Session, level logic.Level, today daily.Date,
) (c counted, err error) {
	puzzle := solved.Game.Puzzle()
	c.level = level
	if c.level == logic.Any { // its grade may not have come yet
		c.level, _ = logic.LevelOf(ctx, puzzle)
	}
	if c.level == logic.Any {
		return c, nil
	}
	before, _ := files.Statistics() // Count tells what is wrong with them
	if !solved.Finished && !isReplay(files, solved, c.level) {
		c.notes, err = files.Count(solved, c.level, today)
	}
	all, readErr := files.Statistics()
	days, daysErr := files.Days()
	c.tally = all[puzzle.Shape().Kind()][c.level]
	c.record = c.tally.Best < before[puzzle.Shape().Kind()][c.level].Best
	c.streak, _ = days.Streaks(today)
	return c, cmp.Or(err, readErr, daysErr)
}

// isReplay reports whether it is a day's puzzle that was solved before.
func isReplay(files play.Files, s store.Session, level logic.Level) bool {
	day, err := daily.Parse(s.Day)
	if err != nil {
		return false
	}
	days, _ := files.Days() // Count tells what is wrong with them
	return days.Solved(day, level)
}

func (c counted) addTo(menu *widget.Menu) {
	best := "-"
	if c.tally.Unaided > 0 {
		best = locale.Clock(c.tally.Best)
	}
	menu.Figures = append(menu.Figures, view.Figure{Value: best, Label: bestText.Say()})
	menu.Cards[0].Text = locale.Dotted(locale.LevelName(c.level), menu.Cards[0].Text)
	if c.record {
		menu.Cards = append(menu.Cards, view.Card{Text: recordText.Say()})
	}
	if c.streak > 1 {
		menu.Cards = append(menu.Cards, view.Card{Text: locale.Streak.Say(c.streak)})
	}
}
