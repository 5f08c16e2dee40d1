package osd

import (
	"context"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/fonts"
	"tvsudoku/osd/internal/browse"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/keeper"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/play"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/watch"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// files is the config folder, as the machine's jobs use it.
type files struct {
	folder   store.Folder
	keeper   *keeper.Keeper // only the jobs of the game's lane use it
	settings setup.File

	// These belong to the loop.
	watchedList  string
	stopWatching func()
}

func newFiles(folder string) *files {
	return &files{
		folder:       store.Folder(folder),
		keeper:       keeper.New(folder),
		settings:     ui.Table().In(folder),
		stopWatching: func() {},
	}
}

func (f *files) List(s setup.Settings) play.List { return store.List(f.settings.ListPath(s)) }
func (f *files) Disk() browse.Disk               { return browse.Local() }
func (f *files) Shelf() play.Shelf               { return f.keeper }
func (f *files) FindFonts()                      { fonts.Names() }

func (f *files) Statistics() (store.Statistics, error) { return f.folder.Statistics() }
func (f *files) Layouts() ([]*engine.Shape, error)     { return f.folder.Layouts() }

func (f *files) SaveGame(s store.Session) (notes []string, err error) { return f.keeper.Save(s) }

func (f *files) Count(s store.Session, level logic.Level) (notes []string, err error) {
	return f.keeper.Count(s, level)
}

func (f *files) SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error) {
	if err := f.settings.Save(s, changed); err != nil {
		return setup.Reading{}, err
	}
	return f.settings.Load(), nil
}

// openFiles starts the machine on what the config folder holds.
func (l *loop) openFiles() {
	f := l.files
	if err := f.settings.Create(); err != nil {
		l.update(ui.Problems{Topic: hub.DiskTopic, Texts: []string{locale.Sentence(err)}})
	}
	l.update(ui.SettingsRead{Reading: f.settings.Load(), First: true})

	named := l.Puzzle
	var faulty *store.Session
	if named != nil && named.Draft {
		faulty = new(store.NewSession(*named))
		named = nil
	}
	session, notes, err := f.keeper.Open(named)
	if err != nil {
		l.update(ui.Problems{Topic: hub.DiskTopic, Texts: []string{locale.GameNotSaved.Say(err)}})
	}
	l.update(ui.Problems{Topic: hub.PuzzleTopic, Texts: notes})
	l.update(ui.Start{Session: session, Stored: named == nil, Faulty: faulty})
}

func (l *loop) watchSettings() {
	read := func() ui.Event { return ui.SettingsRead{Reading: l.files.settings.Load()} }
	l.watchFile(l.files.settings.Path(), func() {
		l.start(ui.Job{Lane: hub.SettingsLane, Run: read})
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
			stops = append(stops, l.watchFile(path, func() { l.update(ui.ListChanged{}) }))
		}
		l.files.stopWatching = func() {
			for _, stop := range stops {
				stop()
			}
		}
	}
	l.followRemotes(settings)
	l.followCEC(settings)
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
