package format

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
	"tvsudoku/engine/rules"
)

// soloID is a game ID of Simon Tatham's Solo: a box's rows and columns, or a
// jigsaw's size, then further letters, and the description or a seed.
var (
	soloID = regexp.MustCompile(`(?:^|[\s#"(])` +
		`(\d\d?)(?:x(\d\d?)([a-z][a-z\d]*)?|(j[a-z\d]*))` + // the size and the letters
		`(?::|%3A)([\w,]+)` + // the description
		`|^\d\d?(?:x\d|j)[a-z\d]*#\d+$`) // or all of it with a seed
	soloNumber = regexp.MustCompile(`\d+|\D`)
)

func (p *parser) takeSolo(text string) bool {
	if !strings.ContainsAny(text, ":#%") || !hasSoloSize(text) {
		return false
	}
	parts := soloID.FindStringSubmatch(text)
	if parts == nil || parts[5] != "" && !strings.ContainsAny(parts[5], "abcdefghijklmnopqrstuvwxyz_") {
		return false
	}
	p.endBlock()
	r, err := Record{}, phrase.New("this is a seed of Solo's; copy the game ID, which has a colon, instead")
	if parts[5] != "" {
		r, err = parseSolo(parts[1], cmp.Or(parts[2], "1"), parts[3]+parts[4], strings.Split(parts[5], ","))
	}
	_, tail, _ := strings.Cut(text, parts[0])
	r.Description = cmp.Or(remark(strings.TrimPrefix(tail, ")")), p.heading.take().title())
	p.heading = nil
	p.emit(p.number, r, err)
	return true
}

// hasSoloSize spares most lines the pattern.
func hasSoloSize(text string) bool {
	for i := 1; i < len(text); i++ {
		if (text[i] == 'x' || text[i] == 'j') && isNumeral(rune(text[i-1])) {
			return true
		}
	}
	return false
}

// soloFlags drops the symmetry and the level, which only tell how an ID was made.
var soloFlags = regexp.MustCompile(`[rm]d?\d+|d[a-z]|a`)

func parseSolo(height, width, flags string, parts []string) (Record, error) {
	rows, _ := strconv.Atoi(height) // the pattern has checked both
	columns, _ := strconv.Atoi(width)
	size := rows * columns
	shape, err := usualShape(size)
	if err != nil {
		return Record{}, err
	}
	flags = soloFlags.ReplaceAllString(flags, "")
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
		return Record{}, phrase.New("the ID has %d parts between commas, and needs %d", len(parts), need)
	}

	numbers, err := parseSoloGrid(parts[0], shape)
	givens, regions := make(engine.Grid, len(numbers)), make([]int, shape.Area())
	for c, n := range numbers {
		givens[c] = engine.Digit(min(n, 99))
		regions[c] = c/size/rows*rows + c%size/columns
	}
	if jigsaw && err == nil {
		regions, err = parseSoloBorders(parts[1], shape)
	}
	var rules []engine.Rule
	if killer && err == nil {
		rules, err = parseSoloCages(parts[need-2], parts[need-1], shape)
	}
	if strings.Contains(flags, "x") {
		rules = append(rules, diagonals...)
	}
	if err == nil {
		shape, err = engine.NewShape(size, regions, rules...)
	}
	if err != nil {
		return Record{}, err
	}
	return recordOf(shape, givens, nil)
}

// parseSoloGrid reads numbers, with a letter for each run of up to 26 empty cells.
func parseSoloGrid(text string, shape *engine.Shape) (numbers []int, err error) {
	for _, word := range soloNumber.FindAllString(text, -1) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		} else if word >= "a" && word <= "z" {
			numbers = append(numbers, make([]int, word[0]-'a'+1)...)
		} else if word != "_" {
			return nil, phrase.New("%.20q is no number", word)
		}
	}
	if len(numbers) != shape.Area() {
		return nil, wrongCount(len(numbers), shape)
	}
	return numbers, nil
}

// soloEdges lists the pairs of neighbours along each row, and then down each column.
func soloEdges(shape *engine.Shape) (edges [][2]engine.Cell) {
	var down [][2]engine.Cell
	for line := range shape.Size() {
		for i := range shape.Size() - 1 {
			edges = append(edges, [2]engine.Cell{shape.At(line, i), shape.At(line, i+1)})
			down = append(down, [2]engine.Cell{shape.At(i, line), shape.At(i+1, line)})
		}
	}
	return append(edges, down...)
}

// parseSoloBorders returns a label for each cell. A letter counts the open edges
// before a border, _ stands for none, and z for 26 with no border behind them.
func parseSoloBorders(text string, shape *engine.Shape) ([]int, error) {
	labels, edges, at := make([]int, shape.Area()), soloEdges(shape), 0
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
	if at != len(edges)+1 || !consistsOf(text, "_abcdefghijklmnopqrstuvwxyz") {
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

func parseSoloCages(borders, clues string, shape *engine.Shape) ([]engine.Rule, error) {
	labels, err := parseSoloBorders(borders, shape)
	if err != nil {
		return nil, err
	}
	sums, err := parseSoloGrid(clues, shape)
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
		return nil, phrase.New("the cage of %s has no sum", shape.Name(cages[i].Cells[0]))
	}
	return append(cages, distinctCages), nil
}
