package newgame

import (
	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// sampleSize is small enough for a tile to show a variant's signs.
const sampleSize = 6

// samples has a picture of each variant, once that is made.
type samples map[engine.Variant]*view.Board

func makeSamples(h *host.Host) {
	made := host.Memory[samples](h)
	if *made != nil {
		return
	}
	*made = samples{}
	ctx := h.Context
	for _, variant := range engine.Variants() {
		order := logic.Order{Kind: engine.Kind{Size: sampleSize, Variant: variant}, Symmetric: true, Level: logic.Easy}
		work := func() (engine.Puzzle, error) { return logic.Generate(ctx, order, 1) }
		hub.Start(h.Hub, hub.Unordered, work, func(p engine.Puzzle, err error) {
			if err == nil {
				(*made)[variant] = widget.Thumbnail(engine.NewGame(p), setup.Settings{})
			}
		})
	}
}

func sampleOf(h *host.Host, variant engine.Variant) *view.Board {
	if sample := (*host.Memory[samples](h))[variant]; sample != nil {
		return sample
	}
	return new(widget.EmptyBoard())
}
