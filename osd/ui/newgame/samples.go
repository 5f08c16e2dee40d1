package newgame

import (
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
	"tvsudoku/osd/play"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/example"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// sampleSize is small enough for a tile to show a variant's signs.
const sampleSize = 6

func makeSamples(h *host.Host) {
	if h.Samples != nil {
		return
	}
	h.Samples = map[variants.Variant]*view.Board{}
	ctx := h.Context
	for _, variant := range variants.Names() {
		work := func() (*view.Board, error) { return sample(ctx, variant) }
		hub.Start(h.Hub, hub.Unordered, work, func(picture *view.Board, _ error) { h.Samples[variant] = picture })
	}
}

// sample makes a variant's thumbnail. A rule without drawings gets an example of what it forbids.
func sample(ctx context.Context, variant variants.Variant) (*view.Board, error) {
	order := generator.Order{Kind: variants.Kind{Size: sampleSize, Variant: variant}, Symmetric: true}
	if e, _ := variants.Named(variant); e.Grids != nil {
		order.Kind.Size = slices.Min(engine.Sizes())
	}
	order.Kind, order.Level = play.Feasible(order.Kind, engine.Easy)
	p, err := generator.Generate(ctx, order, 1)
	if err != nil {
		return nil, err
	}
	if kinds := p.Shape().RuleKinds(); len(kinds) > 0 && len(p.Shape().Decorations()) == 0 {
		return example.Of(p.Shape(), kinds[0]), nil
	}
	return widget.Thumbnail(engine.NewGame(p), setup.Settings{}), nil
}

func sampleOf(h *host.Host, variant variants.Variant) *view.Board {
	if sample := h.Samples[variant]; sample != nil {
		return sample
	}
	return new(widget.EmptyBoard())
}
