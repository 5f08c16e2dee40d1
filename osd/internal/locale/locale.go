package locale

import "tvsudoku/remote"

// The board and the number pad.
const (
	Sudoku         Message = "Sudoku"
	givensCount    Message = "%d givens"
	oneGiven       Message = "1 given"
	TooHigh        Message = "This board has the numbers 1 to %d."
	DigitsLeft     Message = "%d left"
	PossibleHere   Message = "Possible here: %s"
	OpenPadHelp    Message = "OK opens the number pad and the menu."
	PadHelp        Message = "OK puts the number in the cell."
	MarkHelp       Message = "Colours the cell, as a reminder."
	IncorrectHelp  Message = "This cell breaks a rule."
	AmbiguousHelp  Message = "Another number fits here too."
	PadGivenHelp   Message = "This cell is a given, which cannot change."
	NothingToUndo  Message = "There is nothing to undo."
	NothingToRedo  Message = "There is nothing to redo."
	WasReset       Message = "The puzzle is reset. Undo brings your numbers back."
	WindowTooSmall Message = "The window is %dx%d. Please make it at least %dx%d."
	TerminalLegend Message = "[given] *marked wrong! ambiguous?"
	MoreProblems   Message = "… and %d more."
	SolvedTitle    Message = "Solved"
	Congratulate   Message = "Congratulations!"
	SolvedIn       Message = "You solved the puzzle in %s. Hints used: %d."
	AnyKeyCloses   Message = "Any other key goes back to the board."
)

// onThePad starts the keys of the texts that other languages need a shorter word for there.
const onThePad = "|"

var padLabels = []Message{"|Undo", "|Redo", "|Mark", "|Close", "|Erase"}

// Givens counts them.
func Givens(count int) string {
	if count == 1 {
		return oneGiven.Say()
	}
	return givensCount.Say(count)
}

// The commands, in the menu and on a key.
const (
	Commands         Message = "Commands"
	MoreHelp         Message = "More help…"
	RemoteAndPicture Message = "Language, remote, picture…"
	LanguageLong     Message = "Language and theme"
	LanguageShort    Message = "Language"
	PagesHelp        Message = "Left and Right turn the page"
	GenerateLong     Message = "Generate a new puzzle"
	LoadLong         Message = "Load a puzzle"
	SaveLong         Message = "Save the puzzle"
	UndoLong         Message = "Undo last action"
	RedoLong         Message = "Redo last action"
	MarkLong         Message = "Mark/unmark"
	ResetLong        Message = "Reset the puzzle"
	SetupLong        Message = "Open setup menu"
	NewPuzzle        Message = "New puzzle"
	Load             Message = "Load"
	Save             Message = "Save"
	Undo             Message = "Undo"
	Redo             Message = "Redo"
	Mark             Message = "Mark"
	NextCell         Message = "Next cell"
	NextNumber       Message = "Next number"
	Reset            Message = "Reset"
	Setup            Message = "Setup"
	Exit             Message = "Exit"
	Menu             Message = "Menu"
	Erase            Message = "Erase"
	Close            Message = "Close"
	Cancel           Message = "Cancel"
	Generating       Message = "Generating a puzzle…"
	Checking         Message = "Checking the puzzle…"
	PleaseWait       Message = "Please wait"
	MoreGivens       Message = "A symmetric puzzle needs %d givens, so this one has that many."
	NoPuzzle         Message = "No new puzzle"
	ReplaceTitle     Message = "Replace this game?"
	ReplaceText      Message = "Its progress is not saved in the sudoku list, and will be lost."
	ReplaceConfirm   Message = "Replace it"
)

// The sudoku list.
const (
	ListTitle       Message = "Sudoku list"
	ListReading     Message = "Reading the list…"
	ListEmpty       Message = "The list is empty. “Save the puzzle” adds the present game, and Right leads to “Import a file”."
	ListHelp        Message = "OK loads · Right: more · twice: page"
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
	DoubtTitle      Message = "Which list?"
	DoubtText       Message = "setup.toml has a mistake where it may name the list. Until that is mended, the list is “%s”."
	DoubtConfirm    Message = "Use that list"
	UpdateEntry     Message = "Update its entry"
	SaveAsNew       Message = "Save as a new entry"
	CameFromList    Message = "This game is in the list already: %s"
)

// Text entry.
const (
	Description  Message = "Description"
	FieldHelp    Message = "OK saves. Down goes to the letters, and Right edits in place."
	EditingHelp  Message = "Up and Down change the letter. OK keeps the text, and Back reverts it."
	KeyboardHelp Message = "OK types the letter. Choose Save when you are done."
	// Accents are the ten further letters of the keyboard on the screen.
	Accents   Message = "äöüßéèàçñ'"
	UpperCase Message = "ABC"
	LowerCase Message = "abc"
	Space     Message = "Space"
	Insert    Message = "Insert"
	Overwrite Message = "Overwrite"
)

