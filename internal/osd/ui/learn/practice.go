package learn

import (
	"context"
	"sync"

	"tvsudoku/engine"
	"tvsudoku/internal/osd/course"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
)

// A practice is a lesson's exercises, one after another. The next is made while the player thinks.
type practice struct {
	visit
	lesson   *course.Lesson
	progress course.Progress

	cancel context.CancelFunc
	next   func() (course.Exercise, error) // nil unless under way; it waits, so only jobs call it
}

// A series is the seed of the last exercise, so that none comes twice while the program runs.
type series struct{ seed engine.Seed }

func (v visit) openPractice(l *course.Lesson, closeReplaced func()) {
	h := v.host
	p := &practice{visit: v, lesson: l}
	hub.Start(h.Hub, hub.GameLane, h.Files.Progress, func(progress course.Progress, _ error) {
		p.progress = progress // counting tells what is wrong with the file
	})
	p.pose(closeReplaced)
}

func (p *practice) prepare() {
	last := host.Memory[series](p.host)
	last.seed = (last.seed + p.host.Supply.Seed()).Next()
	ctx, cancel := context.WithCancel(p.host.Context)
	lesson, seed := p.lesson, last.seed
	next := sync.OnceValues(func() (course.Exercise, error) { return lesson.Exercise(ctx, seed) })
	p.next, p.cancel = next, cancel
	p.host.Go(hub.Unordered, func() { next() })
}

// pose shows the next exercise.
func (p *practice) pose(closeReplaced func()) {
	if p.next == nil {
		p.prepare()
	}
	h, next, cancel := p.host, p.next, p.cancel
	p.next = nil
	work := func(waiting context.Context) (course.Exercise, error) {
		context.AfterFunc(waiting, cancel)
		return next()
	}
	widget.Await(h.Desk, hub.Unordered, seekingText, work, func(e course.Exercise, err error) {
		if err != nil {
			h.FailWith(practiceText, err)
			return
		}
		closeReplaced()
		p.prepare()
		h.Open(newSheet(p, e))
	})
}

// count reports whether the exercise has mastered the lesson.
func (p *practice) count(unaided bool) (mastered bool) {
	h, files, id := p.host, p.host.Files, p.lesson.ID()
	before := p.progress.Marks(p.lesson)
	p.progress.Count(id, unaided)
	write := func() ([]error, error) { return files.CountExercise(id, unaided) }
	hub.Start(h.Hub, hub.GameLane, write, func(notes []error, err error) {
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
