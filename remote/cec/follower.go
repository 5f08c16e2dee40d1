// Package cec keeps the box on the HDMI-CEC bus, so that the TV passes its remote's
// keys on. The keys themselves come through an input device, as any remote's do.
package cec

import (
	"context"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// setUpDelay lets a program that has just cleared an adapter go on and set it up.
	setUpDelay = 500 * time.Millisecond
	// presentDelay lets a key's message catch up with the key, which the kernel passes
	// on first. If it is a key of the TV, the TV shows us already.
	presentDelay = 200 * time.Millisecond
	// retryDelay applies only while no address of any kind could be had. Nothing
	// announces that a device has left the bus, and on a busy bus a claim can fail by chance.
	retryDelay = 15 * time.Second
)

// An alarm is a time at which there is something to do, or zero.
type alarm struct{ time.Time }

// set leaves an earlier time as it is.
func (a *alarm) set(at time.Time) {
	if a.IsZero() {
		a.Time = at
	}
}

// take reports whether the time has come, and then forgets it.
func (a *alarm) take(now time.Time) bool {
	due := !a.IsZero() && !now.Before(a.Time)
	if due {
		*a = alarm{}
	}
	return due
}

// A Follower sets up every adapter that no other program uses, and answers the TV.
// Present and Rescan may be called beside Run.
type Follower struct {
	wakeFile          *os.File // an eventfd, which ends Run's wait
	requested, rescan atomic.Bool

	// These belong to Run.
	adapters              map[string]*adapter
	setUp, present, retry alarm
	report                func(Event)
}

// NewFollower returns a follower that has yet to Run.
func NewFollower() (*Follower, error) {
	fd, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		return nil, os.NewSyscallError("eventfd", err)
	}
	return &Follower{wakeFile: os.NewFile(uintptr(fd), "eventfd"), adapters: map[string]*adapter{}}, nil
}

// Present switches the TV on and to the box's input. Call it only when a person wants to play.
func (f *Follower) Present() {
	f.requested.Store(true)
	f.wake()
}

// Rescan says that an adapter may have come or gone, or that a program has closed one.
func (f *Follower) Rescan() {
	f.rescan.Store(true)
	f.wake()
}

func (f *Follower) wake() { _, _ = f.wakeFile.Write(binary.NativeEndian.AppendUint64(nil, 1)) }

// Run follows the bus until the context ends, and then clears the adapters that it has set up.
func (f *Follower) Run(ctx context.Context, report func(Event)) {
	defer f.close()
	defer context.AfterFunc(ctx, f.wake)()
	f.report = report
	f.rescan.Store(true)
	for ctx.Err() == nil {
		f.serve(time.Now())
		f.wait()
	}
}

func (f *Follower) serve(now time.Time) {
	rescan := f.rescan.Swap(false)
	if rescan {
		f.openNew()
	}
	asked := f.requested.Swap(false)
	if asked {
		f.present.set(now.Add(presentDelay))
	}
	setUp := f.setUp.take(now)
	requested := f.present.take(now)
	retry := f.retry.take(now)
	for _, a := range f.adapters {
		changed := a.takeEvents()
		if retry {
			a.retries = 0
		}
		if changed || rescan || setUp || retry {
			f.review(a, setUp, now)
		}
		f.handleMessages(a)
		if requested && a.listening {
			a.present(now)
		}
		a.flush()
	}
}

// openNew keeps even an unsuited adapter open, since closing it would call for a rescan.
func (f *Follower) openNew() {
	paths, _ := filepath.Glob(Adapters) // the pattern is valid
	for _, path := range paths {
		if f.adapters[path] != nil {
			continue
		}
		// A new one is root's alone at first; its permissions bring another rescan.
		if a, err := openAdapter(path); err == nil {
			f.adapters[path] = a
		}
	}
}

// review reads an adapter's state, sets it up if need be, and gives its source the current addresses.
func (f *Follower) review(a *adapter, maySetUp bool, now time.Time) {
	state := a.state()
	if state == InUse || state == Unsuited {
		a.listen(false)
		a.source = newSource()
		return
	}
	a.listen(true)
	if state == NotSetUp {
		a.moved(broadcast, invalidAddress, now)
		done := false
		if maySetUp {
			done = a.setUp()
		}
		if !done {
			f.setUp.set(now.Add(setUpDelay))
		} else if now.Before(a.requestedUntil) {
			a.present(now) // only now can it wake a TV whose line is down
		}
		return
	}
	id, at, err := a.identity()
	if err != nil {
		return
	}
	a.modern = id.version >= version20
	a.moved(min(id.addresses[0], broadcast), at, now)
	switch {
	case !id.lacksAddress(at):
		a.retries = 0
	case a.retries < len(kinds):
		a.tryNextKind(id)
	default:
		f.retry.set(now.Add(retryDelay))
	}
}

func (f *Follower) handleMessages(a *adapter) {
	for m, ok := a.next(); ok; m, ok = a.next() {
		if !a.online() {
			continue
		}
		event := a.handle(m)
		a.flush()
		if event != nothing {
			f.report(event)
		}
	}
}

// wait sleeps until there is something to do. Go's own poller cannot, since an
// adapter tells of its events as priority data.
func (f *Follower) wait() {
	polled := []unix.PollFd{{Fd: int32(f.wakeFile.Fd()), Events: unix.POLLIN}}
	var paths []string
	for path, a := range f.adapters {
		paths = append(paths, path)
		polled = append(polled, unix.PollFd{Fd: int32(a.fd()), Events: unix.POLLIN | unix.POLLPRI})
	}
	if _, err := unix.Poll(polled, f.timeout()); errors.Is(err, unix.EINTR) {
		return
	}
	_, _ = unix.Read(int(polled[0].Fd), make([]byte, 8))
	for i, path := range paths {
		if polled[i+1].Revents&(unix.POLLERR|unix.POLLHUP) != 0 {
			f.adapters[path].file.Close()
			delete(f.adapters, path)
		}
	}
}

// timeout returns the milliseconds to the next alarm, or -1 for none.
func (f *Follower) timeout() int {
	alarms := slices.DeleteFunc([]time.Time{f.setUp.Time, f.present.Time, f.retry.Time}, time.Time.IsZero)
	if len(alarms) == 0 {
		return -1
	}
	next := slices.MinFunc(alarms, time.Time.Compare)
	return int(max(0, time.Until(next).Milliseconds())) + 1
}

func (f *Follower) close() {
	for _, a := range f.adapters {
		a.release()
	}
	f.wakeFile.Close()
}
