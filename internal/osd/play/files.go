package play

import (
	"context"
	"io"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/daily"
	"tvsudoku/internal/players"
	"tvsudoku/internal/printing"
	"tvsudoku/internal/shelf"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Files is the way to a player's folder. Only jobs call it.
type Files interface {
	// The notes of SaveGame and Count tell what they have moved out of the way.
	SaveGame(store.Session) (notes []string, err error)
	Count(s store.Session, level logic.Level, today daily.Date) (replay bool, notes []string, err error)
	SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error)
	Statistics() (store.Statistics, error)
	Days() (daily.Log, error)
	Layouts() ([]*engine.Shape, error)
	// Household returns the config folder. It touches no file.
	Household() players.Household
	List(setup.Settings) List
	Shelf() Shelf
	Printer() Printer
}

// A Shelf holds the unfinished games, as keeper.Keeper does. Only jobs of the game's lane call it.
type Shelf interface {
	Replace(old store.Session)
	Resume(shelf.ID)
	Discard(shelf.Slot) error
	CanRestore() bool
	Restore() error
	// Recall and Progress take the game in progress, if there is one, which is newer than its file.
	Recall(brought store.Session, present *store.Session) shelf.Arrival
	Progress(present *store.Session) (shelf.Progress, error)
	Shelved(from, count int) (part []shelf.Slot, total int, err error)
}

// A Printer makes PDFs. That takes painting, which no screen may know. Only jobs call PDF.
type Printer interface {
	MaxPuzzles() int
	// PDF counts the puzzles that have not exactly one solution.
	PDF(context.Context, io.Writer, []format.Record, printing.Options) (improper int, err error)
}

// A List is the sudoku-list, as store.List keeps it.
type List interface {
	Paths() []string
	// Absence says that the settings name a list that is not there, which may be a slip. Otherwise it is nil.
	Absence() error
	Read() (store.Contents, error)
	Twin(game format.Record) (*store.Entry, error)
	Add(*store.Batch) (added int, first store.Entry, err error)
	Save(game format.Record, over *store.Entry) (store.Entry, error)
	Describe(e store.Entry, description string) (store.Entry, error)
	Delete(store.Entry) (store.Deletion, error)
}
