package osd

import (
	"context"
	"slices"

	"tvsudoku/osd/files/browse"
	"tvsudoku/osd/files/watch"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// watched is the files that the loop watches for changes.
type watched struct {
	paths []string
	stops []func()
}

// follow watches some files in place of the earlier ones, unless they are the same.
func (w *watched) follow(l *loop, paths []string, changed func()) {
	if slices.Equal(paths, w.paths) {
		return
	}
	for _, stop := range w.stops {
		stop()
	}
	*w = watched{paths: paths}
	for _, path := range paths {
		w.stops = append(w.stops, l.watchFile(path, changed))
	}
}

// followSettings keeps what runs beside the loop in step with the player and the settings.
func (l *loop) followSettings() {
	settings := l.machine.Settings()
	if now := (fileChoice{l.machine.Player().ID, settings.ListFile}); now != l.followed.files {
		l.followed.files = now
		l.followFiles(now.player, settings)
	}
	l.followPictures()
	l.followDrives()
	l.followCEC(settings)
	l.followRemotes(settings)
}

// followed is what the loop has last caught up with.
type followed struct {
	files      fileChoice
	pictures   watched
	driveStops []func() // none while drives are not watched
}

// A fileChoice decides which files are watched.
type fileChoice struct {
	player store.PlayerID
	list   string
}

func (l *loop) followPictures() {
	var paths []string
	if path := l.machine.PicturesPath(); path != "" {
		paths = []string{path}
	}
	begun := false // a watch's first call only says so, and the pictures are being read then
	l.followed.pictures.follow(l, paths, func() {
		if begun {
			l.update(ui.PicturesChanged{})
		}
		begun = true
	})
}

// followDrives watches the drives only while a screen shows them.
func (l *loop) followDrives() {
	stops := &l.followed.driveStops
	changed := func() { l.update(ui.DrivesChanged{}) }
	switch wanted := l.machine.WantsDrives(); {
	case wanted && *stops == nil:
		*stops = []func(){
			l.watch("the mounted drives", watch.Mounts, changed),
			l.watch("the USB sticks", watch.Devices(browse.Devices...), changed),
		}
	case !wanted:
		for _, stop := range *stops {
			stop()
		}
		*stops = nil
	}
}

func (l *loop) followFiles(player store.PlayerID, settings setup.Settings) {
	files := l.house.Settings(player)
	read := func() ui.Event { return ui.SettingsRead{Reading: files.Load(), Player: player} }
	l.watchedSettings.follow(l, files.Paths(), func() { l.start(ui.Job{Queue: hub.SettingsQueue, Run: read}) })
	l.watchedList.follow(l, files.List(settings).Paths(), func() { l.update(ui.ListChanged{}) })
}

// watchFile runs a task on the loop whenever a file may have changed.
func (l *loop) watchFile(path string, changed func()) (stop func()) {
	return l.watch(path, watch.File(path), changed)
}

func (l *loop) watch(what string, w watch.Watch, changed func()) (stop func()) {
	return l.background(func(ctx context.Context) {
		if err := w(ctx, func() { l.post(ctx, changed) }); err != nil {
			l.post(ctx, func() { l.log.warn("changes to " + what + " will go unnoticed: " + err.Error()) })
		}
	})
}
