package uitest

import (
	"strings"

	"tvsudoku/internal/osd/view"
)

// sticks visits the file browser as sticks come and go, and every export to one.
func sticks(start func(line string) *Player, yield func(string, view.View) bool) bool {
	list := strings.Repeat(Puzzle+" Good\n", 3) + "junk\n55" + Puzzle[2:] + "\n"
	p := start(Puzzle+" Mine").Write("setup.toml", NewLook+"paper")
	holiday, locked := Stick{Label: "HOLIDAY", Folder: "usb0"}, Stick{Folder: "usb1", Options: "ro"}
	const exports = "back back run:export |The whole list| ok ok ok " +
		"run:export |Print as a PDF| right down right down left down right down right down right ok ok ok ok run:import"
	return p.visitAll("run:export |The whole list| ok run:export |Print as a PDF| back run:import", yield) &&
		yield("not mounted", p.Plug(Stick{}).View()) &&
		yield("sticks", p.Write("sudoku-list", list).Plug(holiday, locked).View()) &&
		p.visitAll("down up ok "+exports+" ok", yield) &&
		yield("pulled", p.Plug().View())
}
