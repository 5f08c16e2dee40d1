// Package watch tells when a file, a device, a cable or a mount may have changed, without polling.
package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"tvsudoku/remote/inotify"
)

// settleTime lets an editor finish: saving is often several writes and renames.
const settleTime = 150 * time.Millisecond

// A Watch calls changed after each change, until the context ends. It also calls
// it once the watch stands, for what happened before.
type Watch func(ctx context.Context, changed func()) error

// File watches a file, which need not exist.
func File(path string) Watch {
	return through(func(watcher *inotify.Watcher) (matters func(string) bool) {
		names := follow(watcher, path, inotify.Contents)
		return func(changed string) bool { return slices.Contains(names, changed) }
	})
}

// Devices watches those that match some patterns come, go and change their permissions.
func Devices(patterns ...string) Watch {
	return through(func(watcher *inotify.Watcher) func(string) bool { return followDevices(watcher, patterns) })
}

// DevicesAndUsers is Devices that also tells when a program closes one.
func DevicesAndUsers(pattern string) Watch {
	return through(func(watcher *inotify.Watcher) func(string) bool {
		matters := followDevices(watcher, []string{pattern})
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			_ = watcher.Add(path, unix.IN_CLOSE) // without permission, its folder tells when that comes
		}
		return matters
	})
}

func followDevices(watcher *inotify.Watcher, patterns []string) (matters func(string) bool) {
	var followed []string
	for _, pattern := range patterns {
		// Contents would wake us at every write to /dev/null.
		followed = append(followed, follow(watcher, pattern, inotify.Names)...)
	}
	return func(changed string) bool {
		return slices.ContainsFunc(followed, func(pattern string) bool {
			matches, _ := filepath.Match(pattern, changed)
			return matches
		})
	}
}

// through makes a watch of a function that adds the folders. That runs again
// after each change, since folders and links may have changed too.
func through(add func(*inotify.Watcher) (matters func(path string) bool)) Watch {
	return func(ctx context.Context, changed func()) error {
		watcher, err := inotify.Open()
		if err != nil {
			return err
		}
		defer watcher.Close()
		defer context.AfterFunc(ctx, func() { _ = watcher.SetReadDeadline(time.Now()) })()

		matters := func(string) bool { return false }
		for settled := time.Now(); ; {
			_ = watcher.SetReadDeadline(settled)
			if ctx.Err() != nil {
				return nil
			}
			paths, err := watcher.Next()
			overflowed := slices.Contains(paths, "")
			switch {
			case ctx.Err() != nil:
			case errors.Is(err, os.ErrDeadlineExceeded):
				matters = add(watcher)
				settled = time.Time{}
				changed()
			case err != nil:
				return err
			case overflowed || slices.ContainsFunc(paths, matters):
				settled = time.Now().Add(settleTime)
			}
		}
	}
}

// follow watches the folders of a file and of its link's target, because editors
// replace files. It returns the names that matter there.
func follow(watcher *inotify.Watcher, path string, changes inotify.Changes) (names []string) {
	path, _ = filepath.Abs(path)
	paths := []string{path}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		paths = append(paths, target)
	}
	for _, path := range paths {
		// For a folder that is missing, wait for it in the one above.
		for ; path != filepath.Dir(path); path = filepath.Dir(path) {
			folder, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err == nil {
				err = watcher.Add(folder, changes)
			}
			if err == nil {
				names = append(names, folder, filepath.Join(folder, filepath.Base(path)))
				break
			}
		}
	}
	return names
}
