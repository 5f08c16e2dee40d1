package play

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/setup/store"
)

// advance is the only function that changes the board.
func (s *Seat) advance(board engine.Game, cursor engine.Cell) {
	if !s.match.takesMoves() {
		return
	}
	solvedNow := board.Solved() && !s.match.Board().Solved()
	s.match.noteStall(board)
	s.match.session.Game = board
	s.steps++
	s.place(cursor)
	s.match.takeBackResets(func(r store.Reset) bool { return r.Step > s.match.stepsMade() })
	s.match.hub.SetProblems(hub.PuzzleTopic)
	s.match.Autosave.gameChanged()
	if solvedNow {
		s.match.finish(cursor)
	}
}

// Play makes moves as one step.
func (s *Seat) Play(moves ...engine.Move) (changed bool) {
	m := s.match
	before, mistakes := s.Here(), len(m.Mistakes())
	moves = slices.Clone(moves)
	for i := range moves {
		moves[i].Author = s.author
	}
	board, changed := m.Board().Play(moves...)
	replaced := s.replacedNumbers(board, moves)
	if !changed || len(replaced) > 0 && m.IsChild != nil && m.IsChild(s) {
		return false
	}
	for _, old := range replaced {
		symbol := locale.SymbolsFor(m.Shape(), m.settings.Current()).Of(old.Digit)
		m.hub.Notify(replacedText.Say(s.Name(), symbol, nameOf(m.session.People[old.Author])))
	}
	s.advance(board, before.Cell)
	if len(m.Mistakes()) > mistakes {
		m.CountHint()
	}
	if d := board.Entry(before.Cell).Digit; d != before.Digit && d != engine.Empty && !board.Solved() {
		m.OnPlaced(before.Cell)
		s.endTurn(d)
	}
	return true
}

// replacedNumbers returns the numbers of other people that some moves take off the board, with their authors.
func (s *Seat) replacedNumbers(next engine.Game, moves []engine.Move) (replaced []engine.Move) {
	for _, move := range moves {
		old := s.match.moveAt(move.Cell)
		if !s.match.Joint() || old.Digit == next.Entry(move.Cell).Digit {
			continue
		}
		if author, known := s.match.Board().PlacedBy(move.Cell); known && author != s.author {
			old.Author = author
			replaced = append(replaced, old)
		}
	}
	return replaced
}

// playEverywhere applies a change to every cell, as one step. In a joint game it leaves what others have written.
func (s *Seat) playEverywhere(change func(*engine.Move)) (changed bool) {
	moves := s.everywhere(change)
	if s.match.Joint() {
		moves = s.match.Board().SparingOthers(s.author, moves)
	}
	return s.Play(moves...)
}

// everywhere returns a changed move for each cell. The cursor's comes first, so that Undo returns to it.
func (s *Seat) everywhere(change func(*engine.Move)) []engine.Move {
	var moves []engine.Move
	for c := range s.match.Shape().Cells() {
		move := s.match.moveAt(c)
		change(&move)
		moves = append(moves, move)
	}
	return slices.Concat(moves[s.cursor:], moves[:s.cursor])
}

// moveAt returns the move that would leave a cell as it is.
func (m *Match) moveAt(c engine.Cell) engine.Move {
	return engine.Move{Cell: c, Entry: m.Board().Entry(c)}
}

// Here returns the move that would leave the cursor's cell as it is.
func (s *Seat) Here() engine.Move { return s.match.moveAt(s.cursor) }

// OnGiven reports whether the cursor's cell cannot change.
func (s *Seat) OnGiven() bool { return s.match.Board().IsGiven(s.cursor) }

// Enter puts a number in the cursor's cell, in notes mode too.
func (s *Seat) Enter(d engine.Digit) {
	move := s.Here()
	move.Digit = d
	s.Play(move)
}

// ToggleMark marks or unmarks the cursor's cell.
func (s *Seat) ToggleMark() {
	move := s.Here()
	move.Marked = !move.Marked
	s.Play(move)
}

// NextCell goes to the next empty cell with the fewest possible numbers.
func (s *Seat) NextCell() { s.MoveCursor(s.match.Board().NextCell(s.cursor)) }

// NextNumber sets the next higher possible number.
func (s *Seat) NextNumber() {
	next := s.match.Board().NextNumber(s.cursor)
	if next != engine.Empty && !s.OnGiven() {
		s.match.CountAid()
	}
	s.Enter(next)
}
