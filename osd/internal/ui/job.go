package ui

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/browse"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Files is the machine's way to the disk. Only jobs call it.
type Files interface {
	// The notes of SaveGame and Count tell what they have moved out of the way.
	SaveGame(store.Session) (notes []string, err error)
	SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error)
	Count(store.Session, logic.Level) (notes []string, err error)
	Statistics() (store.Statistics, error)
	Layouts() ([]*engine.Shape, error)
	List(setup.Settings) List
	Disk() browse.Disk
	// FindFonts gets the slow first look at the installed fonts over with.
	FindFonts()
}

// A List is the sudoku-list, as store.List keeps it.
type List interface {
	Read() (store.Contents, error)
	Add(*store.Batch) (added int, first store.Entry, err error)
	Save(game format.Record, over *store.Entry) (store.Entry, error)
	Describe(e store.Entry, description string) (store.Entry, error)
	Delete(store.Entry) error
}

// A Job is work that must not hold up the keys. It does not touch the machine.
type Job struct {
	Lane Lane
	Run  func() Event
}

// A Lane orders jobs. Those of one file run one after another, and are finished
// before the program ends.
type Lane uint8

// The lanes.
const (
	Unordered Lane = iota
	GameLane
	ListLane
	SettingsLane
	ExportLane
)

// finished is the event that carries a job's result back.
type finished func()

func (f finished) apply(*Machine) { f() }

// start has work done beside the loop, and passes its result to done on the loop.
func start[T any](m *Machine, lane Lane, work func() (T, error), done func(T, error)) {
	m.jobs = append(m.jobs, Job{lane, func() Event {
		result, err := work()
		return finished(func() { done(result, err) })
	}})
}
