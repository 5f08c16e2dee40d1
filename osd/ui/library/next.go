package library

import (
	"context"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/setup/store"
)

// Next follows a solved game: with the list's next unsolved entry if it came from there, or else with a new puzzle.
func Next(h *host.Host) {
	solved := h.Match.Session()
	if !solved.FromList || solved.Origin == nil {
		h.Command(host.Generate).Run()
		return
	}
	files, list := h.Files, h.List()
	read := func(context.Context) (store.Progress, error) { return files.Shelf().Progress(nil) }
	widget.Await(h.Stack, hub.GameQueue, locale.Reading, read, func(progress store.Progress, _ error) {
		progress.Solved.Add(store.IDOf(solved.Game.Puzzle())) // even if the disk could not take that
		find := func(ctx context.Context) (*store.Entry, error) {
			contents, err := list().Read()
			return nextUnsolved(ctx, contents, *solved.Origin, progress.Solved), err
		}
		widget.Await(h.Stack, hub.ListQueue, locale.ListReading, find, func(next *store.Entry, err error) {
			switch {
			case err != nil:
				h.FailWith(notLoadedText, err)
			case next == nil:
				h.Command(host.Generate).Run()
				h.Notify(allSolvedText.Say())
			default:
				h.Recall(next.Session(), h.Continue)
			}
		})
	})
}

// nextUnsolved wraps round the end of the list, and skips entries that cannot be played.
func nextUnsolved(ctx context.Context, contents store.Contents, last store.Entry, solved store.PuzzleSet) *store.Entry {
	first := contents.After(last)
	for n := 0; n < contents.Len() && ctx.Err() == nil; n++ {
		i := (first + n) % contents.Len()
		if contents.Solved(i, solved) {
			continue
		}
		if e := contents.Entry(i); e.Err == nil && e.Playable(e.Check(ctx)) {
			return &e
		}
	}
	return nil
}
