package locale

import "tvsudoku/internal/shelf"

// What a player is told when a puzzle takes the place of another.
const (
	GameShelved  Message = "The last game is kept in “Unfinished games”."
	Continue     Message = "Continue"
	NextPuzzle   Message = "Next puzzle"
	goesOnText   Message = "You have begun this puzzle, so your game goes on. Reset starts it again."
	OtherNumbers Message = "The puzzle came with other numbers than yours. Undo brings yours back."
)

// ArrivalNotes tell what became of a puzzle that was opened without a question.
func ArrivalNotes(a shelf.Arrival) []string {
	switch {
	case a.Begun() && a.Brought.Game.Touched():
		return []string{OtherNumbers.Say()}
	case a.Begun():
		return []string{goesOnText.Say()}
	}
	return nil
}
