package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// A stage is how much of a hint is told.
type stage int

const (
	whereToLook stage = iota + 1
	whichTechnique
	theReason
)

// hintScreen tells one step, a little more with each press.
type hintScreen struct {
	step  logic.Step
	stage stage
	focus rowFocus
}

func (m *Machine) openHint() {
	game := m.session.Game
	await(m, locale.Thinking, func(ctx context.Context) (logic.Step, error) { return logic.Hint(ctx, game) }, func(step logic.Step, err error) {
		switch mistake, isMistake := errors.AsType[logic.Mistake](err); {
		case isMistake:
			m.pointOut(mistake)
		case err != nil:
			m.failWith(locale.NoHint, err)
		case step.Technique == "":
			m.notify(locale.AlreadySolved.Say())
		default:
			m.countHint()
			m.closeAll()
			m.open(&hintScreen{step: step, stage: whereToLook})
		}
	})
}

// countHint counts help once for each position.
func (m *Machine) countHint() {
	if game := m.session.Game; !m.session.Finished && (m.helped == nil || !m.helped.SameBoard(game)) {
		m.helped = &game
		m.session.Hints++
		m.gameChanged()
	}
}

func (m *Machine) pointOut(mistake logic.Mistake) {
	m.countHint()
	m.closeAll()
	m.moveCursor(mistake.Cell)
	text, cure, move := locale.WrongNumber, locale.RemoveIt, m.here()
	if move.Digit = engine.Empty; mistake.InNotes {
		text, cure, move.Notes = locale.WrongNotes, locale.RefillThem, m.allNotes(move.Cell)
	}
	m.open(&menuScreen{
		title: locale.Hint, cards: []view.Card{{Text: text.Say(m.session.Game.Puzzle().Shape().Name(mistake.Cell))}},
		items: []item{{cure, func(m *Machine) { m.play(move) }}, {label: locale.Close}},
	})
}

func (s *hintScreen) colours() colours {
	c := colours{1: {locale.More, func(*Machine) { s.stage++ }}, 3: {locale.Close, func(m *Machine) { m.close(s) }}}
	if s.stage > whereToLook {
		c[0] = item{locale.Less, func(*Machine) { s.stage-- }}
	}
	if s.stage == theReason {
		c[1] = item{locale.Apply, s.apply}
	}
	return c
}

func (s *hintScreen) press(m *Machine, p remote.Press) {
	c, asksAgain := s.colours(), p.Key == remote.Info || s.stage < theReason && m.boardColours().of(p.Key).label == locale.Hint
	switch {
	case p.Key == remote.Back, p.Key == remote.OK && s.focus == 1:
		m.close(s)
	case asksAgain, p.Key == remote.Right:
		s.stage = min(s.stage+1, theReason)
	case p.Key == remote.Left:
		s.stage = max(s.stage-1, whereToLook)
	case p.Key == remote.OK:
		c[1].run(m)
	case !s.focus.move(p.Key, 2):
		c.press(m, p.Key)
	}
}

// apply makes the step. A cell that loses a candidate gets notes, so that the loss sticks.
func (s *hintScreen) apply(m *Machine) {
	m.close(s)
	m.moveCursor(slices.Concat(s.step.Place, s.step.Remove)[0].Cell)
	m.playEverywhere(func(move *engine.Move) {
		for _, c := range s.step.Place {
			if c.Cell == move.Cell {
				move.Digit = c.Digit
			}
		}
		for _, c := range s.step.Remove {
			if c.Cell == move.Cell {
				if move.Notes&m.session.Game.Possible(c.Cell) == 0 {
					move.Notes = m.allNotes(c.Cell)
				}
				move.Notes = move.Notes.Without(c.Digit)
			}
		}
	})
}

func (s *hintScreen) show(m *Machine, v *view.View) {
	c, shape := s.colours(), v.Board.Shape
	v.Keys = c.labels()
	for i, key := range m.boardColours() {
		if key.label == locale.Hint && s.stage < theReason {
			v.Keys[i] = locale.More.Say()
		}
	}
	v.Panel = view.Panel{Title: locale.Hint.Say(), Note: view.Card{Text: locale.CellNamesHelp.Say()}}
	chain, text := "", locale.Whereabouts(shape, s.step)
	if s.stage >= whichTechnique {
		v.Panel.Cards = []view.Card{{Text: locale.TechniqueName(s.step.Technique), Heading: true}}
		v.Panel.Subtitle = locale.Rated.Say(s.step.Rating, locale.LevelName(s.step.Rating.Level()))
	}
	if s.stage == theReason {
		text, chain = locale.Reason(shape, s.step)
		v.Panel.Note.Text = cmp.Or(chain, v.Panel.Note.Text)
	}
	// The small digits need the board as large as it can be.
	v.Panel.Cards, v.Panel.Narrow = append(v.Panel.Cards, view.Card{Text: text}), len(text+chain) < narrowText
	s.focus.show(&v.Panel, 2, func(i int) view.Row { return view.Row{Label: c[1+2*i].label.Say()} })
	v.Panel.Corner = fmt.Sprintf("%d/%d", s.stage, theReason)
	s.draw(m.session.Game, &v.Board)
}

// draw dims what does not matter, and at last shows the candidates and links.
func (s *hintScreen) draw(game engine.Game, board *view.Board) {
	step := s.step
	board.Cursor, board.Possible, board.Rules, board.Highlight = view.NoCursor, "", "", engine.Empty
	lit := slices.Clone(step.Cells)
	for _, h := range step.Houses {
		lit, board.Houses = append(lit, h.Cells...), append(board.Houses, h.Cells)
	}
	for _, c := range step.Keys {
		lit = append(lit, c.Cell)
	}
	if s.stage == theReason {
		for _, rule := range step.Rules {
			lit = append(lit, rule.Cells...)
		}
		for _, h := range step.Covers {
			lit = append(lit, h.Cells...)
		}
		for _, group := range step.Groups {
			if lit = append(lit, group...); len(group) > 1 && len(step.Links) > 0 {
				board.Houses = append(board.Houses, group)
			}
		}
		if step.Broken != nil {
			lit = append(lit, step.Broken.Cell)
		}
		for _, l := range step.Links {
			board.Links = append(board.Links, view.Link(l))
		}
		for c := range board.Shape.Cells() {
			if cell, entry := &board.Cells[c], game.Entry(c); entry.Digit == engine.Empty {
				if cell.Possible, cell.Notes = 0, entry.Notes&game.Possible(c); cell.Notes == 0 {
					cell.Notes = game.Possible(c)
				}
			} else if len(step.Place) > 0 && entry.Digit == step.Place[0].Digit {
				lit = append(lit, c) // these rule out its other places
			}
		}
		for _, c := range step.Cells {
			board.Cells[c].Roles[view.KeyRole] = board.Cells[c].Notes & step.Digits
		}
		for role, candidates := range [...][]logic.Candidate{view.KeyRole: step.Keys, view.StruckRole: step.Remove, view.PlacedRole: step.Place} {
			for _, c := range candidates {
				lit, board.Cells[c.Cell].Roles[role] = append(lit, c.Cell), board.Cells[c.Cell].Roles[role].With(c.Digit)
			}
		}
	}
	for c := range board.Shape.Cells() {
		board.Cells[c].Dim = !slices.Contains(lit, c)
	}
}
