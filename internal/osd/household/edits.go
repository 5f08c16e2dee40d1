package household

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
	"tvsudoku/internal/config"
	"tvsudoku/internal/jsonfile"
	"tvsudoku/internal/osd/play"
	"tvsudoku/internal/players"
	"tvsudoku/setup"
)

const seenName = "setup-seen.json"

// A snapshot has the values that are without effect. Kept on the disk, it shows which of
// them are edited later, even while the game is off.
type snapshot struct {
	jsonfile.Head
	// Others has the personal settings of those who are not playing.
	Others map[players.ID]values `json:"others,omitempty"`
	// Overridden has the settings that others override, unless they are at their defaults.
	Overridden map[players.ID]values `json:"overridden,omitempty"`
}

// values are spelled as in setup.toml, by their keys.
type values map[string]string

func valuesOf(table setup.Table, s setup.Settings) values {
	all := values{}
	for _, setting := range table {
		all[setting.Key] = setting.Literal(s)
	}
	return all
}

// A comparison holds the files against the last snapshot.
type comparison struct {
	seen, now snapshot
	roster    players.Roster
	// These are the edits without effect.
	others     map[players.ID][]string
	overridden setup.Table
}

func (s Settings) seenFile() jsonfile.File[snapshot] {
	return jsonfile.File[snapshot]{Path: filepath.Join(string(s.house), seenName), Version: 1}
}

// compare learns nothing from a file that does not parse.
func (s Settings) compare(inForce setup.Reading) comparison {
	c := comparison{others: map[players.ID][]string{}}
	c.seen, _ = s.seenFile().Read() // without one, the files count as seen
	c.roster, _ = s.house.Roster()  // a damaged one has been told at the start
	c.now = snapshot{Others: map[players.ID]values{}, Overridden: map[players.ID]values{}}
	maps.Copy(c.now.Overridden, c.seen.Overridden)
	if !inForce.Incomplete {
		c.findOverridden(s.table, s.player, inForce.Settings)
	}
	mine := valuesOf(s.table.Personal(), inForce.Settings)
	for _, other := range c.roster.All {
		if other.ID == s.player {
			continue
		}
		seen := c.seen.Others[other.ID]
		c.now.Others[other.ID] = seen
		theirs := s.fileOf(other.ID).Load()
		if theirs.Incomplete {
			continue
		}
		now := valuesOf(s.table.Personal(), theirs.Settings)
		c.now.Others[other.ID] = now
		for _, key := range slices.Sorted(maps.Keys(now)) {
			if old, known := seen[key]; known && now[key] != old && now[key] != mine[key] {
				c.others[other.ID] = append(c.others[other.ID], key)
			}
		}
	}
	return c
}

func (c *comparison) findOverridden(table setup.Table, player players.ID, inForce setup.Settings) {
	now := values{}
	for _, setting := range table {
		value := setting.Literal(inForce)
		if value == setting.Literal(setup.Defaults()) || !play.IsOverridden(setting.Key, inForce) {
			continue
		}
		now[setting.Key] = value
		if value != c.seen.Overridden[player][setting.Key] {
			c.overridden = append(c.overridden, setting)
		}
	}
	c.now.Overridden[player] = now
}

// tellOthers says of each edited file whose it is, and which one counts instead.
func (s Settings) tellOthers(c comparison) (told []error) {
	const room = 3
	present := s.nameIn(c.roster)
	for _, other := range c.roster.All {
		keys := c.others[other.ID]
		if len(keys) > room {
			keys = append(keys[:room:room], "…")
		}
		if keys != nil {
			told = append(told, phrase.New("%s: your edit of %s counts only for %s. %s is playing, whose settings are in %s",
				shortPath(other.ID), strings.Join(keys, ", "), nameOf(other), present, shortPath(s.player)))
		}
	}
	return told
}

func (s Settings) nameIn(roster players.Roster) error {
	roster.Chosen = s.player
	return nameOf(roster.Present())
}

// nameOf lets the first player's name be translated until they choose one.
func nameOf(p players.Player) error {
	if p.Name == players.FirstName {
		return phrase.New(players.FirstName)
	}
	return phrase.New("%s", p.Name)
}

// shortPath returns that of a player's setup.toml from the config folder.
func shortPath(id players.ID) string {
	return filepath.Join(players.Household("").Folder(id), config.Settings)
}

// remember takes a new snapshot, but leaves out the edits that are still to be told.
func (s Settings) remember(untold comparison) {
	c := s.compare(s.read())
	for id, keys := range untold.others {
		for _, key := range keys {
			if now := c.now.Others[id]; now != nil {
				now[key] = untold.seen.Others[id][key]
			}
		}
	}
	for _, setting := range untold.overridden {
		delete(c.now.Overridden[s.player], setting.Key)
	}
	s.write(c.now)
}

// write may fail unnoticed, for then an edit is only told once more.
func (s Settings) write(now snapshot) {
	isEmpty := func(_ players.ID, v values) bool { return len(v) == 0 }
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
