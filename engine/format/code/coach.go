package code

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// A coachGame is the JSON in a code of sudoku.coach.
type coachGame struct {
	GridSize         int
	Regions          []int // nil for the usual boxes, and empty for none
	GivenDigits      string
	Colours          []coachColour // the palette
	GivenColours     string        // each cell's places in the palette
	GivenConstraints []coachConstraint
	Meta             struct{ PuzzleName string }

	UserDigits                string
	UserCellCandidates        string // a mask for each cell, where 2 is the number 1
	UserBoxCandidates         string
	UserColours               string
	UserCellCandidatesColours string // cell+number+place

	// A code of the whole progress has only these: each state of the game as JSON, and the one that is shown.
	States []string `json:"a"`
	Shown  int      `json:"i"`
}

// The code of the whole progress lacks the version. In base 32, zlib's header starts with f0 to f3.
var coachCode = regexp.MustCompile(`(?:^|\W)(?:SCv(\d+)_(?:32_)?(\w*)|32_(f[0-3]\w{20,}))`)

var errDamagedCode = phrase.New("the code is cut short or damaged")

func parseCoach(word string) (result format.Result, ok bool) {
	if !strings.Contains(word, "SCv") && !strings.Contains(word, "32_f") {
		return result, false
	}
	match := coachCode.FindStringSubmatch(word)
	switch {
	case match == nil:
		return result, false
	case match[1] != "" && match[1] != "7":
		return format.Result{Err: phrase.New("only sudoku.coach can read this code; copy it from there anew")}, true
	}
	game, err := unpackCoach(match[2] + match[3])
	if err != nil {
		return format.Result{Err: err}, true
	}
	return format.ResultOf(game.record()), true
}

func unpackCoach(packed string) (game coachGame, err error) {
	// What follows the compressed data may be anything, and zlib's checksum finds any damage before that.
	data, _ := base32.HexEncoding.WithPadding(base32.NoPadding).DecodeString(strings.ToUpper(packed) + "0000000")
	unpacker, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return game, errDamagedCode
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, notation.TextLimit+1))
	if len(text) > notation.TextLimit {
		return game, notation.ErrLinkTooLong
	}
	err = cmp.Or(err, json.Unmarshal(text, &game))
	if err == nil && game.Shown >= 0 && game.Shown < len(game.States) {
		err = json.Unmarshal([]byte(game.States[game.Shown]), &game)
	}
	if err != nil || game.GridSize == 0 {
		return game, errDamagedCode
	}
	return game, nil
}

func (g coachGame) record() (format.Record, error) {
	shape, err := g.shape()
	if err != nil {
		return format.Record{}, err
	}
	givens, err := digitsOf(g.GivenDigits, shape)
	if err != nil {
		return format.Record{}, err
	}
	entries, err := g.entries(shape)
	if err != nil {
		return format.Record{}, err
	}
	r, err := format.NewRecord(shape, givens, entries)
	r.Description = notation.OneLine(g.Meta.PuzzleName)
	return r, err
}

// digitsOf reads a character for each cell. An empty text is an empty grid.
func digitsOf(text string, shape *engine.Shape) (engine.Grid, error) {
	if text == "" {
		return make(engine.Grid, shape.Area()), nil
	}
	grid := notation.CellsOf(text, shape.Size(), notation.OneOf("0."))
	if len(grid) != shape.Area() {
		return nil, notation.WrongCount(len(grid), shape)
	}
	return grid, nil
}

var coachNoteColour = regexp.MustCompile(`(\d{1,3})\+([1-9])\+(\w)`)

func (g coachGame) entries(shape *engine.Shape) ([]engine.Entry, error) {
	numbers, err := digitsOf(g.UserDigits, shape)
	if err != nil {
		return nil, err
	}
	entries := make([]engine.Entry, shape.Area())
	notes, corners := fieldsOf(g.UserCellCandidates, "-", shape), fieldsOf(g.UserBoxCandidates, "-", shape)
	setOf := func(mask string) engine.DigitSet {
		bits, _ := strconv.Atoi(mask) // an empty field has no notes
		return engine.DigitSet(bits>>1) & engine.DigitsUpTo(shape.Size())
	}
	var colours palette
	for c, places := range fieldsOf(g.UserColours, ",", shape) {
		entries[c] = engine.Entry{Digit: numbers[c], Notes: setOf(notes[c]), Corners: setOf(corners[c])}
		if places != "" {
			entries[c].Colour = colours.of(places[0])
		}
	}
	mostNotes := shape.Area() * shape.Size()
	for _, match := range coachNoteColour.FindAllStringSubmatch(g.UserCellCandidatesColours, mostNotes) {
		c, _ := strconv.Atoi(match[1]) // the pattern has checked it
		if c < len(entries) {
			note := notation.DigitsOf(match[2], shape.Size()) & (entries[c].Notes | entries[c].Corners)
			entries[c].NoteColours[colours.of(match[3][0])-1] |= note
		}
	}
	return entries, nil
}

// fieldsOf returns a field for each cell. Those that lack at the end are empty.
func fieldsOf(text, separator string, shape *engine.Shape) []string {
	fields := make([]string, shape.Area())
	copy(fields, strings.SplitN(text, separator, shape.Area()+1))
	return fields
}

// A palette has another program's colours in the order in which they occur. They get ours in turn.
type palette []byte

func (p *palette) of(theirs byte) engine.Colour {
	if !slices.Contains(*p, theirs) {
		*p = append(*p, theirs)
	}
	return engine.Colour(slices.Index(*p, theirs))%engine.LastColour + 1
}

func (g coachGame) shape() (*engine.Shape, error) {
	plain, err := engine.NewShape(g.GridSize, nil)
	switch {
	case len(g.Regions) > 0:
		plain, err = engine.NewShape(g.GridSize, g.Regions)
	case g.Regions != nil && err == nil: // the rows as regions add no rule
		plain, err = engine.NewShape(g.GridSize, notation.Boxes(g.GridSize, g.GridSize))
	}
	if err != nil {
		return nil, err
	}
	board := coachBoard{Shape: plain}
	board.shade(fieldsOf(g.GivenColours, ",", plain), g.Colours)
	for _, constraint := range g.GivenConstraints {
		if err := board.add(constraint); err != nil {
			return nil, phrase.New("%.40q: %w", constraint.Type, err)
		}
	}
	shape, err := plain.WithRules(board.allRules()...)
	if err != nil {
		return nil, err
	}
	return shape.Annotate(engine.Annotations{Drawings: board.drawings, Fog: board.fog})
}
