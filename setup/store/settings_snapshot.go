package store

import (
	"errors"
	"maps"
	"os"

	"tvsudoku/setup"
)

// A snapshot has the values that are without effect. Kept on the disk, it shows which of
// them are edited later, even while the game is off.
type snapshot struct {
	versioned
	// Others has the personal settings of those who are not playing.
	Others map[PlayerID]literals `json:"others,omitempty"`
	// Overridden has the settings that others override, unless they are at their defaults.
	Overridden map[PlayerID]literals `json:"overridden,omitempty"`
}

// literals are values, spelled as in setup.toml, by their keys.
type literals map[string]string

func (s Settings) seenFile() jsonFile[snapshot] {
	return jsonIn[snapshot](s.house.Folder(""), setup.SeenFile, 1)
}

// writeSnapshot ignores errors: at worst an edit is reported again.
func (s Settings) writeSnapshot(now snapshot) {
	isEmpty := func(_ PlayerID, v literals) bool { return len(v) == 0 }
	maps.DeleteFunc(now.Others, isEmpty)
	maps.DeleteFunc(now.Overridden, isEmpty)
	needed := len(now.Others)+len(now.Overridden) > 0
	file := s.seenFile()
	_, err := file.read()
	switch {
	case err != nil && !errors.Is(err, ErrDamaged): // it may be a later release's
	case needed:
		_ = file.write(now)
	default:
		_ = os.Remove(file.Path)
	}
}
