package store

import (
	"cmp"
	"slices"

	"tvsudoku/setup"
	"tvsudoku/setup/textfile"
)

const deletedVersion = 1

// So many deleted entries can come back, unless they take more bytes than that.
const (
	deletedLimit     = 100
	deletedSizeLimit = jsonLimit / 2
)

// deletedFile is deleted-entries.json.
type deletedFile struct {
	versioned
	Lines []deletedLine `json:"lines"` // the oldest first
}

type deletedLine struct {
	Number         int    `json:"number"`
	Raw            []byte `json:"raw"` // which need not be UTF-8
	InVariantsFile bool   `json:"in_variants_file,omitempty"`
}

func (l List) deleted() jsonFile[deletedFile] {
	return jsonIn[deletedFile](l.folder, setup.DeletedFile, deletedVersion)
}

func (f *deletedFile) add(line deletedLine) {
	f.Lines = append(f.Lines, line)
	size := 0
	for i, older := range slices.Backward(f.Lines) {
		size += len(older.Raw)
		if kept := f.Lines[i+1:]; len(kept) == deletedLimit || len(kept) > 0 && size > deletedSizeLimit {
			f.Lines = kept
			return
		}
	}
}

func (l List) forgetLastDeleted() error {
	_, err := l.deleted().edit(func(f *deletedFile) error {
		f.Lines = f.Lines[:max(0, len(f.Lines)-1)]
		return nil
	})
	return err
}

// Delete removes an entry, once its line is kept in the config folder.
func (l List) Delete(e Entry) (notes []error, err error) {
	var line *deletedLine
	err = l.read(e.inVariantsFile, func(lines *textfile.Stream) {
		if old, found := find(lines, &e); found {
			line = &deletedLine{old.Number, []byte(old.Raw()), e.inVariantsFile}
		}
	})
	if line == nil {
		return nil, cmp.Or(err, e.changedMeanwhile())
	}
	notes, err = l.deleted().edit(func(f *deletedFile) error {
		f.add(*line)
		return nil
	})
	if err != nil {
		return notes, err
	}
	err = l.editLine(e, func(lines *textfile.Stream, old textfile.Line) textfile.Change { return lines.Replace(old) })
	if err != nil {
		_ = l.forgetLastDeleted() // at worst, Undelete adds the entry a second time
	}
	return notes, err
}

// CanUndelete reports whether a deleted entry is kept.
func (l List) CanUndelete() bool {
	f, _ := l.deleted().read() // the next deletion tells what is wrong with the file
	return len(f.Lines) > 0
}

// Undelete puts the line that was deleted last back where it stood. It returns nil if there is none.
func (l List) Undelete() (*Entry, error) {
	f, err := l.deleted().read()
	if len(f.Lines) == 0 {
		return nil, err
	}
	last := f.Lines[len(f.Lines)-1]
	var restored Entry
	err = l.edit(last.InVariantsFile, func(lines *textfile.Stream) (textfile.Change, error) {
		change := lines.Restore(max(1, last.Number), string(last.Raw))
		restored = entryAt(change.First, last.InVariantsFile)
		return change, nil
	})
	if err != nil {
		return nil, err
	}
	return &restored, l.forgetLastDeleted()
}
