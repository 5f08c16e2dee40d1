package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/format/notation"
)

// The names of the fields that we add to a list line, behind the plug-in's three parts. The 1 is their version.
const (
	fieldStart    = "tv1."
	timeField     = fieldStart + "time="
	solutionField = fieldStart + "solution="
	hintsField    = fieldStart + "hints="
	aidsField     = fieldStart + "aids="
)

// A cellField stores digits for some cells. In 2.124,40.59, cell 2 has 1, 2 and 4, and cell 40 has 5 and 9.
type cellField struct {
	start string
	get   func(engine.Entry) engine.DigitSet
	set   func(*engine.Entry, engine.DigitSet) (ok bool)
	// highest, unless 0, is the highest digit, in place of the board's size.
	highest int
}

// cellFields has the notes first, then their other kinds, the cells' colours, a 1 for each summed cell,
// and the pen's strokes.
var cellFields = append(noteFields(), cellField{
	start: fieldStart + "colours=",
	get:   func(e engine.Entry) engine.DigitSet { return engine.Digit(e.Colour).Set() },
	set: func(e *engine.Entry, digits engine.DigitSet) bool {
		e.Colour = engine.Colour(digits.Lowest())
		return digits.Len() == 1 && e.Colour <= engine.LastColour
	},
}, cellField{
	start: fieldStart + "summed=",
	get: func(e engine.Entry) (one engine.DigitSet) {
		if e.Summed {
			one = one.With(1)
		}
		return one
	},
	set: func(e *engine.Entry, digits engine.DigitSet) bool {
		e.Summed = true
		return digits == engine.Digit(1).Set()
	},
},
	strokeField("lines", func(e *engine.Entry) *engine.Strokes { return &e.Lines }),
	strokeField("crosses", func(e *engine.Entry) *engine.Strokes { return &e.Crosses }),
)

// strokeField numbers a cell's strokes from 1, in the order of their bits.
func strokeField(name string, of func(*engine.Entry) *engine.Strokes) cellField {
	return cellField{
		start: fieldStart + name + "=",
		get:   func(e engine.Entry) engine.DigitSet { return engine.DigitSet(*of(&e)) },
		set: func(e *engine.Entry, digits engine.DigitSet) bool {
			*of(e) = engine.Strokes(digits)
			return true
		},
		highest: 8,
	}
}

func noteFields() (fields []cellField) {
	for i, name := range listline.NoteNames {
		fields = append(fields, cellField{
			start: fieldStart + name + "=",
			get:   func(e engine.Entry) engine.DigitSet { return *listline.NoteSets(&e)[i] },
			set: func(e *engine.Entry, digits engine.DigitSet) bool {
				*listline.NoteSets(e)[i] = digits
				return true
			},
		})
	}
	return fields
}

// takeField reads one field into the record or the entries. An unknown or malformed field is kept, to be written back.
func (r *Record) takeField(field string, entries []engine.Entry, size int) {
	name, value, _ := strings.Cut(field, "=")
	number, err := strconv.ParseUint(value, 10, 31)
	name += "="
	forCells := slices.IndexFunc(cellFields, func(f cellField) bool { return f.start == name })
	switch {
	case field == "":
	case forCells >= 0:
		ok := cellFields[forCells].parse(value, entries, size)
		if !ok {
			r.foreign = append(r.foreign, field)
		}
	case name == timeField && err == nil:
		r.Elapsed = time.Duration(number) * time.Second
	case name == hintsField && err == nil:
		r.Hints = int(number)
	case name == aidsField && err == nil:
		r.Aided = number > 0
	default:
		r.foreign = append(r.foreign, field)
	}
}

func (f cellField) parse(text string, entries []engine.Entry, size int) bool {
	size = cmp.Or(f.highest, size)
	parsed := slices.Clone(entries)
	for item := range strings.SplitSeq(text, ",") {
		cell, digits, _ := strings.Cut(item, ".")
		c, err := strconv.Atoi(cell)
		if err != nil || c < 0 || c >= len(entries) || !notation.ConsistsOf(digits, notation.DigitChars[:size]) {
			return false
		}
		ok := f.set(&parsed[c], notation.DigitsOf(digits, size))
		if !ok {
			return false
		}
	}
	copy(entries, parsed)
	return true
}

func (f cellField) text(g engine.Game) string {
	var items []string
	for c := range g.Puzzle().Shape().Cells() {
		if digits := f.get(g.Entry(c)); digits != 0 {
			items = append(items, fmt.Sprintf("%d.%s", c, notation.DigitsText(digits)))
		}
	}
	return strings.Join(items, ",")
}

// fields returns the fields of the record's line. A draft has only its solution.
func (r Record) fields() (fields []string) {
	if p := r.Game.Puzzle(); p.Solution() != nil {
		fields = append(fields, solutionField+formatPart(p.Solution(), p.Shape().Size()))
	}
	if r.Draft {
		return fields
	}
	fields = append(fields, r.foreign...)
	if !r.Game.Touched() {
		return fields
	}
	if r.Elapsed >= time.Second {
		fields = append(fields, fmt.Sprintf("%s%d", timeField, r.Elapsed/time.Second))
	}
	if r.Aided && r.Elapsed >= time.Second { // without its time, a game sets no best time anyway
		fields = append(fields, aidsField+"1")
	}
	if r.Hints > 0 {
		fields = append(fields, fmt.Sprintf("%s%d", hintsField, r.Hints))
	}
	for _, f := range cellFields {
		if text := f.text(r.Game); text != "" {
			fields = append(fields, f.start+text)
		}
	}
	return fields
}
