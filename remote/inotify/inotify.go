// Package inotify reports changes in folders. It stands in for fsnotify, which
// reads its events from a misaligned buffer and so crashes on MIPS.
package inotify

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sys/unix"
)

// Changes says what a watch reports.
type Changes uint32

// What can be watched.
const (
	// Names covers entries that come, go or change their permissions.
	Names Changes = unix.IN_CREATE | unix.IN_DELETE | unix.IN_MOVE | unix.IN_ATTRIB |
		unix.IN_DELETE_SELF | unix.IN_MOVE_SELF
	// Contents also covers writes.
	Contents = Names | unix.IN_MODIFY
)

// A Watcher is read through Next. Its File is there for Close and SetReadDeadline,
// which both interrupt that. Goroutines may share it.
type Watcher struct {
	*os.File
	fd      int
	folders sync.Map // the path of each watch descriptor
}

// Open returns a watcher without watches.
func Open() (*Watcher, error) {
	fd, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if err != nil {
		return nil, os.NewSyscallError("inotify", err)
	}
	return &Watcher{File: os.NewFile(uintptr(fd), "inotify"), fd: fd}, nil
}

// Add watches a folder, until it is removed or the watcher is closed.
func (w *Watcher) Add(folder string, changes Changes) error {
	watch, err := unix.InotifyAddWatch(w.fd, folder, uint32(changes))
	if err == nil {
		w.folders.Store(int32(watch), folder)
	}
	return err
}

// Next waits for changes, and returns their paths. An empty one means that some were lost.
func (w *Watcher) Next() (paths []string, err error) {
	var buffer [4096]byte
	n, err := w.Read(buffer[:])
	for events := buffer[:n]; len(events) >= unix.SizeofInotifyEvent; {
		watch := int32(binary.NativeEndian.Uint32(events))
		nameLength := binary.NativeEndian.Uint32(events[12:])
		end := unix.SizeofInotifyEvent + nameLength
		path := ""
		if folder, ok := w.folders.Load(watch); ok {
			path = filepath.Join(folder.(string), unix.ByteSliceToString(events[unix.SizeofInotifyEvent:end]))
		}
		paths = append(paths, path)
		events = events[end:]
	}
	return paths, err
}
