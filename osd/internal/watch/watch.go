// Package watch tells when a file may have changed, without polling.
package watch

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime lets an editor finish: saving is often several writes and renames.
const settleTime = 150 * time.Millisecond

// File calls changed after each change to a file, which need not exist, until
// the context ends. It also calls it once the watch stands, for what happened before.
func File(ctx context.Context, path string, changed func()) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()

	var names []string
	for settled := time.After(0); ; {
		select {
		case <-ctx.Done():
			return nil
		case e := <-watcher.Events:
			if slices.Contains(names, filepath.Clean(e.Name)) {
				settled = time.After(settleTime)
			}
		case <-watcher.Errors: // events were lost
			settled = time.After(settleTime)
		case <-settled:
			names = follow(watcher, path)
			changed()
		}
	}
}

// follow watches the folders of a file and of its link's target, because editors
// replace files. It returns the names that matter there.
func follow(watcher *fsnotify.Watcher, path string) (names []string) {
	path, _ = filepath.Abs(path)
	// A device is never replaced in one step, and /dev is too busy to watch for long.
	if info, err := os.Stat(path); err == nil && info.Mode()&os.ModeDevice != 0 && watcher.Add(path) == nil {
		_ = watcher.Remove(filepath.Dir(path))
		return []string{path}
	}
	paths := []string{path}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		paths = append(paths, target)
	}
	for _, path := range paths {
		// For a folder that is missing, wait for it in the one above.
		for ; path != filepath.Dir(path); path = filepath.Dir(path) {
			folder, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err == nil && watcher.Add(folder) == nil {
				names = append(names, folder, filepath.Join(folder, filepath.Base(path)))
				break
			}
		}
	}
	return names
}
