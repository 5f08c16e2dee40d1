// Package course is Learn without its screens: the lessons, their exercises and the verdict on an answer,
// a player's progress, and the review of a game.
package course

import (
	"slices"
	"sync/atomic"

	"tvsudoku/engine/logic"
	"tvsudoku/engine/variants"
	"tvsudoku/osd/locale"
	"tvsudoku/setup/store"
)

// A Chapter is the lessons that one page offers.
type Chapter struct {
	Title   locale.Message
	Lessons []*Lesson
}

// A Task is what the player does in an exercise.
type Task uint8

// The tasks.
const (
	Strike Task = iota // strike out a candidate
	Place              // place a number
	Point              // point at a number that breaks the rule
)

// A Lesson teaches one idea.
type Lesson struct {
	Task    Task
	Preface locale.Message   // unless empty, it describes the position as a whole
	Text    []locale.Message // a paragraph for each page

	title   locale.Message    // if empty, its technique's name
	teaches []logic.Technique // any use of one of them is a right answer; the first names the lesson
	related []logic.Technique // techniques without a lesson of their own, which lead to this one
	// foundWith, unless empty, is another technique to generate positions for, since its positions are far more
	// common or have more answers.
	foundWith logic.Technique
	kind      variants.Kind
	// isTypical, unless nil, picks the kind of use that makes the best example.
	isTypical func(logic.Step) bool
	// whyNot says why a move does not follow. {cell} and {digit} stand for it, and {others} for the cell's other numbers.
	whyNot locale.Message

	example atomic.Pointer[Exercise] // once it is made
}

// ID returns the name of its technique, or "rules".
func (l *Lesson) ID() store.LessonID {
	if l.Task == Point {
		return "rules"
	}
	return store.LessonID(l.teaches[0])
}

// Title returns its name in the player's language.
func (l *Lesson) Title() string {
	if l.title != "" {
		return l.title.Say()
	}
	return locale.StepName(logic.Step{Technique: l.teaches[0]})
}

// Lessons returns every lesson, in order.
func Lessons() (all []*Lesson) {
	for _, chapter := range Chapters {
		all = append(all, chapter.Lessons...)
	}
	return all
}

// Next returns the following lesson, or nil behind the last.
func (l *Lesson) Next() *Lesson {
	all := append(Lessons(), nil)
	return all[slices.Index(all, l)+1]
}

// For returns the lesson of a technique, or the nearest one. For one that the course does not know, that is the last.
func For(t logic.Technique) *Lesson {
	all := Lessons()
	for _, l := range all {
		if l.covers(t) {
			return l
		}
	}
	return all[len(all)-1]
}

func (l *Lesson) covers(t logic.Technique) bool {
	return slices.Contains(l.teaches, t) || slices.Contains(l.related, t)
}
