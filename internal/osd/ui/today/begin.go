package today

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine/logic"
	"tvsudoku/internal/daily"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/play"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/internal/shelf"
	"tvsudoku/setup/store"
)

// begin starts a day's puzzle, or goes on with it if it is in progress or on the shelf.
func begin(h *host.Host, day daily.Date, level logic.Level) {
	files, present := h.Files, h.Game.Session()
	work := func(ctx context.Context) (shelf.Slot, error) {
		record, err := daily.Record(ctx, day, level)
		if err != nil {
			return shelf.Slot{}, err
		}
		fresh := store.NewSession(record)
		fresh.Day = day.String()
		if continues(&present, &fresh) {
			return shelf.Slot{}, nil
		}
		return cmp.Or(onShelf(ctx, files.Shelf(), &fresh), shelf.Slot{Session: &fresh}), nil
	}
	widget.Await(h.Desk, hub.GameLane, locale.Generating, work, func(slot shelf.Slot, err error) {
		switch {
		case err != nil:
			h.FailWith(locale.TodayLong, err)
		case slot.Session == nil:
			h.CloseAll()
		case slot.ID != "":
			h.Resume(slot)
		default:
			h.Begin(*slot.Session)
		}
	})
}

func continues(game, fresh *store.Session) bool {
	return game != nil && game.Day == fresh.Day && !game.Game.Solved() &&
		slices.Equal(game.Game.Puzzle().Givens(), fresh.Game.Puzzle().Givens())
}

// onShelf reads a few games at a time, since the shelf has no limit.
func onShelf(ctx context.Context, s play.Shelf, fresh *store.Session) shelf.Slot {
	const few = 50
	for from := 0; ctx.Err() == nil; from += few {
		slots, total, _ := s.Shelved(from, few) // what cannot be read cannot be resumed
		if i := slices.IndexFunc(slots, func(slot shelf.Slot) bool { return continues(slot.Session, fresh) }); i >= 0 {
			return slots[i]
		}
		if from+few >= total {
			break
		}
	}
	return shelf.Slot{}
}
