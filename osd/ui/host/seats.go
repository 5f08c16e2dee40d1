package host

import (
	"slices"
	"strconv"
	"strings"

	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// BoardFor returns the board as one seat sees it: with its own cursor, and the others' as Cursors.
func (h *Host) BoardFor(seat *play.Seat, s setup.Settings) view.Board {
	match := seat.Match()
	board := widget.PlayedBoard(match.Board(), seat.Cursor(), s)
	board.Grid = seat.Grid()
	for _, c := range match.Mistakes() {
		board.Cells[c].Tone, board.Cells[c].Incorrect = view.Incorrect, true
	}
	for _, other := range match.Seats() {
		if other != seat {
			board.Cursors = append(board.Cursors, CursorOf(other))
		}
	}
	return board
}

// CursorOf returns a seat's cursor as the others see it.
func CursorOf(seat *play.Seat) view.Cursor {
	return view.Cursor{Cell: seat.Cursor(), Badge: BadgeOf(seat), Name: seat.Name(), Idle: !seat.HasTurn()}
}

// BadgeOf returns a seat's colour and initial. An initial that an earlier seat has too gets the seat's number, or the next free one.
func BadgeOf(seat *play.Seat) view.Badge {
	var taken []string
	for place, other := range seat.Match().Seats() {
		initial := view.Initial(other.Name())
		tag := initial
		for number := place + 1; slices.Contains(taken, tag); number++ {
			tag = strings.TrimRight(initial, "0123456789") + strconv.Itoa(number)
		}
		if other == seat {
			return view.Badge{Colour: seat.Person().Colour, Initial: tag}
		}
		taken = append(taken, tag)
	}
	return view.Badge{Colour: seat.Person().Colour, Initial: view.Initial(seat.Name())}
}
