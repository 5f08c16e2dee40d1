package store

import (
	"cmp"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
)

// An Arrival is a puzzle that a player is opening, with what they have done on it before.
// A player has one game of each puzzle, so the caller chooses between Continued and AsBrought.
type Arrival struct {
	Brought Session // as its file, list or phone has it
	Own     Slot    // the player's unfinished game; it has no session if there is none
	Past    Outcome
}

// Begun reports whether the player has a game that differs from what was brought.
func (a Arrival) Begun() bool {
	return a.Own.Session != nil && !a.Own.Session.Game.SameBoard(a.Brought.Game)
}

// Continued returns the player's own game, linked to where the puzzle now came from. Without one, it returns Brought.
func (a Arrival) Continued() Session {
	if a.Own.Session == nil {
		s := a.Brought
		s.Hints = max(s.Hints, a.Past.Hints)
		s.Aided = s.Aided || a.Past.Aided
		return s
	}
	s := *a.Own.Session
	s.Day = cmp.Or(a.Brought.Day, s.Day)
	s.Description = cmp.Or(s.Description, a.Brought.Description)
	if a.Brought.Origin != nil {
		s.Origin, s.FromList, s.Description = a.Brought.Origin, a.Brought.FromList, a.Brought.Description
	}
	return s
}

// AsBrought is Continued with Brought's board as one more step, so Undo leads back to the player's own.
func (a Arrival) AsBrought() Session {
	s := a.Continued()
	if !a.Begun() {
		return s
	}
	s.Game = withBoard(s.Game, a.Brought.Game)
	return s.withTimeAndHelp(a.Brought)
}

// withBoard returns a game after one more step, which leads to the board of another.
func withBoard(game, other engine.Game) engine.Game {
	var moves []engine.Move
	for c := range game.Puzzle().Shape().Cells() {
		moves = append(moves, engine.Move{Cell: c, Entry: other.Lasting(c)})
	}
	game, _ = game.Play(moves...)
	return game
}

// withTimeAndHelp returns a game that has taken at least the time and the help of another.
func (s Session) withTimeAndHelp(other Session) Session {
	s.Elapsed = max(s.Elapsed, other.Elapsed)
	s.Hints = max(s.Hints, other.Hints)
	s.Aided = s.Aided || other.Aided
	s.HeadStart = s.HeadStart || other.HeadStart
	return s
}

// Unasked returns the game to play when the player cannot be asked. A board that came with progress wins, since it
// is meant to be seen.
func (a Arrival) Unasked() Session {
	if a.Brought.Game.Touched() {
		return a.AsBrought()
	}
	return a.Continued()
}

// NoteOtherNumbers is the note to show after AsBrought.
var NoteOtherNumbers = phrase.New("the puzzle came with other numbers than yours. Undo brings yours back")

// Notes returns the notes to show after Unasked.
func (a Arrival) Notes() []error {
	switch {
	case a.Begun() && a.Brought.Game.Touched():
		return []error{NoteOtherNumbers}
	case a.Begun():
		return []error{phrase.New("you have begun this puzzle, so your game goes on. Reset starts it again")}
	}
	return nil
}