// The setup menu.
const (
	SetupHelp       Message = "Left and Right change · OK saves"
	DiscardHelp     Message = "Leaves the settings as they were."
	NoEffect        Message = "%s (no effect)"
	PlainIsOpaque   Message = "Over the plain backdrop the colours are drawn in full. See Backdrop."
	SettingsNotKept Message = "The new settings hold only until you quit or the file changes: %v."
	OutOfRange      Message = "%s becomes %s"
)

// What went wrong with files and devices.
const (
	GameNotSaved       Message = "The game goes on, but cannot be resumed: %v."
	GameSetAside       Message = "The saved game could not be opened, and is kept as %s: %v."
	OlderGameMoved     Message = "The older game in %s is now in %s."
	StatisticsSetAside Message = "The statistics start anew, and the old ones are kept as %s: %v."
	GameRetired        Message = "The unfinished game is kept in %s; name that file to go on with it."
)

// Standby, fitting the picture, and what the keys do.
const (
	StandbyHelp Message = "Press any key to play."
	FitLong     Message = "Fit the picture"
	Fit         Message = "Fit"
	FitMargin   Message = "Up and Down: set the margin so that the frame is just in sight on all sides."
	FitAspect   Message = "Left and Right: set the aspect so that the board is square."
	FitHelp     Message = "OK saves. Back leaves it as it was."
	KeysLong    Message = "What the keys do"
	Keys        Message = "Keys"
	KeysHelp    Message = "Arrows and OK reach everything."
	Arrows      Message = "Arrows"
	MoveCursor  Message = "Move the cursor"
	OpenPad     Message = "Number pad and menu"
	Digits      Message = "1 to 9"
	EnterNumber Message = "Enter the number"
	ZeroOrErase Message = "0, Clear"
	EmptyCell   Message = "Empty the cell"
	BlueOrMenu  Message = "Blue, Menu"
	PageKeys    Message = "Channel up, down"
	TurnPage    Message = "Turn a menu's page"
	BackOrPower Message = "Back, Power"
	SaveAndQuit Message = "Save and quit"
	Standby     Message = "Standby"
)

// Teaching a remote.
const (
	TeachLong         Message = "Teach a remote"
	Teach             Message = "Teach"
	TeachOffer        Message = "This remote has keys that the game does not know. To teach it, wait a moment and press any of them again."
	TeachOfferHelp    Message = "Or do nothing, and this goes away."
	TeachAsk          Message = "Press the key for:"
	TeachHelp         Message = "To cancel, press Back, or wait."
	TeachOptionalHelp Message = "If the remote has no such key, Right skips it. Left goes back, and OK finishes."
	TeachTaken        Message = "That key is %s already."
	Taught            Message = "The remote's keys are saved in setup.toml."
)

// KeyNames are the keys as a remote's label would call them. A digit is its own name.
var KeyNames = map[remote.Key]Message{
	remote.Up: "Up", remote.Down: "Down", remote.Left: "Left", remote.Right: "Right", remote.OK: "OK",
	remote.Back: "Back", remote.Menu: Menu, remote.Info: "Info", remote.Erase: Erase,
	remote.PageUp: "Page up", remote.PageDown: "Page down", remote.Power: "Power",
	remote.Red: "Red", remote.Green: "Green", remote.Yellow: "Yellow", remote.Blue: "Blue",
}

// What keeps the game from the screen or the remote, each with its cure.
const (
	NoPermission    Message = "There is no permission for %s. Run “sudo usermod -aG video,input %s” and log in again."
	NoScreen        Message = "There is no framebuffer %s. Switch the TV on and check its cable; if that does not help, the kernel lacks a display driver."
	ScreenUnplugged Message = "No screen is connected to %s. Switch the TV on and check its cable."
	ConsoleBlocked  Message = "The console %s does not make way for %s. Quit the program there, or if it has crashed, run “sudo tvsudoku restore”."
	ScreenCovered   Message = "Another program, such as X or Kodi, owns the screen %s. Stop it, or switch to a text console with Ctrl+Alt+F2."
	ScreenInUse     Message = "Another tvsudoku is playing on %s. Quit it first; if it is the service, run “sudo systemctl stop tvsudoku”."
	NoConsole       Message = "The console cannot be taken over, so its cursor may blink through (%v). Start on the console itself, or as root."
	NoRemote        Message = "There is no remote. Plug in a receiver, keyboard or gamepad. The TV's own remote needs a box with HDMI-CEC."
	RemoteGrabbed   Message = "Another program has grabbed %s. Stop Kodi, VDR or the other tvsudoku, or let lircd pass the keys on."
	NoKeymap        Message = "%s receives a remote that it has no keymap for. Load one with “sudo ir-keytable -c -w /lib/udev/rc_keymaps/NAME.toml”."
	NoKnownKeys     Message = "%s has no keys to play with. Load a keymap with ir-keytable, or press its keys a few times to teach it."
	LircdSilent     Message = "lircd does not answer on %s (%v). Start it with “sudo systemctl start lircd”."
	FolderLocked    Message = "Nothing can be saved in %s: %v. Make it writable, or name another folder with --config."
	DeviceFailed    Message = "%s cannot be used: %v."
)
