package keeper

import (
	"cmp"
	"errors"
	"path/filepath"

	"tvsudoku/engine/logic"
	"tvsudoku/internal/config"
	"tvsudoku/internal/daily"
	"tvsudoku/internal/disk"
	"tvsudoku/setup/store"
)

// Count marks a game's puzzle as solved, and adds it to the statistics and the log of days.
// A puzzle counts once, and not at all without a level.
func (k *Keeper) Count(s store.Session, level logic.Level, today daily.Date) (replay bool, notes []string, err error) {
	before, notes, rememberErr := k.remember(s)
	if level == logic.Any {
		return before.Solved, notes, rememberErr
	}
	replay = before.Solved
	day, _ := daily.Parse(s.Day) // any other puzzle has none, which is Unknown
	dayNotes, dayErr := k.anewIfDamaged(config.Days, func() error {
		return daily.LogIn(string(k.folder)).Edit(func(log *daily.Log) error {
			replay = replay || log.Solved(day, level)
			log.MarkSolved(day, level)
			if !replay {
				log.MarkPlayed(today)
			}
			return nil
		})
	})
	notes = append(notes, dayNotes...)
	if replay {
		return true, notes, cmp.Or(rememberErr, dayErr)
	}
	countNotes, err := k.anewIfDamaged(config.Statistics, func() error { return k.folder.Count(s, level) })
	return false, append(notes, countNotes...), cmp.Or(err, rememberErr, dayErr)
}

func (k *Keeper) remember(s store.Session) (before store.Outcome, notes []string, err error) {
	notes, err = k.anewIfDamaged(config.Puzzles, func() (err error) {
		before, err = k.folder.Remember(s)
		return err
	})
	return before, notes, err
}

func (k *Keeper) anewIfDamaged(name string, write func() error) (notes []string, err error) {
	damage := write()
	if !errors.Is(damage, store.ErrDamaged) {
		return nil, damage
	}
	newPath, err := disk.File{Path: filepath.Join(string(k.folder), name)}.SetAside(config.Damaged)
	if err != nil {
		return nil, err
	}
	return []string{statisticsSetAsideText.Say(filepath.Base(newPath), damage)}, write()
}
