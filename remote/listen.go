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
)

const (
	// rescanEvery applies only while a remote is missing or failing.
	rescanEvery = 3 * time.Second
	// graceTime is what udev gets to let us open a new device.
	graceTime = 2 * time.Second
)

// Options change how Listen works. The zero value takes every remote found.
type Options struct {
	Devices  []string // only these event devices and lircd sockets
	Bindings Bindings
	Share    bool // do not grab, so that other programs get the keys too

	// CECKeyUps, which may be nil, gets a value whenever the TV ends a key with a
	// vendor's message. The kernel ignores that, and takes the next press for a repeat.
	CECKeyUps <-chan struct{}

	// Echoes, which may be nil, keeps for the next Listen what this one learns about routes.
	Echoes *Echoes
}

// Listen takes the remotes, present and future, and reports their events on
// the calling goroutine. When the context ends it lets them all go, and
// returns. A panic in one of its goroutines is raised again in the caller's.
func Listen(ctx context.Context, options Options, report func(Event)) {
	ctx, cancel := context.WithCancel(ctx)
	l := &listener{ctx: ctx, options: options, report: report, inbox: make(chan func()), running: map[string]Device{}}
	l.echoes = cmp.Or(options.Echoes, NewEchoes())
	defer l.sources.Wait()
	defer cancel()
	l.spawn(func() { watchHotplug(ctx, func() { l.post(l.scan) }) })

	var rescan <-chan time.Time
	for l.scan(); ; {
		l.publish()
		if rescan == nil && l.needsRescan() {
			rescan = time.After(rescanEvery)
		}
		select {
		case <-ctx.Done():
			return
		case task := <-l.inbox:
			task()
		case <-rescan:
			rescan = nil
			l.scan()
		}
	}
}

// An input is an open source of keys.
type input interface {
	status() Device
	route() route
	// run reads until the input or the context ends, and closes it.
	run(context.Context, source)
}

// A listener gathers the inputs. Its fields belong to Listen's goroutine.
type listener struct {
	ctx     context.Context
	options Options
	report  func(Event)
	inbox   chan func()
	sources sync.WaitGroup

	running   map[string]Device
	failing   map[string]failure // nil before the first scan
	lost      bool               // an input has ended since the last scan
	published Survey
	echoes    *Echoes
}

type failure struct {
	Device
	since time.Time // zero if it failed from the start
}

// A source is how the goroutine of one input reaches the listener.
type source struct {
	listener *listener
	route
}

func (s source) emit(event Event) {
	if event == nil {
		return
	}
	at := time.Now()
	s.listener.post(func() { s.listener.pass(event, s.route, at) })
}

// pass reports an event, unless it is the echo of a press.
func (l *listener) pass(event Event, by route, at time.Time) {
	isEcho := false
	if press, ok := event.(Press); ok {
		press.Sender, isEcho = l.echoes.note(press, by, at)
		event = press
	}
	if !isEcho {
		l.report(event)
	}
}

func (s source) describe(d Device) {
	s.listener.post(func() { s.listener.running[s.path] = d })
}

func (l *listener) post(task func()) {
	select {
	case l.inbox <- task:
	case <-l.ctx.Done():
	}
}

func (l *listener) paths() []string {
	if len(l.options.Devices) > 0 {
		return l.options.Devices
	}
	paths, _ := filepath.Glob(inputFolder + "/event*") // the pattern is valid
	if i := slices.IndexFunc(lircSockets, isSocket); i >= 0 {
		paths = append(paths, lircSockets[i])
	}
	return paths
}

func (l *listener) scan() {
	failing := map[string]failure{}
	for _, path := range l.paths() {
		if _, open := l.running[path]; open {
			continue
		}
		open := openNode
		if isSocket(path) {
			open = openLircd
		}
		if in, err := open(path, l.options); err != nil {
			f, known := l.failing[path]
			if !known && l.failing != nil {
				f.since = time.Now()
			}
			failing[path] = failure{Device{Path: path, Lircd: isSocket(path), Err: err}, f.since}
		} else if in != nil {
			l.start(path, in)
		}
	}
	l.failing = failing
	l.lost = false
}

func (l *listener) start(path string, in input) {
	l.running[path] = in.status()
	from := source{l, in.route()}
	l.spawn(func() {
		in.run(l.ctx, from)
		l.post(func() {
			delete(l.running, path)
			l.lost = true
		})
	})
}

// spawn is the only way in which this package starts a goroutine.
func (l *listener) spawn(work func()) {
	l.sources.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				trace := debug.Stack()
				l.post(func() { panic(fmt.Sprintf("%v\n\n%s", cause, trace)) })
			}
		}()
		work()
	})
}

// needsRescan reports whether something may change that inotify would not tell.
func (l *listener) needsRescan() bool {
	for _, f := range l.failing {
		if f.Lircd || time.Since(f.since) < graceTime {
			return true
		}
	}
	return l.lost || len(l.running) < max(1, len(l.options.Devices))
}

func (l *listener) publish() {
	survey := slices.AppendSeq(Survey{}, maps.Values(l.running))
	for _, f := range l.failing {
		if time.Since(f.since) >= graceTime {
			survey = append(survey, f.Device)
		}
	}
	slices.SortFunc(survey, func(a, b Device) int { return cmp.Compare(a.Path, b.Path) })
	if l.published == nil || fmt.Sprint(survey) != fmt.Sprint(l.published) {
		l.published = survey
		l.report(slices.Clone(survey))
	}
}
