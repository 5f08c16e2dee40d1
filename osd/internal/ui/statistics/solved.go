package statistics

import (
	"cmp"
	"context"

	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/play"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/setup/store"
)

// Congratulate shows the end of a game, and counts it unless it was finished before.
func Congratulate(h *host.Host, solved store.Session) {
	menu := &widget.Menu{
		Title:     locale.Congratulate,
		Cards:     widget.Says(solvedInText.Say(locale.Clock(solved.Elapsed), solved.Hints)),
		Items:     []widget.Item{h.Command(host.Generate).OnKey()},
		Note:      anyKeyClosesText,
		Dismissal: widget.ByAnyKey,
		Narrow:    true,
	}
	h.CloseAll()
	h.OpenMenu(menu)
	ctx := h.Context
	files := h.Files
	level := h.Game.Level()
	work := func() (counted, error) { return count(ctx, files, solved, level) }
	hub.Start(h.Hub, hub.GameLane, work, func(c counted, err error) {
		h.Remark(c.notes...)
		switch {
		case err != nil:
			h.Remark(notCountedText.Say(err))
		case c.level != logic.Any:
			menu.Cards[0].Text += " " + bestForText.Say(locale.LevelName(c.level), bestOf(c.tally))
		}
	})
}

type counted struct {
	level logic.Level // Any for a puzzle without exactly one solution, which does not count
	tally store.Tally
	notes []string
}

func count(ctx context.Context, files play.Files, solved store.Session, level logic.Level) (c counted, err error) {
	puzzle := solved.Game.Puzzle()
	c.level = level
	if c.level == logic.Any { // its grade may not have come yet
		c.level, _ = logic.LevelOf(ctx, puzzle)
	}
	if c.level == logic.Any {
		return c, nil
	}
	if !solved.Finished {
		c.notes, err = files.Count(solved, c.level)
	}
	all, readErr := files.Statistics()
	c.tally = all[puzzle.Shape().Kind()][c.level]
	return c, cmp.Or(err, readErr)
}
