package household

import (
	"errors"
	"maps"
	"os"
	"path/filepath"

	"tvsudoku/internal/config"
	"tvsudoku/internal/jsonfile"
	"tvsudoku/internal/players"
)

// A snapshot has the values that are without effect. Kept on the disk, it shows which of
// them are edited later, even while the game is off.
type snapshot struct {
	jsonfile.Head
	// Others has the personal settings of those who are not playing.
	Others map[players.ID]literals `json:"others,omitempty"`
	// Overridden has the settings that others override, unless they are at their defaults.
	Overridden map[players.ID]literals `json:"overridden,omitempty"`
}

// literals are values, spelled as in setup.toml, by their keys.
type literals map[string]string

func (s Settings) seenFile() jsonfile.File[snapshot] {
	return jsonfile.File[snapshot]{Path: filepath.Join(string(s.house), config.Seen), Version: 1}
}

// writeSnapshot may fail unnoticed, for then an edit is only told once more.
func (s Settings) writeSnapshot(now snapshot) {
	isEmpty := func(_ players.ID, v literals) bool { return len(v) == 0 }
	maps.DeleteFunc(now.Others, isEmpty)
	maps.DeleteFunc(now.Overridden, isEmpty)
	needed := len(now.Others)+len(now.Overridden) > 0
	file := s.seenFile()
	_, err := file.Read()
	if errors.Is(err, config.ErrDamaged) || err == nil && !needed {
		_ = os.Remove(file.Path)
	}
	if needed {
		_ = file.Edit(func(seen *snapshot) error {
			seen.Others = now.Others
			seen.Overridden = now.Overridden
			return nil
		})
	}
}
