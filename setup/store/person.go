package store

import (
	"fmt"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/remote"
)

// SeatLimit is how many people can play at once.
const SeatLimit = 8

// PeopleLimit is the count of a game's people, with those who have left, at which it refuses newcomers.
const PeopleLimit = 255

// storedPeopleLimit allows for those who cannot be refused. The list grows only while all in it have a seat or a step.
const storedPeopleLimit = SeatLimit + engine.HistoryLimit

// A Colour tells a person from the others. They count from 0, and there are SeatLimit of them.
type Colour uint8

// A Person is one who has a seat in a joint game: a player of the household, or a guest.
type Person struct {
	Player PlayerID `json:"player,omitempty"` // unless a guest
	Guest  bool     `json:"guest,omitempty"`
	Name   string   `json:"name"`
	Colour Colour   `json:"colour"`

	Device remote.Sender `json:"device,omitempty"` // the last that played for them
	Turn   int           `json:"turn,omitempty"`   // of those who share a device, the one with the highest has the turn
	Left   bool          `json:"left,omitempty"`   // they have no seat now, but may have made moves
}

// Is reports whether two are the same player, or guests of the same name.
func (p Person) Is(other Person) bool {
	if p.Guest || other.Guest {
		return p.Guest == other.Guest && p.Name == other.Name
	}
	return p.Player == other.Player
}

// checkPeople refuses a file whose people cannot be those of its steps.
func checkPeople(people []Person, steps []engine.Step) error {
	if len(people) > storedPeopleLimit {
		return fmt.Errorf("found %d people, the limit is %d", len(people), storedPeopleLimit)
	}
	for i, p := range people {
		if p.Colour >= SeatLimit || slices.ContainsFunc(people[:i], p.Is) {
			return fmt.Errorf("person %d has no known colour, or is there twice", i+1)
		}
	}
	for _, m := range slices.Concat(steps...) {
		if int(m.Author) >= max(1, len(people)) {
			return fmt.Errorf("a move is by person %d, who is not in the game", int(m.Author)+1)
		}
	}
	return nil
}

// NewGuest returns a guest, whose name has the limits of a player's.
func NewGuest(name string) (Person, error) {
	name = cleanName(name)
	return Person{Guest: true, Name: name}, new(Roster).checkNew(name)
}
