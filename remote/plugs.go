package remote

import (
	"path/filepath"
	"strings"

	"github.com/fsnotify/fsnotify"
)

const inputFolder = "/dev/input"

// plugs hears of devices and sockets that come, go or change their permissions.
// Without inotify its channels are nil, and the rescans still find a first remote.
type plugs struct {
	watcher   *fsnotify.Watcher
	events    <-chan fsnotify.Event
	overflows <-chan error
}

func pluggedFolders() []string { return []string{inputFolder, filepath.Dir(lircSockets[0])} }

func watchPlugs() plugs {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return plugs{}
	}
	return plugs{watcher, watcher.Events, watcher.Errors}
}

// renew watches each folder or, while it is missing, the one above.
func (p plugs) renew() {
	for _, folder := range pluggedFolders() {
		if p.watcher == nil {
			return
		}
		_ = p.watcher.Add(filepath.Dir(folder))
		if p.watcher.Add(folder) == nil {
			_ = p.watcher.Remove(filepath.Dir(folder))
		}
	}
}

func (plugs) matters(e fsnotify.Event) bool {
	for _, folder := range pluggedFolders() {
		if strings.HasPrefix(e.Name, folder) && !e.Has(fsnotify.Write) {
			return true
		}
	}
	return false
}

func (p plugs) close() {
	if p.watcher != nil {
		p.watcher.Close()
	}
}
