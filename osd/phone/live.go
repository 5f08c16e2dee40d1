package phone

import (
	"tvsudoku/engine"
	"tvsudoku/osd/play"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// forPlayers makes a message one that any phone may send.
type forPlayers struct{}

func (forPlayers) isMessage()  {}
func (forPlayers) fromGuests() {}

// A Feed holds the latest Snapshot until it is read, so a slow phone misses some and delays nobody.
type Feed chan Snapshot

// NewFeed returns an empty feed.
func NewFeed() Feed { return make(Feed, 1) }

// Put never waits, since only the game puts.
func (f Feed) Put(s Snapshot) {
	select {
	case <-f:
	default:
	}
	f <- s
}

// A Snapshot is all that one phone is shown. What it points to is shared, and never changes.
type Snapshot struct {
	Board  *Board // nil without a seat or a puzzle
	Puzzle PuzzleNumber
	Cursor engine.Cell
	People []Person // at this board, in a joint game

	MayJoin bool
	Watches bool       // it has a seat in a race, but no board
	Done    MoveNumber // the board has the phone's moves up to this one
	Refused MoveNumber // the last that came too late for its puzzle or its seat
}

// A Person is one who plays on the board.
type Person struct {
	view.Cursor
	Own bool // it is the phone's seat
}

// A Board is a game as a seat may see it.
type Board struct {
	Cells      []view.Cell
	Solved     bool
	Background *Background
}

// A Background is what lies below the numbers. It changes with the puzzle, the fog, the pen's lines and the settings.
type Background struct {
	Number   int
	Board    view.Board    // only for painting: its shape has what the fog hides
	Seen     *engine.Shape // with only the rules that no fog hides
	Style    view.Style
	Title    string
	Language setup.Language
}

// A PuzzleNumber counts the puzzles that one phone has been shown, from 1.
type PuzzleNumber int

// A MoveNumber counts one phone's moves, from 1.
type MoveNumber int64

// An Action is a kind of Move.
type Action uint8

const (
	Point Action = iota // moves the cursor
	Put
	Undo
	Redo
)

// A Move is made once, however often it arrives. A phone repeats its moves in order until they are taken,
// so one whose number is not above all before it is a repetition.
type Move struct {
	forPlayers
	Number MoveNumber
	Puzzle PuzzleNumber // that it was meant for
	Action Action
	Cells  []engine.Cell // the last is the cursor's
	Tool   play.Tool
	Digit  engine.Digit // Empty erases
}

// A SnapshotRequest asks for the phone's Snapshot once.
type SnapshotRequest struct {
	forPlayers
	Answer chan<- Snapshot // buffered, for one answer
}

// A SeatRequest asks for a seat in the joint game.
type SeatRequest struct {
	forPlayers
	Answer chan<- error // buffered, for one answer
}

// A PeopleRequest asks whom the phone's owner could say they are.
type PeopleRequest struct {
	forPlayers
	Answer chan<- People // buffered, for one answer
}

// People has the household's folder, and those who have a seat. It is empty for a phone without a seat.
type People struct {
	Household store.Household
	Present   []store.Person
	Waiting   []store.Person // for their device, as after a restart
}

// A NameRequest says who has the phone's seat.
type NameRequest struct {
	forPlayers
	Person store.Person
	Answer chan<- error // buffered, for one answer
}
