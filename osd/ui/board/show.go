package board

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup/store"
)

// tools has the panel's texts for each tool, and whether its pad stays open after a digit.
var tools = [...]struct {
	title, help, padHelp locale.Message
	lingers              bool
}{
	play.Numbers:     {sudokuText, "", locale.PadHelp, false},
	play.CentreNotes: {locale.Notes, notesHelp, padNotesHelp, true},
	play.CornerNotes: {CornersShort, notesHelp, padNotesHelp, true},
	play.CellColours: {ColoursShort, coloursHelp, padColoursHelp, false},
	play.NoteColours: {ColoursShort, noteColoursHelp, padColoursHelp, true},
	play.Summing:     {SumShort, sumHelp, "", false},
	play.Pen:         {PenShort, "", padPenHelp, true},
}

func (s *Screen) Show(v *view.View) {
	settings := s.host.Settings.Current()
	cards := s.host.ProblemCards(view.ProblemsShown)
	v.Board = s.host.PlayedBoard(settings)
	v.Panel = view.Panel{Title: sudokuText.Say(), Cards: cards, Narrow: lengthOf(cards) < view.NarrowText}
	if !s.host.Match.Started() {
		return
	}
	session, input := s.host.Match.Session(), s.host.Seat.Input
	v.Keys = s.Colours().Labels()
	if s.host.IsChild() {
		v.Panel = s.childPanel()
		return
	}
	v.Panel.Title = tools[input.Tool].title.Say()
	if name := s.host.Player.Name; input.Tool == play.Numbers && name != store.FirstName {
		v.Panel.Title = name
	}
	v.Panel.Subtitle = s.subtitle()
	if session.Finished && session.Game.Solved() {
		v.Panel.Title = solvedTitle.Say()
	}
	if settings.ShowClock {
		v.Panel.Corner = locale.Clock(session.Elapsed)
	}
	if input.Held != engine.Empty && !input.OnGivens() {
		v.Board.Highlight = input.Held
	}
	spot(&v.Board, session.Game, input.Spotted)
	for c := range v.Board.Shape.Cells() {
		v.Board.Cells[c].Summed = s.host.Seat.Selected(c)
	}
	v.Board.Pen = s.pen()

	rules, exactly := rulesAt(s.host.Match.SeenShape(), s.host.Seat.Cursor())
	v.Board.Rules = exactly
	v.Board.Tied = tiedTo(s.host.Match.SeenShape(), s.host.Seat.Cursor())
	if v.Board.Tied != nil && !strings.Contains(exactly, ". ") { // it names the far cell
		rules = exactly
	}
	if len(cards) < view.ProblemsShown { // else they need the room
		v.Panel.Note.Text = s.note(v.Board, rules)
	}
	if len(cards) == 0 {
		v.Panel.Figures = s.sum()
	}
	if len(cards) == 0 && input.Tool != play.Summing && !session.Game.Solved() {
		v.Panel.Buttons = s.buttons()
		v.Panel.Counting = s.Pad().Digits == nil
	}
}

// pen returns the pen's tip, or nil unless the seat is drawing.
func (s *Screen) pen() *view.Pen {
	seat := s.host.Seat
	if seat.Input.Tool != play.Pen || !s.InPlay() {
		return nil
	}
	return &view.Pen{At: seat.Tip(), Down: seat.Input.Dragging}
}

func lengthOf(cards []view.Card) (length int) {
	const spacing = 20 // around a card, in characters
	for _, card := range cards {
		length += len(card.Text) + spacing
	}
	return length
}

// buttons shows what the digit keys do.
func (s *Screen) buttons() [][]view.Button {
	keys := s.Pad()
	rows := keys.Digits
	if rows == nil {
		rows = s.input.DigitButtons()
	}
	if held := int(s.host.Seat.Input.Held); held > 0 {
		for row := range rows {
			for column := range rows[row] {
				rows[row][column].Chosen = row*len(rows[0])+column+1 == held
			}
		}
	}
	if keys.Swatches != nil {
		rows = append(rows, keys.Swatches)
	}
	return rows
}

