package store

import (
	"errors"
	"maps"
	"os"
	"strings"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup"
)

// A comparison is how the files differ from the last snapshot.
type comparison struct {
	seen, now snapshot
	roster    Roster
	// The edits without effect: other players' keys, and overridden settings.
	others     map[PlayerID][]string
	overridden setup.Table
}

// compare ignores a file that does not parse.
func (s Settings) compare(inForce setup.Reading) comparison {
	c := comparison{others: map[PlayerID][]string{}}
	c.seen, _ = s.seenFile().read() // without one, the files count as seen
	c.roster, _ = s.house.Roster()  // a damaged one was reported at the start
	c.now = snapshot{Others: map[PlayerID]literals{}, Overridden: map[PlayerID]literals{}}
	maps.Copy(c.now.Overridden, c.seen.Overridden)
	if !inForce.Incomplete {
		c.findOverridden(s, inForce.Settings)
	}
	personal := s.table.Personal()
	for _, other := range c.roster.All {
		if other.ID != s.player {
			c.findOthers(personal, other.ID, s.fileOf(other.ID).Load(), inForce.Settings)
		}
	}
	return c
}

// findOthers collects the keys that were edited in another player's file, but for values that are in force anyway.
func (c *comparison) findOthers(personal setup.Table, other PlayerID, theirs setup.Reading, inForce setup.Settings) {
	seen := c.seen.Others[other]
	if theirs.Incomplete {
		c.now.Others[other] = seen
		return
	}
	now := literals{}
	for _, setting := range personal {
		value := setting.Literal(theirs.Settings)
		now[setting.Key] = value
		if old, known := seen[setting.Key]; known && value != old && value != setting.Literal(inForce) {
			c.others[other] = append(c.others[other], setting.Key)
		}
	}
	c.now.Others[other] = now
}

func (c *comparison) findOverridden(s Settings, inForce setup.Settings) {
	now := literals{}
	for _, setting := range s.table {
		value := setting.Literal(inForce)
		if value == setting.Literal(setup.Defaults()) || !s.isOverridden(setting.Key, inForce) {
			continue
		}
		now[setting.Key] = value
		if value != c.seen.Overridden[s.player][setting.Key] {
			c.overridden = append(c.overridden, setting)
		}
	}
	c.now.Overridden[s.player] = now
}

// misplacedEdits returns a warning for each edited file of another player, which names the file that counts instead.
func (s Settings) misplacedEdits(c comparison) (told []error) {
	const room = 3
	present := s.nameIn(c.roster)
	for _, other := range c.roster.All {
		keys := c.others[other.ID]
		if len(keys) > room {
			keys = append(keys[:room:room], "…")
		}
		if keys != nil {
			told = append(told, phrase.New(
				"%s: your edit of %s counts only for %s. %s is playing, whose settings are in %s",
				shortPath(other.ID), strings.Join(keys, ", "), nameOf(other), present, shortPath(s.player)))
		}
	}
	return told
}

func (s Settings) nameIn(roster Roster) error {
	roster.Chosen = s.player
	return nameOf(roster.Present())
}

// nameOf lets the first player's name be translated until they choose one.
func nameOf(p Player) error {
	if p.Name == FirstName {
		return phrase.New(FirstName)
	}
	return phrase.New("%s", p.Name)
}

// shortPath returns the path of a player's setup.toml, relative to the config folder.
func shortPath(id PlayerID) string {
	return Household("").Folder(id).path(setup.SettingsFile)
}

// takeSnapshot takes a new snapshot, but leaves out the edits that are not reported yet.
func (s Settings) takeSnapshot(unreported comparison) {
	c := s.compare(s.read())
	for id, keys := range unreported.others {
		for _, key := range keys {
			if now := c.now.Others[id]; now != nil {
				now[key] = unreported.seen.Others[id][key]
			}
		}
	}
	for _, setting := range unreported.overridden {
		delete(c.now.Overridden[s.player], setting.Key)
	}
	s.writeSnapshot(c.now)
}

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
