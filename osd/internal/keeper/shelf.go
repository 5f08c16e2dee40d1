package keeper

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/internal/config"
	"tvsudoku/setup/store"
)

// shelve keeps a game twice: as a puzzle file that the player can name, and whole,
// where recall finds it by that file's position.
func (k *Keeper) shelve(s store.Session) (notes []string, err error) {
	if err := k.history(&s).Save(s); err != nil {
		return nil, err
	}
	previous := k.file(config.Previous)
	older, err := previous.Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if len(older) > 0 && strings.TrimSpace(string(older)) != s.ListLine() {
		newPath, err := previous.SetAside("-")
		if err != nil {
			return nil, err
		}
		notes = append(notes, olderGameMovedText.Say(config.Previous, filepath.Base(newPath)))
	}
	path, err := k.folder.Retire(s)
	if err != nil {
		return notes, err
	}
	return append(notes, gameShelvedText.Say(path)), nil
}

// recall starts on a record, with its history if that is the saved or a shelved game's.
func (k *Keeper) recall(r format.Record, saved *store.Session) *store.Session {
	fresh := new(store.NewSession(r))
	if position(saved) == position(fresh) && worthKeeping(saved) {
		return saved
	}
	shelved, _ := k.history(fresh).Load() // without it, the record still has the board
	if position(shelved) == position(fresh) {
		return shelved
	}
	return fresh
}

func (k *Keeper) history(s *store.Session) store.Folder {
	name := fmt.Sprintf("%.8x", sha256.Sum256([]byte(position(s))))
	return store.Folder(filepath.Join(string(k.folder), config.Histories, name))
}
