// Package watch tells when a file may have changed, without polling.
package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"tvsudoku/remote/inotify"
)

// settleTime lets an editor finish: saving is often several writes and renames.
const settleTime = 150 * time.Millisecond

// File calls changed after each change to a file, which need not exist, until
// the context ends. It also calls it once the watch stands, for what happened before.
func File(ctx context.Context, path string, changed func()) error {
	watcher, err := inotify.Open()
	if err != nil {
		return err
	}
	defer watcher.Close()
	defer context.AfterFunc(ctx, func() { _ = watcher.SetReadDeadline(time.Now()) })()

	var names []string
	for settled := time.Now(); ; {
		if _ = watcher.SetReadDeadline(settled); ctx.Err() != nil {
			return nil
		}
		switch paths, err := watcher.Next(); {
		case ctx.Err() != nil:
		case errors.Is(err, os.ErrDeadlineExceeded):
			names, settled = follow(watcher, path), time.Time{}
			changed()
		case err != nil:
			return err
		case slices.ContainsFunc(paths, func(p string) bool { return p == "" || slices.Contains(names, p) }):
			settled = time.Now().Add(settleTime)
		}
	}
}

// follow watches the folders of a file and of its link's target, because editors
// replace files. It returns the names that matter there.
func follow(watcher *inotify.Watcher, path string) (names []string) {
	path, _ = filepath.Abs(path)
	paths := []string{path}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		paths = append(paths, target)
	}
	for _, path := range paths {
		// For a folder that is missing, wait for it in the one above.
		for ; path != filepath.Dir(path); path = filepath.Dir(path) {
			folder, err := filepath.EvalSymlinks(filepath.Dir(path))
			changes := inotify.Contents
			if folder == "/dev" {
				changes = inotify.Names // or every write to /dev/null would wake us
			}
			if err == nil && watcher.Add(folder, changes) == nil {
				names = append(names, folder, filepath.Join(folder, filepath.Base(path)))
				break
			}
		}
	}
	return names
}
