package newgame

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/play"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// A choice is the kind and the level that are being picked.
type choice struct {
	host   *host.Host
	kind   engine.Kind
	level  logic.Level
	wanted logic.Level // it comes back when a size allows it again

	sample       *view.Board // an empty board; of an earlier kind, until the job is done
	sampleKind   engine.Kind
	cancelSample context.CancelFunc
}

// Open picks the kind and the level, which then hold for every new puzzle.
func Open(h *host.Host) {
	c := &choice{host: h, cancelSample: func() {}}
	c.kind, c.level = play.Feasible(h.Settings.Current().Kind, h.Settings.Current().Level)
	c.keepLevel()
	sizes := func() []int { return play.SizesOf(c.kind.Variant) }
	levels := func() []logic.Level { return logic.Levels(c.kind) }
	h.OpenForm(&widget.Form{
		Title: locale.NewGame,
		Fields: []widget.Field{
			widget.Choosing(variantText, &c.kind.Variant, engine.Variants, locale.VariantName).Then(c.followKind),
			widget.Choosing(sizeText, &c.kind.Size, sizes, locale.SizeName).Then(c.followKind),
			widget.Choosing(locale.Level, &c.level, levels, locale.LevelName).Then(c.keepLevel),
		},
		Accept: widget.Do(locale.Play, c.play),
		Extend: c.show,
	})
	c.followKind()
}

func (c *choice) keepLevel() { c.wanted = c.level }

func (c *choice) followKind() {
	c.kind, c.level = play.Feasible(c.kind, c.wanted)
	if c.kind == c.sampleKind {
		return
	}
	c.cancelSample()
	ctx, cancel := context.WithCancel(c.host.Context)
	kind := c.kind
	c.sampleKind = kind
	c.cancelSample = cancel
	fill := func() (engine.Puzzle, error) { return kind.Fill(ctx, 1, nil) }
	hub.Start(c.host.Hub, hub.Unordered, fill, func(p engine.Puzzle, err error) {
		if err == nil && ctx.Err() == nil {
			c.sample = new(widget.BoardOf(engine.NewDraft(p.Shape(), nil), setup.Settings{}))
		}
		cancel()
	})
}

func (c *choice) show(v *view.View) {
	v.Panel.Note.Text = locale.VariantRules(c.kind)
	if c.sample != nil {
		v.Board = *c.sample
	}
}

func (c *choice) play() {
	d := play.Draft{Values: setup.Settings{Kind: c.kind, Level: c.level}}
	for _, key := range []string{"variant", "size", "level"} {
		d.Changed = append(d.Changed, c.host.Settings.Table.Find(key))
	}
	c.host.Store(d)
	Generate(c.host)
}
