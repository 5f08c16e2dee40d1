package newgame

import (
	"cmp"
	"image"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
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
	form   *widget.Form
	kind   engine.Kind
	level  logic.Level
	wanted logic.Level // it comes back when a size allows it again
}

// Open picks the kind and the level, which then hold for every new puzzle.
func Open(h *host.Host) {
	settings := h.Settings.Current()
	c := &choice{host: h, kind: settings.Kind, wanted: cmp.Or(settings.Level, logic.Medium)}
	c.followKind()
	c.form = &widget.Form{
		Title: locale.NewGame,
		Fields: []widget.Field{
			widget.Choosing("", &c.level, c.levels, locale.LevelName).Then(c.keepLevel),
			widget.Choosing("", &c.kind.Variant, engine.Variants, locale.VariantName).Then(c.followKind),
			widget.Choosing("", &c.kind.Size, c.sizes, locale.SizeName).Then(c.followKind),
		},
		Accept: widget.Do(locale.Play, c.play),
		Extend: c.show,
	}
	h.OpenForm(c.form)
	makeSamples(h)
}

func levelsOf(kind engine.Kind) []logic.Level {
	return slices.DeleteFunc(logic.Levels(kind), func(l logic.Level) bool { return l == logic.Any })
}

func (c *choice) levels() []logic.Level { return levelsOf(c.kind) }
func (c *choice) sizes() []int          { return play.SizesOf(c.kind.Variant) }
func (c *choice) keepLevel()            { c.wanted = c.level }
func (c *choice) followKind()           { c.kind, c.level = play.Feasible(c.kind, c.wanted) }

func (c *choice) play() {
	c.host.StoreOnly(setup.Settings{Kind: c.kind, Level: c.level}, "variant", "size", "level")
	Generate(c.host)
}

// The page's rows lie in these places, in the order of the form.
var (
	grid   = image.Pt(420, 15)
	places = []image.Rectangle{
		image.Rect(0, 0, grid.X, 2), image.Rect(0, 2, grid.X, 11),
		image.Rect(0, 11, grid.X, 13), image.Rect(0, 13, grid.X, 15),
	}
)

// variantsShown is how many a row has room for.
const variantsShown = 6

// show puts the form's fields side by side, as tiles.
func (c *choice) show(v *view.View) {
	all := engine.Variants()
	first := widget.Around(slices.Index(all, c.kind.Variant), len(all), variantsShown)
	shown := all[first:min(len(all), first+variantsShown)]
	variants := tilesOf(shown, shown, c.kind.Variant, locale.VariantName)
	for i, variant := range shown {
		variants[i].Picture = sampleOf(c.host, variant)
	}
	rows := [][]view.Tile{
		tilesOf(levelsOf(engine.Classic().Kind()), c.levels(), c.level, locale.LevelName),
		variants,
		tilesOf(engine.Sizes(), c.sizes(), c.kind.Size, locale.SizeName),
		{{Label: locale.Cancel.Say(), Focus: c.form.Focus() == len(c.form.Fields)}},
	}
	v.Panel.Rows = nil
	v.Panel.Page = true
	v.Panel.Grid = grid
	v.Panel.Note.Text = locale.VariantRules(c.kind)
	for i, row := range rows {
		for j, tile := range row {
			tile.Place = view.Spread(places[i], j, len(row))
			tile.Focus = tile.Focus || tile.Chosen && i == c.form.Focus()
			v.Panel.Tiles = append(v.Panel.Tiles, tile)
		}
	}
}

func tilesOf[T comparable](all, offered []T, chosen T, name func(T) string) (tiles []view.Tile) {
	for _, one := range all {
		tiles = append(tiles, view.Tile{Label: name(one), Chosen: one == chosen, Dim: !slices.Contains(offered, one)})
	}
	return tiles
}
