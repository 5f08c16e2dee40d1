package learn

import (
	"context"
	"sync"

	"tvsudoku/osd/course"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/widget"
)

// A practice is a lesson's exercises, one after another. The next is made while the player thinks.
type practice struct {
	navigator
	lesson   *course.Lesson
	progress course.Progress

	cancel context.CancelFunc
	next   func() (course.Exercise, error) // nil unless it is being made; it blocks, so only jobs call it
}

func (n navigator) openPractice(l *course.Lesson, closeReplaced func()) {
	h := n.host
	p := &practice{navigator: n, lesson: l}
	hub.Start(h.Hub, hub.GameQueue, h.Files.Progress, func(progress course.Progress, _ error) {
		p.progress = progress // count reports a damaged file
	})
	p.showNext(closeReplaced)
}

func (p *practice) prepare() {
	p.host.ExerciseSeed = (p.host.ExerciseSeed + p.host.Generator.Seed()).Next()
	ctx, cancel := context.WithCancel(p.host.Context)
	lesson, seed := p.lesson, p.host.ExerciseSeed
	next := sync.OnceValues(func() (course.Exercise, error) { return lesson.Exercise(ctx, seed) })
	p.next, p.cancel = next, cancel
	p.host.Go(hub.Unordered, func() { next() })
}

// showNext shows the next exercise.
func (p *practice) showNext(closeReplaced func()) {
	if p.next == nil {
		p.prepare()
	}
	h, next, cancel := p.host, p.next, p.cancel
	p.next = nil
	work := func(waiting context.Context) (course.Exercise, error) {
		context.AfterFunc(waiting, cancel)
		return next()
	}
	widget.Await(h.Stack, hub.Unordered, seekingText, work, func(e course.Exercise, err error) {
		if err != nil {
			h.FailWith(practiceText, err)
			return
		}
		closeReplaced()
		p.prepare()
		h.Open(newExerciseScreen(p, e))
	})
}

// count records a solved exercise, and reports whether the lesson is mastered by it.
func (p *practice) count(unaided bool) (mastered bool) {
	h, files, id := p.host, p.host.Files, p.lesson.ID()
	before := p.progress.Marks(p.lesson)
	p.progress.Count(id, unaided)
	write := func() ([]error, error) { return files.CountExercise(id, unaided) }
	hub.Start(h.Hub, hub.GameQueue, write, func(notes []error, err error) {
		h.Remark(locale.Sentences(notes)...)
		for _, note := range locale.Sentences(notes) {
			h.Notify(note)
		}
		if err != nil {
			h.FailInPassing(locale.NotSaved, err)
		}
	})
	return before < course.Goal && p.progress.Marks(p.lesson) == course.Goal
}
