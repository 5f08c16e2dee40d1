// Package tomledit stands in front of the TOML decoder. It knows each key's
// line, replaces a value in place, and forgives words without quotes.
package tomledit

import (
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/textfile"
)

// faultLimit stops reading a file that is evidently not TOML.
const faultLimit = 5

// A Document is a TOML file with the place of every assignment.
type Document struct {
	Entries []Entry
	Faults  []Fault
	Unread  bool // parsing stopped at faultLimit

	file       *textfile.File
	comments   map[int]string // the comments and blank lines above the first table, by line number
	firstTable int            // the index of the line where the top-level keys end
}

// An Entry is one assignment.
type Entry struct {
	Key   string // in lower case, and prefixed with its table, if any
	Value Value

	from, to place // of the value
}

// Line returns the entry's line, counted from 1.
func (e Entry) Line() int { return e.from.line + 1 }

// LastLine returns the line on which its value ends.
func (e Entry) LastLine() int { return e.to.line + 1 }

// Name returns the key without its table's name.
func (e Entry) Name() string { return e.Key[strings.LastIndex(e.Key, ".")+1:] }

type place struct{ line, column int }

// A Fault is a line that does not parse.
type Fault struct {
	Line   int
	Text   string
	Reason error
}

var keyPattern = regexp.MustCompile(`^[\s\p{Z}]*([\pL\d_.\-"' ]+?)[\s\p{Z}]*=[\s\p{Z}]*`)

// Parse reads as much of a file as it can.
func Parse(data []byte) (*Document, error) {
	file, err := textfile.Parse(data)
	if err != nil {
		return nil, err
	}
	d := &Document{file: file}
	d.index()
	return d, nil
}

func (d *Document) index() {
	d.Entries = nil
	d.Faults = nil
	d.comments = map[int]string{}
	d.firstTable = d.file.Len()
	table := ""
	for i := 0; i < d.file.Len(); i++ {
		if len(d.Faults) == faultLimit {
			d.Unread = true
			break
		}
		text := d.file.Line(i)
		trimmed := strings.TrimSpace(text)
		key := keyPattern.FindStringSubmatch(text)
		switch {
		case trimmed == "" || trimmed[0] == '#':
			if table == "" {
				d.comments[i+1] = trimmed
			}
		case trimmed[0] == '[':
			if header, err := toml.Decode(trimmed, &struct{}{}); err != nil {
				d.Faults = append(d.Faults, Fault{i + 1, trimmed, phrase.New("this is no [table] header")})
			} else {
				table = header.Keys()[0].String() + "."
				d.firstTable = min(d.firstTable, i)
			}
		case key == nil:
			reason := phrase.New("a line is either name = value or a # comment")
			d.Faults = append(d.Faults, Fault{i + 1, trimmed, reason})
		default:
			e := Entry{Key: normalKey(table + key[1]), from: place{i, len(key[0])}}
			var err error
			e.Value, e.to, err = d.valueAt(e.from)
			if err != nil {
				d.Faults = append(d.Faults, Fault{i + 1, trimmed, phrase.New("%s %v", e.Key, err)})
				continue
			}
			d.Entries = append(d.Entries, e)
			i = e.to.line
		}
	}
}

var keySpellings = strings.NewReplacer(`"`, "", "'", "", "-", "_", " ", "_", "color_", "colour_")

func normalKey(key string) string { return keySpellings.Replace(strings.ToLower(key)) }

// Find returns the last assignment to a key.
func (d *Document) Find(key string) (found Entry, ok bool) {
	for _, e := range d.Entries {
		if e.Key == key {
			found, ok = e, true
		}
	}
	return found, ok
}
