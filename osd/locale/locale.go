package locale

import "tvsudoku/remote"

// The board and the number pad.
const (
	PadHelp       Message = "OK puts the number in the cell."
	PadGivenHelp  Message = "This cell is a given, which cannot change."
	NothingToUndo Message = "There is nothing to undo."
	MoreProblems  Message = "… and %d more."
	Solved        Message = "solved"
	ToGo          Message = "%d to go"
	Congratulate  Message = "Congratulations!"
)

var Givens = Plural{"%d given", "%d givens"}

// The commands, in the menu and on a key.
const (
	Commands   Message = "Commands"
	SaveLong   Message = "Save the puzzle"
	UndoLong   Message = "Undo last action"
	Load       Message = "Load"
	Save       Message = "Save"
	Undo       Message = "Undo"
	Mark       Message = "Mark"
	Settings   Message = "Settings"
	Statistics Message = "Statistics"
	Setup      Message = "Setup"
	Menu       Message = "Menu"
	Erase      Message = "Erase"
	Close      Message = "Close"
	Cancel     Message = "Cancel"
	Generating Message = "Generating a puzzle…"
	Checking   Message = "Checking the puzzle…"
)

// The sudoku list.
const (
	ListReading Message = "Reading the list…"
	Delete      Message = "Delete"
	NotSaved    Message = "Not saved"
)

// GameNotSaved takes the error of a failed autosave.
const GameNotSaved Message = "The game goes on, but cannot be resumed: %v."

// Teaching a remote, fitting the picture, and what the keys do.
const (
	TeachLong Message = "Teach a remote"
	FitLong   Message = "Fit the picture"
	KeysLong  Message = "What the keys do"
	EmptyCell Message = "Empty the cell"
)

// KeyNames are the keys as a remote's label would call them. A digit is its own name.
var KeyNames = map[remote.Key]Message{
	remote.Up: "Up", remote.Down: "Down", remote.Left: "Left", remote.Right: "Right", remote.OK: "OK",
	remote.Back: "Back", remote.Menu: Menu, remote.Info: "Info", remote.Erase: Erase,
	remote.PageUp: "Page up", remote.PageDown: "Page down", remote.Power: "Power",
	remote.Red: "Red", remote.Green: "Green", remote.Yellow: "Yellow", remote.Blue: "Blue",
}

// Problems with the remote, each with its remedy.
const (
	RemoteGrabbed = Message(
		"Another program has grabbed %s. Stop Kodi, VDR or the other tvsudoku, or let lircd pass the keys on.")
	NoKeymap = Message(
		"%s receives a remote that it has no keymap for. Load one with “sudo ir-keytable -c -w /lib/udev/rc_keymaps/NAME.toml”.")
)

// The choices after a game.
const (
	Continue   Message = "Continue"
	NextPuzzle Message = "Next puzzle"
)
