package learn

import (
	"slices"

	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/course"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/internal/osd/view"
)

// praise counts a right answer, and offers its reasoning.
func (s *sheet) praise(use logic.Step) {
	mastered := s.count(!s.aided)
	r := s.answerReader(use)
	if next := s.lesson.Next(); mastered && next != nil {
		r.choices = slices.Insert(r.choices, 0, staying(nextLessonText, func() { s.openLesson(next, s.host.Closer(s)) }))
	}
	verdict := filledIn(r.pages[len(r.pages)-1], use).saying(
		view.Card{Text: rightText.Say(), Heading: true},
		view.Card{Text: s.standing(mastered)},
	)
	r.pages = slices.Insert(r.pages, 0, func(v *view.View) {
		verdict(v)
		v.Panel.Corner = s.score() // a page's number would be taken for it
	})
	r.more, r.moreAt = whyText, len(r.choices)-1
	s.host.Open(r)
}

// filledIn writes what a step places into its cell, at full size.
func filledIn(p page, use logic.Step) page {
	return func(v *view.View) {
		p(v)
		for _, c := range use.Place {
			v.Board.Cells[c.Cell] = view.Cell{Digit: c.Digit, Tone: view.Marked, Marked: true}
		}
	}
}

func (s *sheet) standing(mastered bool) string {
	switch left := course.Goal - s.progress.Marks(s.lesson); {
	case mastered:
		return justMasteredText.Say()
	case left > 0:
		return toMasterText.Say(left)
	}
	return solvedText.Say(s.progress.Lessons[s.lesson.ID()].Solved)
}

// giveAway shows an answer, and counts nothing.
func (s *sheet) giveAway() {
	s.pen.ClosePad()
	s.host.Open(s.answerReader(s.Answers[0]))
}

// answerReader is for above the sheet, whose exercise is done with.
func (s *sheet) answerReader(use logic.Step) *reader {
	another := staying(anotherText, func() { s.pose(s.host.Closer(s)) })
	r := &reader{
		host: s.host, title: practiceText, subtitle: s.lesson.Title(),
		choices: []widget.Item{another, widget.Do(stopText, s.host.Closer(s))},
	}
	if s.Task == course.Point {
		r.pages = []page{pictureOf(clashBoard(s.host, s.Exercise)).saying(view.Card{Text: s.Clash(s.symbols)})}
	} else {
		r.pages = tell(s.host, s.Game, use)
	}
	return r
}
