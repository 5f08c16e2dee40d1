package code

import (
	"regexp"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

// A link of puzz.link or pzv.jp has the type, the width, the height and the cells. One with the
// player's progress has a whole file instead, with a slash for each line end.
var (
	puzzLink = regexp.MustCompile(`(?:^|[?&])(?:v:[^/]*/)?([a-z][a-z\d-]*)(?:_edit|_play)?/` +
		`(?:[a-z]+/)?(\d\d?)/(\d\d?)/([\w.-]*)`)
	puzzLinkFile = regexp.MustCompile(`[?&]pzprv3[.\d]*/([\w-]+)/(\d\d?)/(.*)`)
	puzzLinkSite = regexp.MustCompile(`puzz\.link/|pzv\.jp/|pzplus\.|pzprxs\.`)
)

func parsePuzzLink(word string) (result format.Result, ok bool) {
	isOfSite := strings.Contains(word, "?") && puzzLinkSite.MatchString(word)
	if !isOfSite && !strings.Contains(word, "?sudoku/") && !strings.HasPrefix(word, "sudoku/") {
		return result, false
	}
	file, link := puzzLinkFile.FindStringSubmatch(word), puzzLink.FindStringSubmatch(word)
	switch {
	case file != nil && file[1] == "sudoku":
		return format.ResultOf(recordOfPuzzLinkFile(file[2], file[3])), true
	case file != nil:
		return format.Result{Err: errOtherPuzzle(file[1])}, true
	case link == nil:
		return result, false
	case link[1] != "sudoku":
		return format.Result{Err: errOtherPuzzle(link[1])}, true
	case link[2] != link[3]:
		return format.Result{Err: errDamagedCode}, true
	}
	return format.ResultOf(recordOfPuzzLink(link[2], link[4])), true
}

func shapeOfSize(text string) (*engine.Shape, error) {
	size, _ := strconv.Atoi(text) // a pattern has checked it
	return notation.UsualShape(size)
}

var puzzLinkCell = regexp.MustCompile(`-[\da-f]{2}|.`)

// recordOfPuzzLink reads hexadecimal numbers, with a dash before one of two digits. The letters g to z are 1 to 20
// blanks, and a dot is a number that is not shown.
func recordOfPuzzLink(size, cells string) (format.Record, error) {
	shape, err := shapeOfSize(size)
	if err != nil {
		return format.Record{}, err
	}
	var givens engine.Grid
	for _, cell := range puzzLinkCell.FindAllString(cells, 2*shape.Area()) {
		number, err := strconv.ParseUint(strings.TrimPrefix(cell, "-"), 16, 8)
		switch {
		case err == nil:
			givens = append(givens, engine.Digit(number))
		case cell >= "g" && cell <= "z":
			givens = append(givens, make(engine.Grid, cell[0]-'f')...)
		case cell != ".":
			return format.Record{}, notation.StrayChar(len(givens), rune(cell[0]))
		case len(givens) < shape.Area(): // or else it ends a sentence
			givens = append(givens, engine.Empty)
		}
	}
	return format.NewRecord(shape, givens, nil)
}

// recordOfPuzzLinkFile reads a word for each given or blank, and then one for each of the player's cells,
// with the notes in brackets.
func recordOfPuzzLinkFile(size, lines string) (format.Record, error) {
	shape, err := shapeOfSize(size)
	if err != nil {
		return format.Record{}, err
	}
	words := strings.FieldsFunc(lines, notation.OneOf("/ _"))
	if len(words) < 2*shape.Area() {
		return format.Record{}, errDamagedCode
	}
	digitOf := func(text string) engine.Digit {
		number, _ := strconv.ParseUint(text, 10, 8) // any other word is a blank or a mark
		return engine.Digit(number)
	}
	givens, entries := make(engine.Grid, shape.Area()), make([]engine.Entry, shape.Area())
	for c := range givens {
		number, notes, _ := strings.Cut(words[shape.Area()+c], "[")
		givens[c], entries[c].Digit = digitOf(words[c]), digitOf(number)
		for note := range strings.FieldsFuncSeq(notes, notation.OneOf(",]")) {
			entries[c].Notes = entries[c].Notes.With(min(digitOf(note), engine.MaxSize))
		}
	}
	return format.NewRecord(shape, givens, entries)
}
