package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
	"tvsudoku/setup"
)

// NameLimit is in characters, and PlayerLimit in players.
const (
	NameLimit   = 200
	PlayerLimit = 100
)

// Version 2 adds colours and pictures.
const playersVersion = 2

var errRemoved = phrase.New("that player has been removed")

// FirstName is the first player's name until they choose one.
const FirstName = "Player 1"

// A PlayerID is the name of a player's folder. The first player's is empty.
type PlayerID string

// A Player is one of the household.
type Player struct {
	ID      PlayerID `json:"folder"`
	Name    string   `json:"name"`
	Colour  Colour   `json:"colour"`
	Picture Picture  `json:"picture"`
}

// Person returns the player as one who takes a seat.
func (p Player) Person() Person { return Person{Player: p.ID, Name: p.Name, Colour: p.Colour} }

// A Roster is players.json.
type Roster struct {
	versioned
	All     []Player `json:"players"`           // it starts with the first
	Removed []Player `json:"removed,omitempty"` // their folders are kept, in case the name is added again
	Chosen  PlayerID `json:"chosen,omitempty"`  // the player last chosen on the screen
}

// A Household is a config folder.
type Household string

// Folder returns a player's folder.
func (h Household) Folder(id PlayerID) Folder {
	if id == "" {
		return Folder(h)
	}
	return Folder(filepath.Join(string(h), setup.PlayersFolder, string(id)))
}

func (h Household) file() jsonFile[Roster] {
	return jsonIn[Roster](h.Folder(""), setup.PlayersFile, playersVersion)
}

// Roster returns the players. After an error it holds only the first player.
func (h Household) Roster() (Roster, error) {
	r, err := h.file().read()
	r.repair()
	if errors.Is(err, ErrDamaged) {
		err = phrase.New("%w. Adding a player's name again brings their games back", err)
	}
	return r, err
}

// Edit changes the roster as the file has it now. A damaged one is set aside, and starts anew.
func (h Household) Edit(change func(*Roster) error) error {
	_, err := h.file().edit(func(r *Roster) error { // Roster has reported any damage
		r.repair()
		return change(r)
	})
	return err
}

// Admit returns the player of a name, who is added if need be.
func (h Household) Admit(name string) (p Player, err error) {
	roster, _ := h.Roster() // Edit reports the same error
	if known, ok := roster.Named(name); ok {
		return known, nil
	}
	err = h.Edit(func(r *Roster) (err error) {
		p, err = r.Add(name)
		return err
	})
	return p, err
}

// folderName matches the IDs that Add makes, none of which leads out of the config folder.
var folderName = regexp.MustCompile(`^[a-z0-9-]{0,64}$`)

// repair makes an empty or hand-edited roster a proper one.
func (r *Roster) repair() {
	strays := func(p Player) bool { return !folderName.MatchString(string(p.ID)) }
	r.All = slices.DeleteFunc(r.All, strays)
	r.Removed = slices.DeleteFunc(r.Removed, strays)
	if r.index("") < 0 {
		r.All = slices.Insert(r.All, 0, Player{Name: FirstName})
	}
	for i := range r.All {
		if !r.All[i].hasLooks() {
			r.All[i].giveLooks(r.All)
		}
	}
}

func (r *Roster) index(id PlayerID) int {
	return slices.IndexFunc(r.All, func(p Player) bool { return p.ID == id })
}

// Present returns the chosen player.
func (r *Roster) Present() Player { return r.All[max(0, r.index(r.Chosen))] }

// Named finds a player by name.
func (r *Roster) Named(name string) (p Player, ok bool) {
	name = cleanName(name)
	i := slices.IndexFunc(r.All, func(p Player) bool { return p.Name == name })
	if i < 0 {
		return Player{}, false
	}
	return r.All[i], true
}

// cleanName makes names that look the same equal.
func cleanName(name string) string { return norm.NFC.String(strings.TrimSpace(text.Decode(name))) }

func (r *Roster) checkNew(name string) error {
	_, taken := r.Named(name)
	switch {
	case strings.TrimSpace(text.Printable(name)) == "":
		return phrase.New("a player needs a name")
	case utf8.RuneCountInString(name) > NameLimit:
		return phrase.New("a name has at most %d characters", NameLimit)
	case taken:
		return phrase.New("another player has that name")
	}
	return nil
}

var notPlain = regexp.MustCompile(`[^a-z0-9]+`)

// Add takes in a new player. One who was removed under that name gets their folder back.
func (r *Roster) Add(name string) (Player, error) {
	name = cleanName(name)
	if err := r.checkNew(name); err != nil {
		return Player{}, err
	}
	if len(r.All) >= PlayerLimit {
		return Player{}, phrase.New("there is room for %d players", PlayerLimit)
	}
	p := Player{ID: r.freeFolder(name), Name: name}
	if i := slices.IndexFunc(r.Removed, func(p Player) bool { return p.Name == name }); i >= 0 {
		p = r.Removed[i]
		r.Removed = slices.Delete(r.Removed, i, i+1)
	}
	if !p.hasLooks() {
		p.giveLooks(r.All)
	}
	r.All = append(r.All, p)
	return p, nil
}

// freeFolder derives a folder from the name alone, so that it is found again after a
// damaged roster. It picks another if a renamed player has that one.
func (r *Roster) freeFolder(name string) PlayerID {
	plain := cmp.Or(notPlain.ReplaceAllString(strings.ToLower(name), ""), "player")
	for seed := name; ; seed += "\n" {
		id := PlayerID(fmt.Sprintf("%.20s-%.4x", plain, sha256.Sum256([]byte(seed))))
		if !slices.ContainsFunc(slices.Concat(r.All, r.Removed), func(p Player) bool { return p.ID == id }) {
			return id
		}
	}
}

// Rename gives a player another name. Their folder stays.
func (r *Roster) Rename(id PlayerID, name string) (Player, error) {
	i := r.index(id)
	if i < 0 {
		return Player{}, errRemoved
	}
	renamed := r.All[i]
	renamed.Name = cleanName(name)
	if renamed == r.All[i] {
		return renamed, nil
	}
	if err := r.checkNew(renamed.Name); err != nil {
		return Player{}, err
	}
	r.All[i] = renamed
	return renamed, nil
}

// Remove takes a player off the roster, and leaves their folder alone.
func (r *Roster) Remove(id PlayerID) {
	if i := r.index(id); i >= 0 {
		r.Removed = slices.Insert(r.Removed, 0, r.All[i])
		r.All = slices.Delete(r.All, i, i+1)
	}
}
