package play

import (
	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Files is the way to a player's folder. Only jobs call it.
type Files interface {
	// The notes of SaveGame and Count tell what they have moved out of the way.
	SaveGame(store.Session) (notes []string, err error)
	Count(store.Session, logic.Level) (notes []string, err error)
	SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error)
	Statistics() (store.Statistics, error)
	Layouts() ([]*engine.Shape, error)
	List(setup.Settings) List
}

// A List is the sudoku-list, as store.List keeps it.
type List interface {
	Read() (store.Contents, error)
	Add(*store.Batch) (added int, first store.Entry, err error)
	Save(game format.Record, over *store.Entry) (store.Entry, error)
	Describe(e store.Entry, description string) (store.Entry, error)
	Delete(store.Entry) error
}
