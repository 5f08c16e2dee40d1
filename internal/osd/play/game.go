// Package play is one player's game, without any screen: the session and its
// moves, the clock, the autosave, the settings, and the next puzzle.
package play

import (
	"context"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/worklimit"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/layout"
	"tvsudoku/setup/store"
)

// A Game is the puzzle being played. Until Begin, only Started and its Autosave may be used.
type Game struct {
	Autosave Autosave
	// OnSolved hears of a board that has become solved, with the session as it was before.
	OnSolved func(store.Session)
	// OnPlaced hears of any other number that is put in the cursor's cell.
	OnPlaced func(engine.Cell)
	Hand     Hand

	hub      *hub.Hub
	settings *Settings

	session     *store.Session
	lap         lap
	grid        int // in view, from 1
	level       engine.Level
	stopGrading context.CancelFunc
	helped      *engine.Game      // the position of the last hint
	told        []logic.Candidate // what the last hint said to strike out
	solution    engine.Grid       // nil until known, and without exactly one
}

// NewGame returns one without a puzzle yet.
func NewGame(h *hub.Hub, files Files, settings *Settings) *Game {
	g := &Game{hub: h, settings: settings, stopGrading: func() {}}
	g.Autosave = Autosave{hub: h, files: files, game: g}
	return g
}

// Started reports whether there is a puzzle.
func (g *Game) Started() bool { return g.session != nil }

// Session returns the game as it is now.
func (g *Game) Session() store.Session { return *g.session }

// Present returns a copy of that for a job, or nil before the first puzzle.
func (g *Game) Present() *store.Session {
	if !g.Started() {
		return nil
	}
	return new(g.Session())
}

// Board returns its puzzle and numbers.
func (g *Game) Board() engine.Game { return g.session.Game }

// Shape returns its puzzle's.
func (g *Game) Shape() *engine.Shape { return g.session.Game.Puzzle().Shape() }

// Grid returns the one, from 1, that the cursor is in. In a box that two share, it is the one that it came from.
func (g *Game) Grid() int { return g.grid }

func (g *Game) followCursor() { g.grid = layout.GridFor(g.Shape(), g.grid, g.session.Cursor) }

// Level returns its puzzle's, which is Any until known, and without exactly one solution.
func (g *Game) Level() engine.Level { return g.level }

// Begin replaces the game, and shelves it if it is unfinished. The drafts of puzzle entry stay.
func (g *Game) Begin(s store.Session) {
	if g.Started() {
		g.hub.SetProblems(hub.PuzzleTopic)
		s.Drafts = g.session.Drafts.Over(s.Drafts)
		old := g.Session()
		g.tellShelf(func(sh Shelf) { sh.Replace(old) })
		if old.WorthKeeping() {
			g.Autosave.saveBy(g.hub.Now) // so that a failure shows at once
		}
	}
	g.session = &s
	g.lap = lapOf(&s)
	g.followCursor()
	g.Hand = Hand{NumberFirst: g.Hand.NumberFirst}
	g.helped = nil
	g.told = nil
	g.Autosave.gameChanged()
	g.grade()
	if s.Game.Solved() {
		g.finish()
	}
}

// Resumed belongs behind the Begin of a game from the shelf.
func (g *Game) Resumed(id store.GameID) { g.tellShelf(func(sh Shelf) { sh.Resume(id) }) }

// tellShelf runs in the game's lane, and so before the next save.
func (g *Game) tellShelf(news func(Shelf)) {
	files := g.Autosave.files
	g.hub.Go(hub.GameLane, func() { news(files.Shelf()) })
}

func (g *Game) grade() {
	g.stopGrading()
	ctx, cancel := context.WithCancel(g.hub.Context)
	g.level = engine.Any
	g.solution = nil
	g.stopGrading = cancel
	puzzle := g.Board().Puzzle()
	solve := func() (engine.Grid, error) { return puzzle.Solve(worklimit.With(ctx, worklimit.Thorough)) }
	hub.Start(g.hub, hub.Unordered, solve, func(solution engine.Grid, err error) {
		if err == nil && ctx.Err() == nil {
			g.solution = solution
		}
	})
	rate := func() (engine.Level, error) { return logic.LevelOf(worklimit.With(ctx, worklimit.Brief), puzzle) }
	hub.Start(g.hub, hub.Unordered, rate, func(level engine.Level, _ error) {
		if ctx.Err() == nil {
			g.level = level
		}
	})
}

// finish stops the clock, which only a reset starts again.
func (g *Game) finish() {
	before := g.Session()
	g.session.Finished = true
	g.OnSolved(before)
}

// AddTime moves the clock. That alone causes no write.
func (g *Game) AddTime(played time.Duration) { g.session.Elapsed += played }

// KeepDraft keeps puzzle entry's work with the game, as store.Drafts.With does.
func (g *Game) KeepDraft(of store.PuzzleID, draft *format.Record) {
	g.session.Drafts = g.session.Drafts.With(of, draft)
	g.Autosave.gameChanged()
}

// Describe gives the game another description.
func (g *Game) Describe(description string) { g.session.Description = description }

// CameFrom reports whether the game was loaded from an entry, or last saved to it.
func (g *Game) CameFrom(e store.Entry) bool {
	return g.session.Origin != nil && g.session.Origin.Same(e)
}

// OriginSetter returns the way to give the present game another entry of the list, or
// none. It suits the end of a job, by when another game may have begun.
func (g *Game) OriginSetter() func(*store.Entry) {
	session := g.session
	return func(e *store.Entry) {
		session.Origin = e
		if e != nil {
			session.Description = e.Description
		}
		g.Autosave.gameChanged()
	}
}

// ToGo counts a board's empty cells.
func ToGo(board engine.Game) int {
	return len(slices.DeleteFunc(board.Numbers(), func(d engine.Digit) bool { return d != engine.Empty }))
}
