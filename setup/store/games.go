package store

import (
	"errors"
	"fmt"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/internal/phrase"
	"tvsudoku/setup"
	"tvsudoku/setup/disk"
)

// Games saves one player's game in progress, shelf and results. It never overwrites another instance's game, a later
// release's, or a damaged one. Its calls must not overlap. They may return notes together with an error.
type Games struct {
	folder       Folder
	release      func() // nil until the folder is ours
	opened       string // the progress of the saved game at the start, if we resumed it
	mayOverwrite bool   // the saved game may be overwritten

	shelf     Shelf
	waiting   []Slot             // to be shelved, the oldest first
	resumed   []GameID           // to be taken off the shelf
	summaries map[GameID]summary // of the shelved games that have been read
}

// NewGames does not look at the folder yet.
func NewGames(folder Folder) *Games {
	return &Games{folder: folder, shelf: Shelf(folder), summaries: map[GameID]summary{}}
}

// NoteShelved tells the player where a replaced game has gone.
var NoteShelved = phrase.New("the last game is kept in “Unfinished games”, under Games")

// Close lets another instance have the folder.
func (g *Games) Close() {
	if g.release != nil {
		g.release()
		g.release = nil
	}
}

// Open returns the game to play: a named puzzle, or else the one in progress, or
// nil. An error says why it cannot be saved for now.
func (g *Games) Open(named *format.Record) (s *Session, notes []error, err error) {
	s, notes, err = g.open(named)
	if errors.Is(err, errBusy) {
		return s, append(notes, phrase.New("another tvsudoku is playing in %s, so your moves go to “Unfinished games”", g.folder)), nil
	}
	return s, notes, err
}

func (g *Games) open(named *format.Record) (s *Session, notes []error, err error) {
	saved, notes, err := g.loadSaved()
	if err == nil && saved != nil && saved.Game.Solved() && len(saved.Game.History().Steps) > 0 {
		g.markSolved(*saved)
	}
	if named == nil {
		g.opened = progress(saved)
		g.mayOverwrite = err == nil
		return saved, notes, err
	}
	arrival := g.Recall(NewSession(*named), saved)
	s = new(arrival.Unasked())
	notes = append(notes, arrival.Notes()...)
	if saved != nil {
		s.Drafts = saved.Drafts.Over(s.Drafts)
	}
	if arrival.Own.Session == saved {
		g.opened = progress(saved)
	} else if arrival.Own.Session != nil {
		g.Resume(arrival.Own.ID)
	}
	if err != nil {
		return s, notes, err
	}
	shelved, err := g.shelveIfNeeded(saved, s)
	return s, append(notes, shelved...), err
}

// Save writes the game. It first retries any locking or shelving that failed earlier.
func (g *Games) Save(s Session) (notes []error, err error) {
	if err := g.writeWaiting(); err != nil {
		return nil, err
	}
	if !g.mayOverwrite {
		var saved *Session
		saved, notes, err = g.loadSaved()
		if errors.Is(err, errBusy) {
			return nil, g.saveOnShelf(s)
		}
		if err != nil {
			return notes, err
		}
		if progress(&s) == g.opened && progress(saved) != g.opened && saved != nil {
			return notes, nil // another instance has played on, and this one has not
		}
		shelved, err := g.shelveIfNeeded(saved, &s)
		notes = append(notes, shelved...)
		if err != nil {
			return notes, err
		}
	}
	if err := g.folder.Save(s); err != nil {
		return notes, err
	}
	g.removeResumed()
	return notes, nil
}

// saveOnShelf saves a game among the unfinished ones, while another instance has game.json.
// The copy is marked as resumed, so the next Save replaces it.
func (g *Games) saveOnShelf(s Session) error {
	if progress(&s) == g.opened && len(g.resumed) == 0 {
		return nil // the other instance has all of it
	}
	if !s.WorthKeeping() && drafts(&s) == "" {
		g.removeResumed()
		return nil
	}
	if err := g.shelf.Put(s); err != nil {
		return err
	}
	id := s.ID()
	g.cancelPending(id)
	g.removeResumed()
	g.Resume(id)
	return nil
}

// loadSaved locks the folder and reads its game. If another instance has the
// lock, it returns the game together with an error.
func (g *Games) loadSaved() (saved *Session, notes []error, err error) {
	claimErr := g.lockFolder()
	saved, err = g.folder.Load()
	if claimErr != nil {
		return saved, nil, claimErr
	}
	if !errors.Is(err, ErrDamaged) {
		return saved, nil, err
	}
	notes, err = g.folder.game().setAside(err)
	return nil, notes, err
}

func (g *Games) lockFolder() error {
	if g.release != nil {
		return nil
	}
	release, err := g.folder.lock()
	if err != nil {
		return err
	}
	g.release = release
	disk.Sweep(string(g.folder), setup.IsOwnFile)
	g.shelf.Sweep()
	return nil
}

// shelveIfNeeded shelves the saved game, if overwriting it with the next would lose something.
func (g *Games) shelveIfNeeded(saved, next *Session) (notes []error, err error) {
	if g.wouldLose(saved, next) {
		old := *saved
		if drafts(saved) == drafts(next) {
			old.Drafts = Drafts{} // the next game has them
		}
		if err := g.shelf.Put(old); err != nil {
			return nil, err
		}
		g.cancelPending(old.ID())
		notes = []error{NoteShelved}
	}
	g.mayOverwrite = true
	return notes, nil
}

func (g *Games) wouldLose(saved, next *Session) bool {
	had := progress(saved)
	if saved == nil || had == g.opened || had == progress(next) {
		return false
	}
	return saved.WorthKeeping() || drafts(saved) != "" && drafts(saved) != drafts(next)
}

// progress returns a text for comparing games. It has all that a player would miss if the game were lost.
func progress(s *Session) string {
	if s == nil {
		return ""
	}
	return strings.Join([]string{position(&s.Game), position(s.Checkpoint), drafts(s), fmt.Sprint(s.Hints), s.Race.progress()}, "\n")
}

func drafts(s *Session) string { return strings.Join(s.Drafts.Lines(), "\n") }

// markSolved records a saved game as solved in a folder of an earlier release, which has no puzzles.json.
func (g *Games) markSolved(s Session) {
	if outcomes, err := g.folder.outcomes().read(); err == nil && outcomes.Version == 0 {
		_, _ = g.folder.remember(s) // the next save tells of a disk that cannot be written
	}
}
