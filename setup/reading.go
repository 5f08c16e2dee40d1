package setup

import (
	"slices"
	"strings"

	"tvsudoku/engine/phrase"
	"tvsudoku/setup/internal/tomledit"
)

// problemLimit keeps a file full of mistakes from flooding the screen.
const problemLimit = 50

// A Reading is what setup.toml said at one time.
type Reading struct {
	// Settings has the default wherever the file has no usable value.
	Settings Settings
	// Incomplete is set if the file is missing or does not parse. Settings that
	// were read earlier are then better than these.
	Incomplete bool
	// Problems each name the line, the cause and what is allowed.
	Problems []error
}

func (t Table) read(data []byte) Reading {
	r := Reading{Settings: Defaults(), Incomplete: true}
	doc, err := tomledit.Parse(data)
	if err != nil {
		r.Problems = []error{phrase.New("%s: %w", fileName, err)}
		return r
	}
	r.Incomplete = len(doc.Faults) > 0
	for _, fault := range doc.Faults {
		r.complain(fault.Line, phrase.New("this does not parse: %s", fault.Reason))
	}
	seen := map[string]int{}
	for _, entry := range doc.Entries {
		switch setting := t.Find(entry.Key); {
		case setting != nil:
			if first := seen[entry.Key]; first > 0 {
				r.complain(entry.Line(), phrase.New("%s is also set in line %d; the later one counts", entry.Key, first))
			}
			seen[entry.Key] = entry.Line()
			r.take(setting, entry)
		case entry.Key == "version":
			if entry.Value != version {
				r.complain(entry.Line(), phrase.New("version %.20q is not this program's, which is %s; known settings still count", entry.Value, version))
			}
		case t.Find(entry.Name()) != nil:
			r.complain(entry.Line(), phrase.New("%s does not count below a [table] header; move it above the first one", entry.Name()))
		case len(r.Problems) < problemLimit:
			near := t.nearest(entry.Name())
			r.complain(entry.Line(), phrase.New("unknown setting %.40q; the nearest is %s (%s)", entry.Key, near.Key, near.value.allowed()))
		}
	}
	return r
}

func (r *Reading) take(s *Setting, entry tomledit.Entry) {
	s.Copy(&r.Settings, Defaults())
	if err := s.Set(&r.Settings, strings.TrimSpace(string(entry.Value))); err != nil {
		r.complain(entry.Line(), phrase.New("%s cannot be %.40q: %v. It is %s for now", s.Key, entry.Value, err, s.value.literal(&r.Settings)))
	}
}

func (r *Reading) complain(line int, problem error) {
	if len(r.Problems) < problemLimit {
		r.Problems = append(r.Problems, phrase.New("%s line %d: %w", fileName, line, problem))
	}
}

// nearest returns the setting that a misspelt key most likely means.
func (t Table) nearest(key string) *Setting {
	return slices.MaxFunc(t, func(a, b *Setting) int { return likeness(key, a.Key) - likeness(key, b.Key) })
}

// likeness scores the pairs of letters that two words share, less the difference
// in length.
func likeness(typed, known string) int {
	score := -max(len(typed)-len(known), len(known)-len(typed))
	padded := "^" + known + "$"
	for i := range len(padded) - 1 {
		if strings.Contains("^"+typed+"$", padded[i:i+2]) {
			score += 4
		}
	}
	return score
}
