package osd

import (
	"cmp"
	"context"
	"errors"

	"tvsudoku/fonts"
	"tvsudoku/osd/internal/browse"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/watch"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// files is the config folder, as the machine's jobs use it.
type files struct {
	store.Folder
	settings setup.File
	// handsOff is why the saved game is not ours to replace, if so. It is settled
	// before the first job.
	handsOff error

	// These belong to the loop.
	watchedList  string
	stopWatching func()
}

func newFiles(folder string) *files {
	return &files{Folder: store.Folder(folder), settings: ui.Table().In(folder), stopWatching: func() {}}
}

func (f *files) List(s setup.Settings) ui.List { return store.List(f.settings.ListPath(s)) }
func (f *files) Disk() browse.Disk             { return browse.Local() }
func (f *files) FindFonts()                    { fonts.Names() }

func (f *files) SaveGame(s store.Session) error {
	if f.handsOff != nil {
		return f.handsOff
	}
	return f.Folder.Save(s)
}

func (f *files) SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error) {
	if err := f.settings.Save(s, changed); err != nil {
		return setup.Reading{}, err
	}
	return f.settings.Load(), nil
}

// openFiles starts the machine on what the config folder holds.
func (l *loop) openFiles() (release func()) {
	f := l.files
	if err := f.settings.Create(); err != nil {
		l.update(ui.Problems{Topic: ui.DiskTopic, Texts: []string{locale.Sentence(err)}})
	}
	l.update(ui.SettingsRead{Reading: f.settings.Load(), First: true})

	var notes []string
	release, f.handsOff = f.Folder.Claim()
	session, err := f.Folder.Load()
	if errors.Is(err, store.ErrDamaged) && f.handsOff == nil {
		if name, renameErr := f.Folder.SetAside(); renameErr == nil {
			notes, err = append(notes, locale.GameSetAside.Say(name, err)), nil
		}
	}
	f.handsOff = cmp.Or(f.handsOff, err)
	start := ui.Start{Session: session, Stored: true}
	if l.Puzzle != nil {
		named := store.NewSession(*l.Puzzle)
		if named.Draft {
			start.Faulty = &named
		} else {
			if l.retire(session); session != nil {
				named.Typed = session.Typed
			}
			start = ui.Start{Session: &named}
		}
	}
	if f.handsOff != nil {
		l.update(ui.Problems{Topic: ui.DiskTopic, Texts: []string{locale.GameNotSaved.Say(f.handsOff)}})
	}
	l.update(ui.Problems{Topic: ui.PuzzleTopic, Texts: notes})
	l.update(start)
	return release
}

// retire keeps the progress that a puzzle named on the command line replaces.
func (l *loop) retire(s *store.Session) {
	if s == nil || !s.Unfinished() || l.files.handsOff != nil {
		return
	}
	path, err := l.files.Folder.Retire(*s)
	if l.files.handsOff = err; err == nil && s.Unsaved() {
		l.log.warn(locale.GameRetired.Say(path))
	}
}

func (l *loop) watchSettings() {
	l.watch(l.files.settings.Path(), func() {
		l.start(ui.Job{Lane: ui.SettingsLane, Run: func() ui.Event { return ui.SettingsRead{Reading: l.files.settings.Load()} }})
	})
}

// followSettings keeps what runs beside the loop in step with the settings.
func (l *loop) followSettings() {
	settings := l.machine.Settings()
	if settings.ListFile != l.files.watchedList {
		l.files.stopWatching()
		l.files.watchedList = settings.ListFile
		var stops []func()
		for _, path := range store.List(l.files.settings.ListPath(settings)).Paths() {
			stops = append(stops, l.watch(path, func() { l.update(ui.ListChanged{}) }))
		}
		l.files.stopWatching = func() {
			for _, stop := range stops {
				stop()
			}
		}
	}
	l.followRemotes(settings)
}

// watch runs a task on the loop whenever a file may have changed.
func (l *loop) watch(path string, changed func()) (stop func()) {
	return l.background(func(ctx context.Context) {
		if err := watch.File(ctx, path, func() { l.post(ctx, changed) }); err != nil {
			l.post(ctx, func() { l.log.warn("changes to " + path + " will go unnoticed: " + err.Error()) })
		}
	})
}
