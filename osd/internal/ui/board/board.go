// Package board is the screen that lies below all others: the game itself.
package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/play"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// Screen is the game as a screen, and as a widget.Sheet.
type Screen struct {
	host *host.Host
	game *play.Game
	pen  *widget.Pen
}

// New returns the screen for a host's game.
func New(h *host.Host) *Screen {
	s := &Screen{host: h, game: h.Game}
	s.pen = widget.NewPen(h.Desk, s, h.Settings.Current)
	return s
}

// InPlay reports whether the board has the keys, itself or through its number pad.
func (s *Screen) InPlay() bool { return s.host.Top() == widget.Screen(s) || s.pen.OnPad() }

func (s *Screen) Press(p remote.Press) {
	switch {
	case !s.game.Started(): // the first attempt failed
		s.host.Command(host.Generate).Run()
	case p.Key == remote.Back:
		s.host.Leave()
	default:
		s.pen.Press(p.Key)
	}
}

func (s *Screen) Position() (engine.Game, engine.Cell) { return s.game.Board(), s.game.Here().Cell }
func (s *Screen) MoveCursor(to engine.Cell)            { s.game.MoveCursor(to) }
func (s *Screen) Put(d engine.Digit)                   { s.game.Put(d) }
func (s *Screen) Erase()                               { s.game.Put(engine.Empty) }
func (s *Screen) Remember() (restore func())           { return s.game.Remember() }
func (s *Screen) Info()                                { s.host.Command(host.Hint).Run() }
func (s *Screen) Colours() widget.Colours              { return s.host.BoardColours() }

func (s *Screen) Pad() widget.PadKeys {
	key := func(id setup.Command) widget.Item { return s.host.Command(id).OnKey() }
	erase := widget.Item{Label: locale.Erase, Help: locale.EmptyCell, Run: func() {
		s.pen.Entered()
		s.Erase()
	}}
	mode := key(host.Notes)
	fill := key(host.FillNotes)
	help := locale.PadHelp
	fill.Label = fillText
	if s.game.Noting() {
		mode.Label = numbersText
		help = padNotesHelp
	}
	mark := s.pen.Closing(locale.Mark, markHelp, s.game.ToggleMark)
	menu := widget.Item{Label: locale.Menu, Help: locale.Commands, Run: s.host.OpenCommands}
	return widget.PadKeys{
		Rows: [][]widget.Item{
			{erase, key(host.Undo), key(host.Redo)},
			{mode, key(host.Hint), fill},
			{mark, menu, widget.Do(locale.Close, s.pen.ClosePad)},
		},
		Help:    help,
		Lingers: s.game.Noting(),
	}
}

func (s *Screen) Show(v *view.View) {
	settings := s.host.Settings.Current()
	cards := problemCards(s.host.Problems())
	v.Board = s.host.PlayedBoard(settings)
	v.Panel = view.Panel{Title: sudokuText.Say(), Cards: cards, Narrow: len(fmt.Sprint(cards)) < view.NarrowText}
	if !s.game.Started() {
		return
	}
	session := s.game.Session()
	v.Keys = s.Colours().Labels()
	v.Panel.Subtitle = s.subtitle()
	if session.Finished && session.Game.Solved() {
		v.Panel.Title = solvedTitle.Say()
	}
	if settings.ShowClock {
		v.Panel.Corner = locale.Clock(session.Elapsed)
	}
	rules, exactly := rulesAt(s.game.Shape(), session.Cursor)
	v.Board.Rules = exactly
	if len(cards) < view.ProblemsShown { // else they need the room
		v.Panel.Note.Text = strings.TrimSpace(cmp.Or(rules, cellHelp(v.Board)) + " " + openPadHelp.Say())
	}
	if s.game.Noting() {
		v.Panel.Title, v.Panel.Note.Text = locale.Notes.Say(), notesHelp.Say()
	}
	if isLarge(v.Board) && v.Board.Possible != "" { // its small digits are hard to read from a sofa
		v.Panel.Note.Text = v.Board.Possible
	}
	if len(cards) == 0 {
		v.Panel.Buttons = s.pen.DigitButtons()
	}
}

func (s *Screen) subtitle() string {
	level := ""
	if s.game.Level() != logic.Any {
		level = locale.LevelName(s.game.Level())
	}
	kind := locale.KindName(s.game.Shape().Kind())
	givens := locale.Givens.Say(s.game.Board().Puzzle().GivensCount())
	return locale.Dotted(kind, level, givens, s.game.Session().Description)
}

func isLarge(b view.Board) bool { return b.Shape.Size() > 9 }

func cellHelp(b view.Board) string {
	switch here := b.Cells[b.Cursor]; {
	case here.Incorrect:
		return incorrectHelp.Say()
	case here.Tone == view.Ambiguous:
		return ambiguousHelp.Say()
	case isLarge(b):
		return twoDigitsHelp.Say()
	}
	return ""
}

func problemCards(problems []string) (cards []view.Card) {
	for _, text := range problems[:min(len(problems), view.ProblemsShown)] {
		cards = append(cards, view.Card{Text: text, Warning: true})
	}
	if more := len(problems) - view.ProblemsShown; more > 0 {
		cards = append(cards, view.Card{Text: locale.MoreProblems.Say(more)})
	}
	return cards
}

// rulesAt says the rules that bind a cell, as far as a panel has room.
func rulesAt(shape *engine.Shape, c engine.Cell) (inGeneral, exactly string) {
	const room = 2
	var general, exact []string
	for _, k := range shape.Constraints() {
		if !k.Implied && slices.Contains(k.Cells, c) {
			general = append(general, locale.Sentence(k.Kind.Says()))
			exact = append(exact, locale.Sentence(k.Why()))
		}
	}
	general = slices.Compact(general)
	return strings.Join(general[:min(room, len(general))], " "), strings.Join(exact, " ")
}
