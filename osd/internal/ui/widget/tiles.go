package widget

import (
	"cmp"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// Tiles is a page without a board: rows of large choices, which stays open below
// whatever a choice opens.
type Tiles struct {
	Title  locale.Message
	Corner string
	Cards  []view.Card
	Rows   [][]Tile // none of them empty

	desk  *Desk
	focus gridFocus
}

// A Tile is one choice. Its item's help shows while it has the focus.
type Tile struct {
	Item
	Name    string // a player's own words, in place of the label
	Detail  string
	Colours Colours // while it has the focus; blue closes the page
	Picture *view.Board
}

// OpenTiles puts a page on top.
func (d *Desk) OpenTiles(t *Tiles) {
	t.desk = d
	d.Open(t)
}

func (t *Tiles) Press(p remote.Press) {
	tile := focused(t.Rows, t.focus)
	switch {
	case p.Key == remote.OK && tile.Run != nil:
		tile.Run()
	case p.Key == remote.OK, p.Key == remote.Back, p.Key == remote.Blue:
		t.desk.Close(t)
	case tile.Colours.Has(p.Key):
		tile.Colours.Press(p.Key)
	default:
		t.focus = moved(t.Rows, t.focus, p)
	}
}

func (t *Tiles) Show(v *view.View) {
	tiles := make([][]view.Tile, len(t.Rows))
	for i, row := range t.Rows {
		for _, tile := range row {
			label := cmp.Or(tile.Name, tile.Label.Say())
			tiles[i] = append(tiles[i], view.Tile{Label: label, Detail: tile.Detail, Picture: tile.Picture})
		}
	}
	tiles[t.focus.row][columnOf(t.Rows, t.focus)].Focus = true
	v.Keys = focused(t.Rows, t.focus).Colours.Labels()
	v.Keys[Blue] = locale.Close.Say()
	v.Panel = view.Panel{
		Title:  t.Title.Say(),
		Corner: t.Corner,
		Cards:  t.Cards,
		Tiles:  tiles,
		Note:   view.Card{Text: focused(t.Rows, t.focus).Help.Say()},
		Page:   true,
	}
}
