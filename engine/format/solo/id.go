// Package solo reads and writes the game IDs of Simon Tatham's Solo, and reads its save files.
package solo

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// idPattern is a game ID of Simon Tatham's Solo: a box's rows and columns, or a
// jigsaw's size, then further letters, and the description or a seed.
var (
	idPattern = regexp.MustCompile(`(?:^|[\s#"(])` +
		`(\d\d?)(?:x(\d\d?)([a-z][a-z\d]*)?|(j[a-z\d]*))` + // the size and the letters
		`(?::|%3A)([\w,]+)` + // the description
		`|^\d\d?(?:x\d|j)[a-z\d]*#\d+$`) // or all of it with a seed
	gridWord = regexp.MustCompile(`\d+|\D`)
)

// hasSize is a quick test for the start of an ID, before the slow pattern.
func hasSize(text string) bool {
	for i := 1; i < len(text); i++ {
		if (text[i] == 'x' || text[i] == 'j') && unicode.IsDigit(rune(text[i-1])) {
			return true
		}
	}
	return false
}

// ignoredFlags are the symmetry and the level, which only tell how an ID was made.
var ignoredFlags = regexp.MustCompile(`[rm]d?\d+|d[a-z]|a`)

func parseDescription(height, width, flags string, parts []string) (Game, error) {
	rows, _ := strconv.Atoi(height) // the pattern has checked both
	columns, _ := strconv.Atoi(width)
	size := rows * columns
	shape, err := notation.UsualShape(size)
	if err != nil {
		return Game{}, err
	}
	flags = ignoredFlags.ReplaceAllString(flags, "")
	jigsaw := strings.Contains(flags, "j") || columns == 1
	killer := strings.Contains(flags, "k")
	need := 1
	if jigsaw {
		need++
	}
	if killer {
		need += 2
	}
	if len(parts) != need {
		return Game{}, phrase.New("the ID has %d parts between commas, and needs %d", len(parts), need)
	}

	numbers, err := parseGrid(parts[0], shape)
	givens, regions := make(engine.Grid, len(numbers)), notation.Boxes(size, columns)
	for c, n := range numbers {
		givens[c] = engine.Digit(min(n, 99))
	}
	if jigsaw && err == nil {
		regions, err = parseBorders(parts[1], shape)
	}
	var rules []engine.Rule
	if killer && err == nil {
		rules, err = parseCages(parts[need-2], parts[need-1], shape)
	}
	if strings.Contains(flags, "x") {
		rules = append(rules, notation.Diagonals...)
	}
	if err == nil {
		shape, err = engine.NewShape(size, regions, rules...)
	}
	if err != nil {
		return Game{}, err
	}
	return Game{Shape: shape, Givens: givens}, nil
}

// parseGrid reads numbers, with a letter for each run of up to 26 empty cells.
func parseGrid(text string, shape *engine.Shape) (numbers []int, err error) {
	for _, word := range gridWord.FindAllString(text, -1) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		} else if word >= "a" && word <= "z" {
			numbers = append(numbers, make([]int, word[0]-'a'+1)...)
		} else if word != "_" {
			return nil, notation.NoNumber(word)
		}
	}
	if len(numbers) != shape.Area() {
		return nil, notation.WrongCount(len(numbers), shape)
	}
	return numbers, nil
}

// edgesOf lists the pairs of neighbours along each row, and then down each column.
func edgesOf(shape *engine.Shape) (edges [][2]engine.Cell) {
	var down [][2]engine.Cell
	for line := range shape.Size() {
		for i := range shape.Size() - 1 {
			edges = append(edges, [2]engine.Cell{shape.At(line, i), shape.At(line, i+1)})
			down = append(down, [2]engine.Cell{shape.At(i, line), shape.At(i+1, line)})
		}
	}
	return append(edges, down...)
}

// parseBorders returns a label for each cell. A letter counts the open edges
// before a border, _ stands for none, and z for 26 with no border after them.
func parseBorders(text string, shape *engine.Shape) ([]int, error) {
	labels, edges, at := make([]int, shape.Area()), edgesOf(shape), 0
	for c := range labels {
		labels[c] = c
	}
	for _, char := range text {
		open := strings.IndexRune("_abcdefghijklmnopqrstuvwxyz", char)
		for range open {
			if at < len(edges) {
				mergeLabels(labels, edges[at])
			}
			at++
		}
		if char != 'z' {
			at++
		}
	}
	if at != len(edges)+1 || !notation.ConsistsOf(text, "_abcdefghijklmnopqrstuvwxyz") {
		return nil, phrase.New("the ID's borders cover %d edges, and the board has %d", at-1, len(edges))
	}
	return labels, nil
}

// mergeLabels makes one area of those on both sides of an edge.
func mergeLabels(labels []int, edge [2]engine.Cell) {
	kept, lost := labels[edge[0]], labels[edge[1]]
	for c := range labels {
		if labels[c] == lost {
			labels[c] = kept
		}
	}
}

func parseCages(borders, clues string, shape *engine.Shape) ([]engine.Rule, error) {
	labels, err := parseBorders(borders, shape)
	if err != nil {
		return nil, err
	}
	sums, err := parseGrid(clues, shape)
	if err != nil {
		return nil, err
	}
	cages := make([]engine.Rule, len(labels))
	for c, label := range labels {
		cage := &cages[label]
		cage.Kind = rules.Sum
		cage.Cells = append(cage.Cells, engine.Cell(c))
		cage.Value = max(cage.Value, int64(sums[c]))
	}
	cages = slices.DeleteFunc(cages, func(r engine.Rule) bool { return r.Cells == nil })
	if i := slices.IndexFunc(cages, func(r engine.Rule) bool { return r.Value == 0 }); i >= 0 {
		return nil, notation.NoSum(shape, cages[i].Cells[0])
	}
	return append(cages, notation.DistinctCages), nil
}

// A Game is a puzzle with what the player has in each cell, if anything.
type Game struct {
	Shape   *engine.Shape
	Givens  engine.Grid
	Entries []engine.Entry
}

// CutID returns the first game ID or seed in a line, and the text after it. Both are empty if there is none.
func CutID(line string) (id, tail string) {
	if !strings.ContainsAny(line, ":#%") || !hasSize(line) {
		return "", ""
	}
	parts := idPattern.FindStringSubmatch(line)
	if parts == nil || parts[5] != "" && !strings.ContainsAny(parts[5], "abcdefghijklmnopqrstuvwxyz_") {
		return "", ""
	}
	_, tail, _ = strings.Cut(line, parts[0])
	return parts[0], strings.TrimPrefix(tail, ")")
}

// ParseID reads a game ID. It refuses a seed.
func ParseID(id string) (Game, error) {
	parts := idPattern.FindStringSubmatch(id)
	if parts == nil || parts[5] == "" {
		return Game{}, phrase.New("this is a seed of Solo's; copy the game ID, which has a colon, instead")
	}
	return parseDescription(parts[1], cmp.Or(parts[2], "1"), parts[3]+parts[4], strings.Split(parts[5], ","))
}
