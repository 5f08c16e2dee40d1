package library

import "tvsudoku/osd/internal/locale"

const (
	listTitle locale.Message = "Sudoku list"

	listEmptyText = locale.Message(
		"The list is empty. “Save the puzzle” adds the present game, and Right leads to “Import a file”.")

	listHelp            locale.Message = "OK loads · Right: more · twice: page"
	descriptionText     locale.Message = "Description"
	noDescriptionText   locale.Message = "No description"
	badLineText         locale.Message = "Bad line"
	badLineReasonText   locale.Message = "Line %d: %v."
	progressText        locale.Message = "%d%%"
	editText            locale.Message = "Edit"
	editDescriptionText locale.Message = "Edit the description"
	deleteTitle         locale.Message = "Delete this puzzle?"
	notLoadedText       locale.Message = "Not loaded"
	notChangedText      locale.Message = "Not changed"
	savedAsText         locale.Message = "Saved as line %d of the list."
	savedWithLossText   locale.Message = "The list's old encoding lacks some letters; they became “?”."
	doubtTitle          locale.Message = "Which list?"

	doubtText = locale.Message(
		"setup.toml has a mistake where it may name the list. Until that is mended, the list is “%s”.")

	doubtConfirmText      locale.Message = "Use that list"
	updateEntryText       locale.Message = "Update its entry"
	saveAsNewText         locale.Message = "Save as a new entry"
	cameFromListText      locale.Message = "This game is in the list already: %s"
	homeFolderText        locale.Message = "home folder"
	driveText             locale.Message = "drive"
	folderText            locale.Message = "folder"
	noFileText            locale.Message = "not a file"
	folderUpText          locale.Message = "Up one folder"
	folderEmptyText       locale.Message = "This folder is empty."
	placesHelp            locale.Message = "A USB stick shows here once it is mounted."
	importHelp            locale.Message = "One puzzle opens. A collection goes into the list."
	exportHelp            locale.Message = "No file is ever overwritten."
	saveHereText          locale.Message = "Save in this folder"
	puzzlesReadText       locale.Message = "Puzzles so far: %d"
	puzzlesAddedText      locale.Message = "Added to the list: %d. Duplicates skipped: %d. Bad puzzles: %d."
	importListsAllText    locale.Message = "“tvsudoku import FILE” names every bad one."
	settingsTakenText     locale.Message = "Settings taken over from VDR: %d."
	notImportedText       locale.Message = "Not imported"
	openListText          locale.Message = "Open the list"
	correctFirstText      locale.Message = "Correct a bad one"
	exportText            locale.Message = "Only the last choice tells your numbers from the givens."
	withProgressText      locale.Message = "Whole game, for tvsudoku"
	withoutCandidatesText locale.Message = "Without candidates"
	withCandidatesText    locale.Message = "With candidates"
	exportedText          locale.Message = "The game is saved as %s."
	findLongText          locale.Message = "Filter and jump"
	findHelp              locale.Message = "Type a number up to %d, or turn pages with Left and Right."
	showText              locale.Message = "Show"
	goToNumberText        locale.Message = "Go to number"
	onlyUnsolvedText      locale.Message = "Only unsolved"
	unsolvedText          locale.Message = "unsolved"
	faultyText            locale.Message = "faulty"
	someOfText            locale.Message = "%d of %d"
	gradingText           locale.Message = "grading, %d%%"
	noneFitsText          locale.Message = "No puzzle fits the filter. Right leads to the filter."
	asSudoku1Text         locale.Message = "As Sudoku1 text, givens only"
	savedAsideText        locale.Message = "Saved in the list."
)

// UnfinishedLong is the command's label, and its page's title.
const UnfinishedLong locale.Message = "Unfinished games"

const (
	noneUnfinishedText locale.Message = "When you start another game, an unfinished one is kept here."
	resumeHelp         locale.Message = "OK goes on with this game. The present one is kept if you have begun it."
	nextPageText       locale.Message = "Next page"
	deleteGameTitle    locale.Message = "Delete this game?"
	deleteGameText     locale.Message = "Its numbers, notes and time will be lost."
)
