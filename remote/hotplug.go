package remote

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tvsudoku/remote/inotify"
)

const inputFolder = "/dev/input"

// watchHotplug calls changed, until the context ends, whenever a device or a
// socket may have come, gone or changed its permissions, and once at the
// start. Without inotify, the rescans still find a first remote.
func watchHotplug(ctx context.Context, changed func()) {
	watcher, err := inotify.Open()
	if err != nil {
		return
	}
	defer watcher.Close()
	defer context.AfterFunc(ctx, func() { _ = watcher.SetReadDeadline(time.Now()) })()
	folders := []string{inputFolder, filepath.Dir(lircSockets[0])}
	matters := func(path string) bool {
		isInside := func(folder string) bool { return strings.HasPrefix(path, folder) }
		return path == "" || slices.ContainsFunc(folders, isInside)
	}
	for paths := []string{""}; err == nil; paths, err = watcher.Next() {
		if !slices.ContainsFunc(paths, matters) {
			continue
		}
		for _, folder := range folders { // each may be missing for now
			_ = watcher.Add(filepath.Dir(folder), inotify.Names)
			_ = watcher.Add(folder, inotify.Names)
		}
		changed()
	}
}
