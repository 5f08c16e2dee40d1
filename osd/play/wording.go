package play

import "tvsudoku/osd/locale"

const (
	nothingToRedoText locale.Message = "There is nothing to redo."
	wasResetText      locale.Message = "The puzzle is reset. Undo brings your numbers back."
	notesNeedRoomText locale.Message = "Notes need an empty cell."
	fewColoursText    locale.Message = "The colours are 1 to %d."
	stepsUndoneText   locale.Message = "Steps undone: %d. Redo brings them back."
	wrongRemovedText  locale.Message = "The wrong numbers are removed."
	checkpointSetText locale.Message = "The checkpoint is set."
	noCheckpointText  locale.Message = "No checkpoint is set."
)

const correctItText locale.Message = "“Correct the givens”, under Games in the menu, opens it and keeps your numbers."

const numbersStayText locale.Message = "The numbers stay."

// The texts of a joint game.
const (
	guestText       locale.Message = "Guest %d"
	replacedText    locale.Message = "%[1]s has replaced the %[2]s that %[3]s placed."
	finishedText    locale.Message = "%[1]s has finished in %[2]s."
	backInRaceText  locale.Message = "%[1]s goes on with the board of %[2]s."
	othersStayText  locale.Message = "What the others wrote stays."
	othersWrongText locale.Message = "Wrong numbers of the others: %d. They stay."
)

// Why Finish fills nothing in.
const (
	finishAloneText   locale.Message = "Finish is only for playing alone."
	nothingToFillText locale.Message = "No cell is empty."
	beyondSinglesText locale.Message = "Not yet: singles alone do not fill the board."
	singlesClashText  locale.Message = "One of your numbers must be wrong, so nothing was filled in."
)

// Why a setting has no effect.
const (
	classicOnlyText locale.Message = "%s is only for classic 9×9, but Variant and Size ask for: %s."
	noGivensText    locale.Message = "%s has no effect, since this variant has no givens at this level."
	nearestText     locale.Message = "%s cannot be met, so new puzzles are: %s."
	keepsDigitsText locale.Message = "%s has no effect on this variant, whose rules count with the numbers."
	overriddenText  locale.Message = "%s has no effect with %s."
)
