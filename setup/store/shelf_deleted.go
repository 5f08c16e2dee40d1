package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"tvsudoku/setup/disk"
)

// restorable is how many deleted games a shelf keeps.
const restorable = 20

// A deleted game's folder is renamed, with a rising number before its former name. That works on a full disk too.
const (
	deletedPrefix = "deleted-"
	deletedForm   = deletedPrefix + "%09d-%s"
)

func (id GameID) isDeleted() bool { return strings.HasPrefix(string(id), deletedPrefix) }

// beforeDeletion returns a deleted game's number and its former ID.
func (id GameID) beforeDeletion() (number int, former GameID) {
	former = "restored" // for a folder that someone has named by hand
	_, _ = fmt.Sscanf(string(id), deletedForm, &number, &former)
	return number, former
}

// deleted lists the games that can come back, the oldest first.
func (s Shelf) deleted() []GameID {
	written, _ := s.written() // IDs tells what is wrong with the shelf
	return slices.DeleteFunc(slices.Sorted(maps.Keys(written)), func(id GameID) bool { return !id.isDeleted() })
}

// delete moves a game among the deleted ones, and drops the oldest of those.
func (s Shelf) delete(id GameID) error {
	earlier, last := s.deleted(), 0
	if len(earlier) > 0 {
		last, _ = earlier[len(earlier)-1].beforeDeletion()
	}
	if err := s.rename(id, GameID(fmt.Sprintf(deletedForm, last+1, id))); err != nil {
		return err
	}
	for _, old := range earlier[:max(0, len(earlier)+1-restorable)] {
		_ = s.Remove(old) // the next deletion tries again
	}
	return nil
}

// rename does nothing to a game that is not there.
func (s Shelf) rename(from, to GameID) error {
	if err := os.Rename(s.path(string(from)), s.path(string(to))); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return disk.File{Path: s.path(string(from))}.Unwritable(err)
	}
	return nil
}
