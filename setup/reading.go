package setup

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/internal/tomledit"
)

// problemLimit keeps a file full of mistakes from flooding the screen.
const problemLimit = 50

// A Reading is the result of reading setup.toml once.
type Reading struct {
	// Settings has the default wherever the file has no usable value.
	Settings Settings
	// Incomplete is set if the file is missing or does not parse. Settings that
	// were read earlier are then better than these.
	Incomplete bool
	// Problems each name the line, the cause and what is allowed.
	Problems []error

	// Edits that have no effect and are not yet reported. store.Settings fills these in, by comparing the files.
	Misplaced  []error // in the file of a player who is not playing
	Overridden Table   // by other settings
	// Acknowledge records that they have been reported, so that the next reading leaves them out.
	Acknowledge func()
}

const listKey = "list_file"

// A reader makes a Reading of one file.
type reader struct {
	Reading
	File
	seen  map[string]int // the line of each key
	doubt int            // the first bad line that may be about the list
}

func (f File) read(data []byte) Reading {
	r := reader{Reading: Reading{Settings: Defaults(), Incomplete: true}, File: f, seen: map[string]int{}}
	doc, err := tomledit.Parse(data)
	if err != nil {
		r.Problems = []error{phrase.New("%s: %w", SettingsFile, err), ErrListInDoubt}
		return r.Reading
	}
	r.Incomplete = len(doc.Faults) > 0
	for _, fault := range doc.Faults {
		r.complain(fault.Line, phrase.New("this does not parse: %s", fault.Reason))
		r.noteIfAboutList(fault.Line, strings.ToLower(fault.Text))
	}
	for _, entry := range doc.Entries {
		r.take(entry)
	}
	if doc.Unread && r.seen[listKey] == 0 {
		r.noteIfAboutList(doc.Faults[0].Line, listKey)
	}
	if r.doubt > 0 && r.Settings.ListFile == Defaults().ListFile {
		r.Problems = append(r.Problems, phrase.New("%s line %d: %w", SettingsFile, r.doubt, ErrListInDoubt))
	}
	return r.Reading
}

var (
	firstWord = regexp.MustCompile(`[\w-]+`)
	listWords = regexp.MustCompile(`li?st|path`)
)

func (r *reader) take(entry tomledit.Entry) {
	line := entry.Line()
	switch setting := r.table.Find(entry.Key); {
	case setting != nil && setting.Shared() && r.personal:
		r.complain(line, phrase.New("%s is the same for all players; set it in the main setup.toml, two folders up",
			entry.Key))
	case setting != nil:
		if first := r.seen[entry.Key]; first > 0 {
			r.complain(line, phrase.New("%s is also set in line %d; the later one counts", entry.Key, first))
		}
		r.seen[entry.Key] = line
		r.set(setting, entry)
	case entry.Key == "version":
		if entry.Value != version {
			r.complain(line, phrase.New("version %.20q is not this program's, which is %s; known settings still count",
				entry.Value, version))
		}
	case r.table.Find(entry.Name()) != nil:
		r.complain(line, phrase.New("%s does not count below a [table] header; move it above the first one",
			entry.Name()))
		r.noteIfAboutList(line, entry.Name())
	case len(r.Problems) < problemLimit:
		near := r.table.nearest(entry.Name())
		r.complain(line, phrase.New("unknown setting %.40q; the nearest is %s (%s)",
			entry.Key, near.Key, near.value.allowed()))
		r.noteIfAboutList(line, entry.Name())
	}
}

func (r *reader) set(s *Setting, entry tomledit.Entry) {
	s.Copy(&r.Settings, Defaults())
	err := s.Set(&r.Settings, strings.TrimSpace(string(entry.Value)))
	if err == nil && s.Key == listKey && r.listIsOwnFile(r.Settings) {
		s.Copy(&r.Settings, Defaults())
		err = phrase.New("the game keeps something else in that file")
	}
	if err != nil {
		now := s.value.literal(&r.Settings)
		r.complain(entry.Line(), phrase.New("%s cannot be %.40q: %v. It is %s for now", s.Key, entry.Value, err, now))
		r.noteIfAboutList(entry.Line(), s.Key)
	}
}

// noteIfAboutList notes a bad line, if its key or its text may be about the list.
func (r *reader) noteIfAboutList(line int, text string) {
	aboutList := listWords.MatchString(text) || r.table.nearest(firstWord.FindString(text)).Key == listKey
	if r.doubt == 0 && aboutList {
		r.doubt = line
	}
}

func (r *Reading) complain(line int, problem error) {
	if len(r.Problems) < problemLimit {
		r.Problems = append(r.Problems, phrase.New("%s line %d: %w", SettingsFile, line, problem))
	}
}

// nearest returns the setting that a misspelt key most likely means.
func (t Table) nearest(key string) *Setting {
	return slices.MaxFunc(t, func(a, b *Setting) int { return likeness(key, a.Key) - likeness(key, b.Key) })
}

// likeness scores the pairs of letters that two words share, less the difference
// in length. People shorten a key at its end, so the start counts more.
func likeness(typed, known string) int {
	score := -max(len(typed)-len(known), len(known)-len(typed))
	if typed != "" && strings.HasPrefix(known, typed) {
		score += 2
	}
	padded := "^" + known + "$"
	for i := range len(padded) - 1 {
		if strings.Contains("^"+typed+"$", padded[i:i+2]) {
			score += 4
		}
	}
	return score
}
