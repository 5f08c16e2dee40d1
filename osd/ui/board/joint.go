package board

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
)

// Host returns the host of the seat that the screen is for.
func (s *Screen) Host() *host.Host { return s.host }

// ClosePad closes the number pad, if it is open and nothing covers it.
func (s *Screen) ClosePad() {
	if s.input.OnPad() {
		s.input.ClosePad()
	}
}

// ShowJoint shows a joint game: one board with every seat's cursor, and a card for each seat's own screens.
// If a menu is going to cover the cards, the cursors tell where each pad's focus is.
func (s *Screen) ShowJoint(v *view.View, seats []*Screen, covered bool) {
	h, settings := s.host, s.host.Settings.Current()
	session := h.Match.Session()
	v.Board = h.PlayedBoard(settings)
	v.Board.Cursor, v.Board.Cursors = view.NoCursor, nil
	v.Board.Grid, v.Board.Highlight, v.Board.Possible = 0, engine.Empty, "" // they follow one cursor
	v.Keys = s.Colours().Labels()
	v.Panel = view.Panel{Title: locale.Together.Say(), Subtitle: s.subtitle(), Cards: h.ProblemCards(1), Narrow: true}
	v.Panel.Note.Text = s.verdict()
	if session.Finished && session.Game.Solved() {
		v.Panel.Title = solvedTitle.Say()
	}
	if settings.ShowClock {
		v.Panel.Corner = locale.Clock(session.Elapsed)
	}
	for _, screen := range seats {
		seat, own := screen.host.Seat, screen.jointView(v)
		card, cursor := screen.card(own), host.CursorOf(seat)
		if key, _ := card.FocusedKey(); covered {
			cursor.Key = key.Label
		}
		if card.Turn && !session.Finished && seat.Sharers() == len(seats) {
			v.Panel.Title = card.Name
		}
		cursor.Pen = screen.pen()
		v.Panel.Seats = append(v.Panel.Seats, card)
		v.Board.Cursors = append(v.Board.Cursors, cursor)
		spot(&v.Board, session.Game, seat.Input.Spotted)
		for c := range v.Board.Shape.Cells() {
			v.Board.Cells[c].Summed = v.Board.Cells[c].Summed || seat.Selected(c)
		}
		if !screen.InPlay() {
			addHint(&v.Board, own.Board)
		}
	}
}

// OwnView returns what the seat would see if it had the screen to itself.
func (s *Screen) OwnView(style view.Style) view.View {
	own := view.View{Style: style}
	for _, screen := range s.host.Screens() {
		screen.Show(&own)
	}
	return own
}

// jointView is as much of OwnView as a joint game shows. A seat in play adds at most its pad, and so builds no board.
func (s *Screen) jointView(joint *view.View) view.View {
	if !s.InPlay() {
		return s.OwnView(joint.Style)
	}
	own := view.View{Board: view.Board{Shape: joint.Board.Shape, Symbols: joint.Board.Symbols}}
	if s.input.OnPad() {
		s.host.Top().Show(&own)
	}
	return own
}

// card keeps of a seat's own view what it cannot do without.
func (s *Screen) card(own view.View) view.SeatCard {
	seat := s.host.Seat
	card := view.SeatCard{Badge: host.BadgeOf(seat), Name: seat.Name(), Status: s.status(own.Board.Symbols)}
	card.Idle, card.Turn = !seat.HasTurn(), seat.TakesTurns() && seat.HasTurn()
	_, isWaiting := s.host.Top().(*widget.Wait)
	switch {
	case s.input.OnPad():
		card.Buttons = own.Panel.Buttons
	case isWaiting:
	case !s.InPlay():
		var texts []string
		for _, paragraph := range own.Panel.Cards {
			texts = append(texts, paragraph.Text)
			if paragraph.Heading {
				texts[len(texts)-1] += ":"
			}
		}
		card.Status, card.Text = own.Panel.Title, strings.Join(texts, " ")
		card.Buttons = own.Panel.Buttons
		for _, row := range own.Panel.Rows {
			card.Buttons = append(card.Buttons, []view.Button{{Label: row.Label, Focus: row.Focus}})
		}
	case !card.Idle:
		card.Text = s.combinations()
		for _, sum := range s.sum() {
			card.Text = sum.Value + " " + sum.Label
		}
	}
	return card
}

// status names the seat's tool and the digit that it holds, or says what the seat waits for.
func (s *Screen) status(symbols locale.Symbols) string {
	seat := s.host.Seat
	var tool, held, turn string
	if seat.Waiting() {
		return locale.PressAKey.Say()
	}
	if seat.TakesTurns() && seat.HasTurn() {
		turn = yourTurnText.Say()
	}
	if seat.Input.Tool != play.Numbers {
		tool = tools[seat.Input.Tool].title.Say()
	}
	if seat.Input.Held != engine.Empty {
		held = symbols.Of(seat.Input.Held)
	}
	return locale.Dotted(turn, tool, held)
}

// addHint takes over a hint's outlines, links and marked candidates, but dims nothing: others are playing there.
func addHint(b *view.Board, hint view.Board) {
	b.Houses = slices.Concat(b.Houses, hint.Houses)
	for _, link := range hint.Links {
		if !slices.Contains(b.Links, link) { // two people may have the same hint
			b.Links = append(b.Links, link)
		}
	}
	b.Sightlines = slices.Concat(b.Sightlines, hint.Sightlines)
	b.Labels = cmp.Or(hint.Labels, b.Labels)
	for c, from := range hint.Cells {
		cell := &b.Cells[c]
		if (cell.Digit != engine.Empty) == (from.Part == view.Blocker) { // another may have filled or emptied it since
			cell.Part = max(cell.Part, from.Part)
		}
		if cell.Digit == engine.Empty && from.InRoles() != 0 {
			cell.Roles, cell.Answer = from.Roles, from.Answer
			cell.Notes |= cell.Possible | from.Notes&from.InRoles()
			cell.Possible = 0
		}
	}
}
