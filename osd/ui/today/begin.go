package today

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/setup/store"
)

// begin starts a day's puzzle, or goes on with it.
func begin(h *host.Host, day daily.Date, level engine.Level) {
	files, present := h.Files, h.Match.Present()
	work := func(ctx context.Context) (format.Record, error) {
		// A game that is begun stays the player's, even if the generator now makes another puzzle for that day.
		for _, begun := range files.Shelf().OfDay(day, present) {
			if its, _ := logic.LevelOf(ctx, begun.Game.Puzzle()); its == level {
				return begun.Record, nil
			}
		}
		return daily.Record(ctx, day, level)
	}
	widget.Await(h.Stack, hub.GameQueue, locale.Generating, work, func(r format.Record, err error) {
		if err != nil {
			h.FailWith(locale.TodayLong, err)
			return
		}
		fresh := store.NewSession(r)
		fresh.Day = day.String()
		h.Recall(fresh, h.Continue)
	})
}
