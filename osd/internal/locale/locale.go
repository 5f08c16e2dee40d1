// Package locale holds the wording of the screens.
package locale

import "fmt"

// A Message is a text for the player, with fmt's verbs for what varies.
type Message string

// Say returns the message with its values filled in.
func (m Message) Say(values ...any) string { return fmt.Sprintf(string(m), values...) }

// The board and the number pad.
const (
	Sudoku        Message = "Sudoku"
	GivensCount   Message = "%d givens"
	DigitsLeft    Message = "%d left"
	PossibleHere  Message = "Possible here: %s"
	OpenPadHelp   Message = "OK opens the number pad and the menu."
	PadHelp       Message = "OK puts the number in the cell."
	PadGivenHelp  Message = "This cell is a given, which cannot change."
	NothingToUndo Message = "There is nothing to undo."
	NothingToRedo Message = "There is nothing to redo."
	WasReset      Message = "The puzzle is reset. Undo brings your numbers back."
	MoreProblems  Message = "… and %d more."
	Congratulate  Message = "Congratulations!"
	SolvedIn      Message = "You solved the puzzle in %s."
	AnyKeyCloses  Message = "Any other key goes back to the board."
)

// The commands, in the menu and on a key.
const (
	Commands       Message = "Commands"
	GenerateLong   Message = "Generate a new puzzle"
	LoadLong       Message = "Load a puzzle"
	SaveLong       Message = "Save the puzzle"
	UndoLong       Message = "Undo last action"
	RedoLong       Message = "Redo last action"
	MarkLong       Message = "Mark/unmark"
	ResetLong      Message = "Reset the puzzle"
	SetupLong      Message = "Open setup menu"
	NewPuzzle      Message = "New puzzle"
	Load           Message = "Load"
	Save           Message = "Save"
	Undo           Message = "Undo"
	Redo           Message = "Redo"
	Mark           Message = "Mark"
	NextCell       Message = "Next cell"
	NextNumber     Message = "Next number"
	Reset          Message = "Reset"
	Setup          Message = "Setup"
	Exit           Message = "Exit"
	Menu           Message = "Menu"
	Erase          Message = "Erase"
	Close          Message = "Close"
	Cancel         Message = "Cancel"
	Generating     Message = "Generating a puzzle…"
	Checking       Message = "Checking the puzzle…"
	PleaseWait     Message = "Please wait"
	NoPuzzle       Message = "No new puzzle"
	ReplaceTitle   Message = "Replace this game?"
	ReplaceText    Message = "Its progress is not saved in the sudoku list, and will be lost."
	ReplaceConfirm Message = "Replace it"
)

// The sudoku list.
const (
	ListTitle       Message = "Sudoku list"
	ListReading     Message = "Reading the list…"
	ListEmpty       Message = "The list is empty. “Save the puzzle” adds the present game to it."
	ListHelp        Message = "OK loads · Right edits or deletes"
	NoDescription   Message = "No description"
	BadLine         Message = "Bad line"
	BadLineReason   Message = "Line %d: %v."
	Progress        Message = "%d%%"
	Solved          Message = "solved"
	Edit            Message = "Edit"
	EditDescription Message = "Edit the description"
	Delete          Message = "Delete"
	DeleteTitle     Message = "Delete this puzzle?"
	NotLoaded       Message = "Not loaded"
	NotChanged      Message = "Not changed"
	NotSaved        Message = "Not saved"
	SavedAs         Message = "Saved as line %d of the list."
	SavedWithLoss   Message = "The list's old encoding lacks some letters; they became “?”."
	UpdateEntry     Message = "Update its entry"
	SaveAsNew       Message = "Save as a new entry"
	CameFromList    Message = "This game is in the list already: %s"
	NotUnique       Message = "Take care: %v."
)

// Text entry.
const (
	Description  Message = "Description"
	FieldHelp    Message = "OK saves. Down goes to the letters, and Right edits in place."
	EditingHelp  Message = "Up and Down change the letter. OK keeps the text, and Back reverts it."
	KeyboardHelp Message = "OK types the letter. Choose Save when you are done."
	UpperCase    Message = "ABC"
	LowerCase    Message = "abc"
	Space        Message = "Space"
	Insert       Message = "Insert"
	Overwrite    Message = "Overwrite"
)

// The setup menu.
const (
	SetupHelp       Message = "Left and Right change · OK saves"
	DiscardHelp     Message = "Leaves the settings as they were."
	NoEffect        Message = "%s (no effect)"
	PlainIsOpaque   Message = "Over the plain backdrop the colours are drawn in full. See Backdrop."
	SettingsNotKept Message = "The new settings hold until you quit: %v."
)

// What went wrong with files and devices.
const (
	GameNotSaved Message = "The game goes on, but cannot be resumed: %v."
	GameSetAside Message = "The saved game could not be opened, and is kept as %s: %v."
	GameRetired  Message = "The unfinished game is kept in %s; name that file to go on with it."
	NoRemote     Message = "No remote control was found. Plug one in."
	RemoteFailed Message = "%s cannot be used: %v."
)
