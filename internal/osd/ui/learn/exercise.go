package learn

import (
	"fmt"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/course"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/internal/osd/view"
	"tvsudoku/remote"
)

// tasks has what the panel says for each.
var tasks = [...]struct{ ask, help, padHelp locale.Message }{
	course.Strike: {strikeText, strikeHelp, strikePadHelp},
	course.Place:  {placeText, placeHelp, locale.PadHelp},
	course.Point:  {pointText, pointHelp, ""},
}

// A sheet is one exercise. It is played as the game is, but a digit is an answer and changes nothing.
type sheet struct {
	*practice
	course.Exercise
	symbols locale.Symbols
	pen     *widget.Pen
	cursor  engine.Cell

	remark    course.Verdict // on the last answer, or the hint
	highlight engine.Digit
	aided     bool
}

func newSheet(p *practice, e course.Exercise) *sheet {
	s := &sheet{practice: p, Exercise: e, symbols: symbolsOf(p.host, e.Game)}
	half := s.shape().Size() / 2
	s.cursor = s.shape().At(half, half)
	s.pen = widget.NewPen(p.host.Desk, s, p.host.Settings.Current)
	return s
}

func (s *sheet) shape() *engine.Shape { return s.Game.Puzzle().Shape() }

func (s *sheet) Position() (engine.Game, engine.Cell) { return s.Game, s.cursor }
func (s *sheet) MoveCursor(to engine.Cell)            { s.cursor = to }
func (s *sheet) Erase()                               { s.remark = course.Verdict{} }
func (s *sheet) Remember() (restore func())           { return func() {} }

// Closed ends the making of the next exercise.
func (s *sheet) Closed() { s.cancel() }

func (s *sheet) Step(rows, columns int) engine.Cell {
	return widget.Neighbour(s.shape(), s.cursor, rows, columns, true)
}

func (s *sheet) Press(p remote.Press) {
	if p.Key == remote.Back {
		s.host.Close(s)
		return
	}
	s.pen.Press(p.Key)
}

func (s *sheet) Put(d engine.Digit) {
	if d == engine.Empty {
		s.Erase()
		return
	}
	s.remark = s.Judge(logic.Candidate{Cell: s.cursor, Digit: d}, s.symbols)
	s.aided = s.aided || s.remark.Wrong
	if s.remark.Use != nil {
		s.praise(*s.remark.Use)
	}
}

// Info says where to look.
func (s *sheet) Info() {
	s.pen.ClosePad()
	s.aided = true
	use := s.Answers[0]
	s.remark = course.Verdict{Why: s.symbols.Whereabouts(s.shape(), use), Houses: use.Houses}
	if use.Digits.Len() == 1 {
		s.highlight = use.Digits.Lowest()
	}
}

func (s *sheet) reread() {
	s.pen.ClosePad()
	awaitLesson(s.host, s.lesson, func(r *reader) { s.host.Open(r) })
}

func (s *sheet) pickHighlight() {
	s.pen.ClosePad()
	picker := &widget.Picker{Title: highlightText, Digits: widget.DigitButtons(s.Game, lookOf(s.host))}
	picker.Preview = func(v *view.View, d engine.Digit) { v.Board = s.board(d) }
	picker.Take = func(d engine.Digit) {
		s.highlight = d
		s.host.Close(picker)
	}
	s.host.OpenPicker(picker)
}

func (s *sheet) Colours() widget.Colours {
	return widget.Colours{
		widget.Red:    {Label: lessonText, Help: lessonHelp, Run: s.reread},
		widget.Green:  {Label: locale.Hint, Help: hintHelp, Run: s.Info},
		widget.Yellow: {Label: locale.Solution, Help: solutionHelp, Run: s.giveAway},
		widget.Blue:   {Label: stopText, Help: stopHelp, Run: s.host.Closer(s)},
	}
}

func (s *sheet) Pad() widget.PadKeys {
	colours := s.Colours()
	return widget.PadKeys{
		Digits:  s.digits(),
		Help:    tasks[s.Task].padHelp,
		AnyCell: true,
		Rows: [][]widget.Item{
			{colours[widget.Green], colours[widget.Yellow]},
			{{Label: highlightText, Help: highlightHelp, Run: s.pickHighlight}},
			{colours[widget.Red], colours[widget.Blue]},
			{widget.Do(locale.Cancel, s.pen.ClosePad)},
		},
	}
}

// digits dims those that are no answer in the cursor's cell.
func (s *sheet) digits() [][]view.Button {
	if s.Task == course.Point {
		return [][]view.Button{{{Label: thisOneText.Say()}}}
	}
	entry := s.Game.Entry(s.cursor)
	rows := widget.DigitButtons(s.Game, lookOf(s.host))
	var d engine.Digit
	for _, row := range rows {
		for i := range row {
			d++
			row[i].Dim = entry.Digit != engine.Empty || s.Task == course.Strike && !entry.Notes.Has(d)
		}
	}
	return rows
}

func (s *sheet) Show(v *view.View) {
	v.Board = s.board(s.highlight)
	v.Keys = s.Colours().Labels()
	v.Panel = view.Panel{
		Title:    practiceText.Say(),
		Corner:   s.score(),
		Subtitle: s.lesson.Title(),
		Cards:    widget.Says(tasks[s.Task].ask.Say()),
		Note:     view.Card{Text: tasks[s.Task].help.Say()},
		Narrow:   true,
	}
	if notes := v.Board.Possible; notes != "" {
		v.Panel.Note.Text = notes + ". " + v.Panel.Note.Text
	}
	if s.remark.Why != "" {
		v.Panel.Cards = widget.Says(s.remark.Why)
	}
	if s.remark.Wrong {
		v.Panel.Cards = slices.Insert(v.Panel.Cards, 0, view.Card{Text: tryAgainText.Say(), Heading: true})
	}
}

// score is empty once the lesson is mastered.
func (s *sheet) score() string {
	if marks := s.progress.Marks(s.lesson); marks < course.Goal {
		return fmt.Sprintf("%d/%d", marks, course.Goal)
	}
	return ""
}

func (s *sheet) board(highlight engine.Digit) view.Board {
	board := widget.PlayedBoard(s.Game, s.cursor, lookOf(s.host))
	if s.Task == course.Point {
		board = asGivens(board)
	}
	board.Label(s.cursor)
	board.Highlight = highlight
	for c, cell := range board.Cells {
		if cell.Notes.Has(highlight) { // a terminal shows only the notes that have a role
			board.Cells[c].Roles[view.KeyRole] = engine.DigitSet(0).With(highlight)
		}
	}
	for _, h := range s.remark.Houses {
		board.Houses = append(board.Houses, h.Cells)
	}
	for _, c := range s.remark.Cells {
		flag(&board.Cells[c])
	}
	for _, c := range s.remark.Rivals {
		cell := &board.Cells[c.Cell]
		cell.Notes = cell.Notes.With(c.Digit)
		cell.Roles[view.KeyRole] = cell.Notes
	}
	return board
}
