package format

import (
	"strconv"
	"strings"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudoku1"
	"tvsudoku/internal/phrase"
)

// The list line of another size or variant, which the plug-in would misread, starts
// with its version and its size. Its rules follow, each ended by a bar: in
// Sudoku1's spelling at version 1, which we only read, and in ours from version 2.
const sudoku1Version = "tv1"

func cutShape(dump string) (*engine.Shape, string, error) {
	head, cells := listline.CutShape(dump)
	if head == "" {
		return engine.Classic(), cells, nil
	}
	version, head, _ := strings.Cut(head, "|")
	sizeText, rules, _ := strings.Cut(head, "|")
	size, _ := strconv.Atoi(sizeText) // the shape's error names the sizes
	var parse func(size int, parts []string) (*engine.Shape, error)
	switch version {
	case sudoku1Version:
		parse = parseSudoku1Rules
	case listline.RulesVersion, listline.DrawingsVersion:
		parse = listline.ParseOwnHead
	default:
		return nil, cells, phrase.New("the line is from a newer tvsudoku")
	}
	shape, err := parse(size, strings.FieldsFunc(rules, notation.OneOf("|")))
	if err != nil {
		return nil, cells, err
	}
	return shape, cells, checkCells(cells, shape)
}

// checkCells finds a rule that lacks its bar, which would else be passed over as decoration.
func checkCells(cells string, shape *engine.Shape) error {
	givens, _, _ := strings.Cut(cells, ":")
	if len(notation.CellsOf(givens, shape.Size(), partBlanks[1])) != shape.Area() {
		return nil // it has other blanks, or the count is the fault to tell
	}
	for _, char := range givens {
		mayBeRule := unicode.IsLetter(char) || char == '°' || char == '^'
		if mayBeRule && notation.DigitOf(char, shape.Size()) == engine.Empty {
			return phrase.New("%q stands among the cells; is a | missing?", char)
		}
	}
	return nil
}

func parseSudoku1Rules(size int, rules []string) (*engine.Shape, error) {
	bare, err := notation.UsualShape(size)
	if err != nil {
		return nil, err
	}
	section := sudoku1.NewSection(bare)
	for _, rule := range rules {
		if err := section.Take(sudoku1.Line{Text: notation.Plain(rule)}); err != nil {
			return nil, err
		}
	}
	return sudoku1.Build(section)
}

// headOf returns nothing for the classic shape.
func headOf(shape *engine.Shape) string {
	if shape == engine.Classic() {
		return ""
	}
	return listline.OwnHead(shape)
}