// note says what matters most about the cursor's cell.
func (s *Screen) note(b view.Board, rules string) string {
	input := s.host.Seat.Input
	help, possible := tools[input.Tool].help.Say(), ""
	if input.Held != engine.Empty && input.Tool != play.Summing {
		help = holdingHelp.Say()
	}
	if isLarge(b) { // its small digits are hard to read from a sofa
		possible = b.Possible
	}
	breach := ""
	if b.Cells[b.Cursor].Incorrect {
		breach = locale.Breach(s.Position())
	}
	about := cmp.Or(s.mistake(), rules, cellHelp(b))
	if about == "" && s.finishIsOnPad() {
		about = finishOnPadHelp.Say()
	}
	if about == "" && s.host.Match.OffersFinish() {
		about = finishHelp.Say()
	}
	if about == "" && !b.Shape.Plain() {
		about = locale.RulesKeyHelp.Say()
	}
	return cmp.Or(s.verdict(), s.draggingHelp().Say(), s.combinations(), breach, possible, help, strings.TrimSpace(about+" "+openPadHelp.Say()))
}

// verdict says why a board that is full and breaks no rule is no win.
func (s *Screen) verdict() string {
	switch board := s.host.Match.Board(); {
	case !board.Complete() || board.Solved():
		return ""
	case board.Puzzle().Solution() != nil:
		return notTheSolutionText.Say()
	}
	return completeText.Say()
}

func (s *Screen) mistake() string {
	board, cursor := s.Position()
	if slices.Contains(s.host.Match.Mistakes(), cursor) && !board.Incorrect(cursor) {
		return mistakeHelp.Say()
	}
	return ""
}

func (s *Screen) subtitle() string {
	const room = 31 // characters, on the narrowest panel
	session, level := s.host.Match.Session(), ""
	if s.host.Match.Level() != engine.Any {
		level = locale.LevelName(s.host.Match.Level())
	}
	brief := locale.Dotted(locale.KindOf(session.Game), level)
	full := locale.Dotted(brief, locale.Givens.Say(session.Game.Seen().Puzzle().GivensCount()))
	if count := len(s.host.Match.Shape().Grids()); count > 1 && !s.host.Match.Joint() {
		full = locale.Dotted(brief, gridText.Say(s.host.Seat.Grid(), count))
	}
	if session.Day != "" || s.host.Match.Shape().Annotated() || utf8.RuneCountInString(full) > room {
		full = brief
	}
	return locale.Dotted(full, session.Description)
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

// tiedTo returns the cells of other grids that a rule ties to a cell.
func tiedTo(shape *engine.Shape, c engine.Cell) (tied []engine.Cell) {
	own := layout.GridWindow(shape, layout.GridFor(shape, 0, c))
	for _, k := range shape.Constraints() {
		if len(k.Cells) != 2 || k.Implied || !slices.Contains(k.Cells, c) {
			continue
		}
		if other := k.Cells[0] + k.Cells[1] - c; !layout.PlaceOf(shape, other).In(own.Inset(-1)) {
			tied = append(tied, other)
		}
	}
	return tied
}

// rulesAt describes the rules on a cell: their first few kinds in general, and each of them exactly.
func rulesAt(shape *engine.Shape, c engine.Cell) (inGeneral, exactly string) {
	const room = 2
	var general, exact []string
	for _, k := range shape.Constraints() {
		if !k.Implied && slices.Contains(k.Cells, c) {
			general = append(general, locale.RuleInGeneral(k))
			exact = append(exact, locale.TextSentence(k.Why()))
		}
	}
	general = slices.Compact(general)
	return strings.Join(general[:min(room, len(general))], " "), strings.Join(exact, " ")
}
