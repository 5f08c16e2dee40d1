package uitest

import (
	"tvsudoku/osd/view"
	"tvsudoku/setup/looks/ani/anitest"
)

// looks visits the import of Sudoku1's preferences, a board with its pictures, and one whose pictures fail.
func looks(start func(line string) *Player, yield func(string, view.View) bool) bool {
	p := start(Puzzle)
	anitest.Write(p.t, p.Folder)
	p.Write("a.magic", "x ;PrefDrag\n1 ;PrefComment\nanimals.ani\n0000ffff ;ColorInput-0BGR\n")
	p.Write("a.ani", "cat")
	const largest = "symbols = animals.ani\nsize = 16"
	return yield("taken over", p.Press("run:import ok").Choose("a.magic").View()) &&
		yield("left out", p.Press("ok").View()) &&
		yield("pad with pictures", p.Press("back back ok").View()) &&
		yield("hint with pictures", p.Press("back run:hint green green").View()) &&
		yield("hidden theme", p.Press("back run:setup to:Theme").View()) &&
		yield("own colours", p.Press("to:Own_colours").View()) &&
		yield("sixteen pictures", p.Press("back").Write("setup.toml", largest).Press("run:generate ok").View()) &&
		yield("no pictures", p.Press("back").Write("setup.toml", "symbols = a.ani").View())
}
