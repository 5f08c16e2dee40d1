package today

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
	"tvsudoku/engine/format"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/setup/store"
)

// begin starts a day's puzzle, or goes on with it.
func begin(h *host.Host, day daily.Date, level engine.Level) {
	work := func(ctx context.Context) (format.Record, error) { return daily.Record(ctx, day, level) }
	widget.Await(h.Stack, hub.Unordered, locale.Generating, work, func(r format.Record, err error) {
		if err != nil {
			h.FailWith(locale.TodayLong, err)
			return
		}
		fresh := store.NewSession(r)
		fresh.Day = day.String()
		h.Recall(fresh, h.Continue)
	})
}
