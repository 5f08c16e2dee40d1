package remote

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	inputFolder = "/dev/input"
	// rescanEvery applies only while a remote is missing.
	rescanEvery = 3 * time.Second
)

// Options change how Listen works. The zero value takes every remote found.
type Options struct {
	Devices  []string // only these event devices
	Bindings Bindings
}

// Listen grabs the remotes, present and future, and reports their events on
// the calling goroutine. When the context ends it lets them all go, and
// returns. A panic in one of its goroutines is raised again in the caller's.
func Listen(ctx context.Context, options Options, report func(Event)) {
	ctx, cancel := context.WithCancel(ctx)
	l := &listener{
		ctx: ctx, options: options, report: report,
		inbox: make(chan func()), running: map[string]bool{}, devices: map[string]Device{},
	}
	defer l.sources.Wait()
	defer cancel()

	// Without inotify, the rescans still find the first remote.
	var plugged <-chan fsnotify.Event
	var overflows <-chan error
	watcher, err := fsnotify.NewWatcher()
	if err == nil {
		defer watcher.Close()
		plugged, overflows = watcher.Events, watcher.Errors
	}
	scan := func() {
		if watcher != nil {
			_ = watcher.Add(inputFolder) // the folder appears with the first device
		}
		l.scan()
	}

	for scan(); ; {
		l.publish()
		var rescan <-chan time.Time
		if l.remoteMissing() {
			rescan = time.After(rescanEvery)
		}
		select {
		case <-ctx.Done():
			return
		case task := <-l.inbox:
			task()
		case <-plugged:
			scan()
		case <-overflows:
			scan()
		case <-rescan:
			scan()
		}
	}
}

// A listener gathers the sources. Its fields belong to Listen's goroutine.
type listener struct {
	ctx     context.Context
	options Options
	report  func(Event)
	inbox   chan func()
	sources sync.WaitGroup

	running   map[string]bool
	devices   map[string]Device
	published Survey
	echoes    echoFilter
}

// A source is how the goroutine of one device reaches the listener.
type source struct {
	listener *listener
	path     string
}

func (s source) emit(event Event) {
	s.listener.post(func() {
		if event != nil && !s.listener.echoes.isEcho(event, s.path, time.Now()) {
			s.listener.report(event)
		}
	})
}

func (s source) describe(d Device) {
	s.listener.post(func() { s.listener.devices[s.path] = d })
}

func (l *listener) post(task func()) {
	select {
	case l.inbox <- task:
	case <-l.ctx.Done():
	}
}

func (l *listener) scan() {
	paths := l.options.Devices
	if len(paths) == 0 {
		paths, _ = filepath.Glob(inputFolder + "/event*") // the pattern is valid
	}
	maps.DeleteFunc(l.devices, func(path string, _ Device) bool { return !l.running[path] })
	for _, path := range paths {
		if l.running[path] {
			continue
		}
		if n, err := openNode(path, l.options); err != nil {
			l.devices[path] = Device{Path: path, Err: err}
		} else if n != nil {
			l.devices[path] = n.status()
			l.start(path, n.run)
		}
	}
}

func (l *listener) start(path string, run func(context.Context, source)) {
	l.running[path] = true
	l.sources.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				trace := debug.Stack()
				l.post(func() { panic(fmt.Sprintf("%v\n\n%s", cause, trace)) })
			}
		}()
		run(l.ctx, source{l, path})
		l.post(func() {
			delete(l.running, path)
			delete(l.devices, path)
		})
	})
}

func (l *listener) remoteMissing() bool { return len(l.running) < max(1, len(l.options.Devices)) }

func (l *listener) publish() {
	survey := slices.AppendSeq(Survey{}, maps.Values(l.devices))
	slices.SortFunc(survey, func(a, b Device) int { return cmp.Compare(a.Path, b.Path) })
	if l.published == nil || fmt.Sprint(survey) != fmt.Sprint(l.published) {
		l.published = survey
		l.report(slices.Clone(survey))
	}
}
