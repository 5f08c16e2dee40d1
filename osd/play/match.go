// Package play is a player's match and its seats, without any screen: the moves, the clock,
// the autosave, the settings, and the next puzzle.
package play

import (
	"context"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/setup/store"
)

// A Match is the puzzle being played, and its moves. Until Begin, only Started, Present and Autosave may be used.
type Match struct {
	Autosave *Autosave
	// OnSolved is called when a move in a cell solves the board, with the session before it is marked finished.
	OnSolved func(store.Session, engine.Cell)
	// OnPlaced is called for any other number that is put in a cell.
	OnPlaced func(engine.Cell)
	// Owner returns the player whose game it is.
	Owner func() store.Person
	// IsChild, unless nil, tells the seats that may not change the numbers of others.
	IsChild func(*Seat) bool

	hub      *hub.Hub
	settings *Settings
	seats    []*Seat
	lanes    []*lane // of a race
	isLane   bool

	session       *store.Session // its cursors are where the seats began
	lastChange    lastChange
	level         engine.Level
	stopGrading   context.CancelFunc
	singlesResult *singlesResult
	lastHinted    *engine.Game // the position of the last hint
	hintSearch    *hintSearch  // the next hint, or nil
	solve         logic.Solver
	solution      engine.Grid // nil until known, or if there is no unique one
	rulesDecide   bool        // the rules that we know are shown to leave one solution
}

// NewMatch returns a match with one seat, and without a puzzle.
func NewMatch(h *hub.Hub, files Files, settings *Settings) *Match {
	m := &Match{hub: h, settings: settings, stopGrading: func() {}}
	m.Autosave = &Autosave{hub: h, files: files, match: m}
	m.seats = []*Seat{{match: m}}
	return m
}

// Started reports whether there is a puzzle.
func (m *Match) Started() bool { return m.session != nil }

// Session returns the match as it is now, for saving.
func (m *Match) Session() store.Session {
	s := *m.session
	s.Race = m.race()
	s.Cursors = []engine.Cell{m.seats[0].cursor}
	if m.Joint() {
		s.Cursors = slices.Repeat(s.Cursors, len(s.People))
		for _, seat := range m.seats {
			s.Cursors[seat.author] = seat.cursor
		}
	}
	return s
}

// Present returns a copy of the session for a job, or nil before the first puzzle.
func (m *Match) Present() *store.Session {
	if !m.Started() {
		return nil
	}
	return new(m.Session())
}

// Board returns the puzzle with the players' numbers.
func (m *Match) Board() engine.Game { return m.session.Game }

func (m *Match) Shape() *engine.Shape { return m.session.Game.Puzzle().Shape() }

// SeenShape returns the shape with only the rules that no fog hides.
func (m *Match) SeenShape() *engine.Shape { return m.session.Game.Seen().Puzzle().Shape() }

// Level returns the puzzle's level: Any until it is known, or without a unique solution.
func (m *Match) Level() engine.Level { return m.level }

// Begin starts another game, and shelves the old one if it is unfinished. Those who are in,
// and the drafts of puzzle entry, carry over.
func (m *Match) Begin(s store.Session) {
	if m.Started() {
		m.hub.SetProblems(hub.PuzzleTopic)
		s.Drafts = m.session.Drafts.Over(s.Drafts)
		old := m.Session()
		m.tellShelf(func(sh Shelf) { sh.Replace(old) })
		if old.WorthKeeping() {
			m.Autosave.saveBy(m.hub.Now) // so that a failure shows at once
		}
	}
	people := m.seatedPeople()
	m.noteLanes()
	m.session = &s
	m.openLanes()
	m.reseat(people)
	m.guardLanes()
	m.lastChange = lastChangeOf(&s)
	m.lastHinted = nil
	m.dropHintSearch()
	for _, seat := range m.seats {
		seat.begin()
	}
	m.Autosave.gameChanged()
	m.grade()
	if s.Game.Solved() {
		m.finish(s.Cursors[0])
	}
}

// Resumed must follow the Begin of a shelved game.
func (m *Match) Resumed(id store.GameID) { m.tellShelf(func(sh Shelf) { sh.Resume(id) }) }

// tellShelf runs in the game's queue, and so before the next save.
func (m *Match) tellShelf(change func(Shelf)) {
	files := m.Autosave.files
	m.hub.Go(hub.GameQueue, func() { change(files.Shelf()) })
}

// finish stops the clock, which only a reset starts again.
func (m *Match) finish(at engine.Cell) {
	before := m.Session()
	m.session.Finished = true
	m.OnSolved(before, at)
}

// AddTime moves the clock. That alone causes no write.
func (m *Match) AddTime(played time.Duration) { m.session.Elapsed += played }

// KeepDrafts saves puzzle entry's work with the game.
func (m *Match) KeepDrafts(drafts store.Drafts) {
	m.session.Drafts = drafts
	m.Autosave.gameChanged()
}

// Describe gives the game another description.
func (m *Match) Describe(description string) { m.session.Description = description }

// CameFrom reports whether the game was loaded from an entry, or last saved to it.
func (m *Match) CameFrom(e store.Entry) bool {
	return m.session.Origin != nil && m.session.Origin.Same(e)
}

// OriginSetter returns a function that sets the current game's list entry.
// A job can call it when it ends, even if another game has begun by then.
func (m *Match) OriginSetter() func(store.Entry) {
	session := m.session
	return func(e store.Entry) {
		session.Origin, session.Description = &e, e.Description
		m.Autosave.gameChanged()
	}
}

// TimeAndToGo says how long a game has taken, and how many cells are to go. Of a race it says how far each is.
func TimeAndToGo(s store.Session) string {
	if s.Race == nil {
		return locale.Dotted(locale.Clock(s.Elapsed), locale.ToGo.Say(ToGo(s.Game)))
	}
	var racers []string
	for _, l := range s.Race.Lanes {
		switch {
		case l.Place > 0:
			racers = append(racers, nameOf(l.Person())+": "+locale.Clock(l.Elapsed))
		case !l.Watches:
			racers = append(racers, nameOf(l.Person())+": "+locale.ToGo.Say(ToGo(l.Game)))
		}
	}
	return locale.Dotted(racers...)
}

// ToGo counts a board's empty cells.
func ToGo(board engine.Game) int {
	numbers := board.Numbers()
	return len(numbers) - numbers.Filled()
}
