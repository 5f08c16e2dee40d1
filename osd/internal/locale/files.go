package locale

// The file browser, import and export.
const (
	ImportLong        Message = "Import a file"
	Import            Message = "Import"
	ExportLong        Message = "Export this game"
	Export            Message = "Export"
	Reading           Message = "Reading…"
	Writing           Message = "Writing…"
	HomeFolder        Message = "home folder"
	Drive             Message = "drive"
	Folder            Message = "folder"
	NoFile            Message = "not a file"
	FolderUp          Message = "Up one folder"
	FolderEmpty       Message = "This folder is empty."
	PlacesHelp        Message = "A USB stick shows here once it is mounted."
	ImportHelp        Message = "One puzzle opens. A collection goes into the list."
	ExportHelp        Message = "No file is ever overwritten."
	SaveHere          Message = "Save in this folder"
	PuzzlesRead       Message = "Puzzles so far: %d"
	PuzzlesAdded      Message = "Added to the list: %d. Duplicates skipped: %d. Bad puzzles: %d."
	ImportListsAll    Message = "“tvsudoku import FILE” names every bad one."
	SettingsTaken     Message = "Settings taken over from VDR: %d."
	NotImported       Message = "Not imported"
	OpenList          Message = "Open the list"
	CorrectFirst      Message = "Correct a bad one"
	ExportText        Message = "Only the last choice tells your numbers from the givens."
	WithProgress      Message = "Whole game, for tvsudoku"
	WithoutCandidates Message = "Without candidates"
	WithCandidates    Message = "With candidates"
	Exported          Message = "The game is saved as %s."
)

// Typing a puzzle in.
const (
	EnterPuzzleLong Message = "Type in a puzzle"
	EnterPuzzle     Message = "Puzzle entry"
	EditorText      Message = "Enter the givens with the number pad, or with the digit keys; 0 skips a cell. Clashes turn red."
	EditorHelp      Message = "OK opens the number pad, with Play and Check."
	CheckPuzzle     Message = "Check puzzle"
	Play            Message = "Play"
	LeaveEmpty      Message = "Empty"
	ClearAll        Message = "Erase all"
	ToTheGame       Message = "To the game"
	OneSolution     Message = "The puzzle has exactly one solution. Level: %s."
	CellsDiffer     Message = "The solutions differ in the %d marked cells."
	PlayAnywayTitle Message = "Play it anyway?"
	PlayAnywayText  Message = "The puzzle has several solutions, so there will be no hints."
	DiscardTitle    Message = "Drop the changes?"
	DiscardText     Message = "A correction is kept only by playing it."
	Discard         Message = "Drop them"
	PlayAnyway      Message = "Play it"
)

// Finding things in the list.
const (
	FindLong     Message = "Filter and jump"
	FindHelp     Message = "Type a number up to %d, or turn pages with Left and Right."
	FormHelp     Message = "Left and Right change · OK: %s"
	Show         Message = "Show"
	GoToNumber   Message = "Go to number"
	Level        Message = "Level"
	OnlyUnsolved Message = "Only unsolved"
	Unsolved     Message = "unsolved"
	Faulty       Message = "faulty"
	SomeOf       Message = "%d of %d"
	Grading      Message = "grading, %d%%"
	NoneFits     Message = "No puzzle fits the filter. Right leads to the filter."
	yes          Message = "yes"
	no           Message = "no"
)

// YesOrNo returns a flag as a menu shows it.
func YesOrNo(flag bool) string {
	if flag {
		return yes.Say()
	}
	return no.Say()
}
