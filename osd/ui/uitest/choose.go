package uitest

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// run chooses a command from the menu. From the board, it takes arrows and OK alone.
func (p *Player) run(command string) {
	p.t.Helper()
	isIt := func(row view.Row) bool { return row.Label == LabelOf(setup.Command(command)) }
	if panel := p.View().Panel; panel.Rows != nil || panel.Page {
		p.Press("menu")
	}
	p.openMenu()
	if p.reach(isIt, "") {
		return
	}
	// The rows that end in dots open the sections.
	for section := range 9 {
		passed := 0
		p.Press("left*2").reach(func(row view.Row) bool {
			if strings.HasSuffix(row.Label, "…") {
				passed++
			}
			return passed > section
		}, "")
		if p.reach(isIt, "") {
			return
		}
		p.Press("ok") // Close
	}
	p.t.Fatalf("the menu lacks %s", command)
}

// table has each command as a choice for the colour keys.
var table = ui.Table()

// LabelOf returns a command's row in the menu.
func LabelOf(command setup.Command) string {
	return locale.Translate(table.Find("key_red").Text(setup.Settings{KeyRed: command}))
}

func (p *Player) openMenu() {
	p.t.Helper()
	if p.Match().Joint() {
		p.Press("menu")
		return
	}
	for range 3 { // an OK may close a notice, or put a number that is in hand
		if !p.OnPad() {
			p.Press("ok")
		}
	}
	p.Choose(locale.Menu.Say())
}

// buttons returns the panel's buttons, or in a joint game those of the seat that has pressed the last key.
func (p *Player) buttons(panel view.Panel) [][]view.Button {
	if panel.Seats != nil {
		return panel.Seats[slices.Index(p.Match().Seats(), p.Seat())].Buttons
	}
	return panel.Buttons
}

// OnPad reports whether a button has the focus.
func (p *Player) OnPad() bool {
	return slices.ContainsFunc(slices.Concat(p.View().Panel.Buttons...), func(b view.Button) bool { return b.Focus })
}

// Choose goes to a row, a button or a tile with the arrows, and presses OK.
func (p *Player) Choose(label string) *Player {
	p.t.Helper()
	found := p.reach(func(row view.Row) bool { return row.Label == label }, label)
	if !found {
		p.t.Fatalf("the arrows do not reach %q in %v", label, Words(p.View().Panel))
	}
	return p
}

// focusRow moves the focus to a row, by its English label.
func (p *Player) focusRow(label string) *Player {
	p.t.Helper()
	isThere := func(row view.Row) bool { return row.Focus && row.Label == locale.Translate(label) }
	for _, key := range slices.Concat(slices.Repeat([]string{"down"}, 50), slices.Repeat([]string{"up"}, 50)) {
		if slices.ContainsFunc(p.View().Panel.Rows, isThere) {
			return p
		}
		p.Press(key)
	}
	p.t.Fatalf("there is no row %q", label)
	return p
}

func (p *Player) reach(isRow func(view.Row) bool, label string) bool {
	for range 50 {
		panel := p.View().Panel
		key := cmp.Or(towardsButton(p.buttons(panel), label), towardsTile(panel.Tiles, label), "down")
		if slices.ContainsFunc(panel.Rows, func(row view.Row) bool { return row.Focus && isRow(row) }) {
			key = "ok"
		}
		p.Press(key)
		if key == "ok" {
			return true
		}
	}
	return false
}

func towardsButton(rows [][]view.Button, label string) string {
	isIt := func(b view.Button) bool { return b.Label == label }
	for _, row := range rows {
		at := slices.IndexFunc(row, func(b view.Button) bool { return b.Focus })
		if at >= 0 && isIt(row[at]) {
			return "ok"
		} else if at >= 0 && slices.ContainsFunc(row, isIt) {
			return "right"
		}
	}
	return ""
}

func towardsTile(tiles []view.Tile, label string) string {
	goal := slices.IndexFunc(tiles, func(t view.Tile) bool { return t.Label == label })
	if goal < 0 {
		return ""
	}
	from := tiles[slices.IndexFunc(tiles, func(t view.Tile) bool { return t.Focus })].Place
	switch to := tiles[goal].Place; {
	case to == from:
		return "ok"
	case to.Max.X <= from.Min.X:
		return "left"
	case to.Max.Y <= from.Min.Y:
		return "up"
	case to.Min.X >= from.Max.X && slices.ContainsFunc(tiles, func(t view.Tile) bool {
		return t.Place.Overlaps(from.Add(image.Pt(from.Dx(), 0)))
	}):
		return "right"
	}
	return "down"
}

// Texts returns all that a panel says, from the top.
func Texts(panel view.Panel) []string {
	texts := []string{panel.Title, panel.Corner, panel.Subtitle}
	for _, figure := range panel.Figures {
		texts = append(texts, figure.Value, figure.Label)
	}
	texts = append(texts, textsOf(panel.Lines)...)
	for _, card := range panel.Cards {
		texts = append(texts, card.Label, card.Text)
	}
	for _, seat := range panel.Seats {
		texts = append(texts, seat.Status, seat.Text)
	}
	for _, row := range panel.Rows {
		texts = append(texts, row.Number, row.Label, row.Value)
	}
	for _, button := range slices.Concat(panel.Buttons...) {
		texts = append(texts, button.Label, button.Detail)
	}
	for _, tile := range panel.Tiles {
		texts = append(texts, tile.Label, tile.Figure, tile.Detail)
		texts = append(texts, textsOf(tile.Lines)...)
	}
	return slices.DeleteFunc(append(texts, panel.Note.Text), func(text string) bool { return text == "" })
}

func textsOf(lines []view.Line) (texts []string) {
	for _, line := range lines {
		texts = append(texts, line.Text, line.Value)
	}
	return texts
}

// Words returns those as one line.
func Words(panel view.Panel) string { return strings.Join(Texts(panel), " ") }
