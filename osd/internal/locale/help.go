package locale

import "tvsudoku/engine/logic"

// Notes.
const (
	NotesLong      Message = "Notes on or off"
	Notes          Message = "Notes"
	Numbers        Message = "Digits"
	Fill           Message = "Fill"
	FillNotesLong  Message = "Fill in all notes"
	FillNotes      Message = "All notes"
	NotesHelp      Message = "Digits now make notes. OK opens the pad."
	PadNotesHelp   Message = "OK sets or clears the note."
	NotesHere      Message = "Notes here: %s"
	NotesNeedRoom  Message = "Notes need an empty cell."
	NoteImpossible Message = "The other numbers rule out a %d here."
)

// Hints, and other help with the puzzle.
const (
	HintLong          Message = "Give a hint"
	Hint              Message = "Hint"
	Thinking          Message = "Thinking…"
	NoHint            Message = "No help here"
	AlreadySolved     Message = "The puzzle is solved."
	More              Message = "Tell me more"
	Less              Message = "Less"
	Apply             Message = "Apply"
	Rated             Message = "Rated %s · %s"
	CellNamesHelp     Message = "r1c9 is row 1, column 9. Boxes count row by row."
	WrongNumber       Message = "The number in %s is wrong. Mend that first."
	RemoveIt          Message = "Remove it"
	WrongNotes        Message = "The notes in %s lack the right number. Mend that first."
	RefillThem        Message = "Fill them in again"
	CheckLong         Message = "Check my numbers"
	Check             Message = "Check"
	AllRight          Message = "All your numbers are right."
	WrongCount        Message = "Wrong numbers: %d. They are red on the board."
	BeforeMistakeLong Message = "Back to before my mistake"
	BeforeMistake     Message = "Before mistake"
	StepsUndone       Message = "Steps undone: %d. Redo brings them back."
	WrongRemoved      Message = "The wrong numbers are removed."
	RevealLong        Message = "Reveal this cell"
	Reveal            Message = "Reveal"
	SolutionLong      Message = "Show the solution"
	Solution          Message = "Solution"
	CheckpointLong    Message = "Set a checkpoint"
	Checkpoint        Message = "Checkpoint"
	CheckpointSet     Message = "The checkpoint is set."
	ToCheckpointLong  Message = "Return to the checkpoint"
	ToCheckpoint      Message = "Return"
	NoCheckpoint      Message = "No checkpoint is set."
)

// Levels and statistics.
const (
	LevelWins      Message = "For the level's sake, this puzzle has %d givens."
	Statistics     Message = "Statistics"
	StatisticsHelp Message = "Only a game without hints can be the best."
	SolvedCount    Message = "%s: %d solved"
	BestAndAverage Message = "best %s, average %s"
	BestFor        Message = "%s, best without hints: %s."
	NoneYet        Message = "none"
	NotCounted     Message = "This game is not in the statistics: %v."
)

var levelNames = [...]Message{logic.Any: "Any", logic.Easy: "Easy", logic.Medium: "Medium", logic.Hard: "Hard", logic.Expert: "Expert", logic.Extreme: "Extreme"}

// LevelName returns a level as a title.
func LevelName(l logic.Level) string { return levelNames[l].Say() }
