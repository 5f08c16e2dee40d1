package household

import (
	"errors"
	"path/filepath"

	"tvsudoku/internal/config"
	"tvsudoku/internal/disk"
	"tvsudoku/internal/osd/course"
	"tvsudoku/internal/osd/locale"
)

const progressSetAsideText locale.Message = "The course starts anew, and the old file is kept as %s."

func (f *files) Progress() (course.Progress, error) { return course.ProgressIn(string(f.own)).Read() }

func (f *files) CountExercise(lesson course.ID, unaided bool) (notes []string, err error) {
	file := course.ProgressIn(string(f.own))
	count := func(p *course.Progress) error {
		p.Count(lesson, unaided)
		return nil
	}
	err = file.Edit(count)
	if !errors.Is(err, config.ErrDamaged) {
		return nil, err
	}
	kept, err := disk.File{Path: file.Path}.SetAside(config.Damaged)
	if err != nil {
		return nil, err
	}
	return []string{progressSetAsideText.Say(filepath.Base(kept))}, file.Edit(count)
}
