package settings

import (
	"image"
	"slices"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// A group is the rows of the setup menu from one setting up to the next group's first.
// The rows keep their order, which scripts and players rely on.
type group struct {
	title locale.Message
	first string
}

var groups = []group{
	{"New puzzles", "givens_count"},
	{"Marks and possible numbers", "mark_errors"},
	{"Colour keys", "key_red"},
	{"Fonts and transparency", "large_font"},
	{"Language and theme", "language"},
	{"Level, variant and size", "level"},
	{"Playing", "tidy_notes"},
	{"Picture", "backdrop"},
	{"Fewer presses", "start_screen"},
	{"Help and symbols", "show_mistakes"},
}

// OpenGroups offers each group, and the screens for the remote and the picture.
func OpenGroups(h *host.Host) {
	const columns = 3
	var items []widget.Item
	for _, g := range groups {
		items = append(items, widget.Do(g.title, func() { openAt(h, h.Settings.Table.Find(g.first)) }))
	}
	for _, id := range []setup.Command{"keys", "teach", "fit"} {
		items = append(items, widget.Do(h.Command(id).Long, h.Command(id).Run))
	}
	items = append(items, widget.Close)
	var tiles []widget.Tile
	for i, item := range items {
		tiles = append(tiles, item.At(view.Flow(i, columns)))
	}
	h.OpenTiles(&widget.Tiles{
		Title: locale.Settings,
		Grid:  image.Pt(columns, (len(items)+columns-1)/columns),
		Tiles: func() []widget.Tile { return tiles },
	})
}

// A line of the setup menu is a group's heading, or else a row.
type line struct {
	heading locale.Message
	row     int
}

// linesOf returns the menu's lines: the settings under their headings, and then Cancel.
func linesOf(rows []*setup.Setting) (lines []line) {
	for i, setting := range rows {
		if g := slices.IndexFunc(groups, func(g group) bool { return g.first == setting.Key }); g >= 0 {
			lines = append(lines, line{groups[g].title, i})
		}
		lines = append(lines, line{row: i})
	}
	return append(lines, line{row: len(rows)})
}
