package learn

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/course"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/internal/osd/view"
)

// A visit is a stay in the course, from one lesson to the next.
type visit struct {
	host   *host.Host
	follow func(*course.Lesson) // hears of each lesson that is opened
}

func visitFrom(h *host.Host) visit { return visit{h, func(*course.Lesson) {}} }

// keepAll stands for the closing of the screens that a new one replaces, where there are none.
// Those stay until it is ready, or whatever lies below them would flash up.
func keepAll() {}

// OpenLesson shows the lesson that teaches a technique, or the nearest one, above whatever is open.
func OpenLesson(h *host.Host, t logic.Technique) { visitFrom(h).openLesson(course.For(t), keepAll) }

func (v visit) openLesson(l *course.Lesson, closeReplaced func()) {
	h := v.host
	awaitLesson(h, l, func(r *reader) {
		r.choices = slices.Insert(r.choices, 0, staying(practiseText, func() { v.openPractice(l, h.Closer(r)) }))
		v.follow(l)
		closeReplaced()
		h.Open(r)
	})
}

// awaitLesson passes on a lesson's text and its worked example, once that is made.
func awaitLesson(h *host.Host, l *course.Lesson, done func(*reader)) {
	widget.Await(h.Desk, hub.Unordered, seekingText, l.Example, func(example course.Exercise, err error) {
		if err != nil {
			h.FailWith(lessonText, err)
			return
		}
		done(&reader{
			host: h, title: lessonText, subtitle: l.Title(),
			pages: pagesOf(h, example), choices: []widget.Item{widget.Close},
		})
	})
}

func pagesOf(h *host.Host, example course.Exercise) (pages []page) {
	if example.Task == course.Point {
		return rulePages(h, example)
	}
	step := example.Answers[0]
	worked := tell(h, example.Game, step)
	if example.Preface != "" {
		pages = append(pages, pictureOf(widget.BoardOf(example.Game, lookOf(h))).saying(paragraph(example.Preface)))
	}
	// The last paragraph says what follows from the pattern, as the last picture shows.
	pattern, result := worked[0], worked[len(worked)-1]
	if example.Task == course.Place && step.Houses != nil {
		pattern = outline(h, example.Game, step)
	}
	if step.Technique == logic.HiddenSingle {
		result = crossingOut(result, step)
	}
	last := len(example.Text) - 1
	for _, text := range example.Text[:last] {
		pages = append(pages, pattern.saying(paragraph(text)))
	}
	pages = append(pages, result.saying(paragraph(example.Text[last])))
	return append(pages, worked...)
}

// crossingOut adds a hidden single's number to the other empty cells of its house, as ruled out.
func crossingOut(p page, single logic.Step) page {
	return func(v *view.View) {
		p(v)
		for _, c := range single.Houses[0].Cells {
			if cell := &v.Board.Cells[c]; cell.Digit == engine.Empty && c != single.Place[0].Cell {
				cell.Notes = cell.Notes.With(single.Place[0].Digit)
				cell.Roles[view.StruckRole] = cell.Notes
			}
		}
	}
}

func paragraph(text locale.Message) view.Card {
	return view.Card{Text: text.Say()}
}
