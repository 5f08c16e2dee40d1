package fpuzzles

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// A pad is a puzzle in SudokuPad's own form, which says how it looks. Of its rules,
// only regions, cages and a few switches are data.
type pad struct {
	Cells               [][]padCell
	Regions             [][]point
	Cages               []padCage
	Lines, Arrows       []padLine
	Overlays, Underlays []padShape
	Global              []string
	Metadata            map[string]json.RawMessage

	corner  point // of the grid, which may have a margin of cells for clues
	keys    map[string]any
	lists   map[string][]item
	details map[string]string // the metadata, from wherever it stands
}

// A point is a row and a column, from 0 at the top left corner of the cells.
type point []float64

type padCell struct{ Value word }

type padCage struct {
	Cells      []point
	Value, Sum word
	Unique     *bool
	Hidden     bool
	Type       string
}

var (
	padParts    = []string{"cells", "regions", "cages", "lines", "arrows", "overlays", "underlays", "global", "metadata"}
	padDetails  = []string{"title", "author", "rules", "solution", "windoku", "diagonal+", "diagonal-"}
	padIgnored  = []string{"id", "cellsize", "settings", "videos", "duration", "source"}
	padSwitches = []string{"antiknight", "antiking", "diagonal+", "diagonal-"}
)

// unstatedRules is the prose of a pad without any, since its drawings may well be rules.
const unstatedRules = "This puzzle may have further rules, which it does not state."

// parsePad returns what f-puzzles would have for it.
func parsePad(text string) (Document, error) {
	var all Document
	strict := unminified(text)
	if json.Unmarshal(strict, &all) != nil || all["cells"] == nil {
		return nil, errBroken
	}
	p := &pad{keys: map[string]any{}, lists: map[string][]item{}, details: map[string]string{}}
	if err := json.Unmarshal(strict, p); err != nil {
		return nil, inKey("scl", err)
	}
	for name, value := range all {
		switch lower := strings.ToLower(name); {
		case slices.Contains(padDetails, lower):
			p.detail(lower, value)
		case slices.Contains(fog, lower) && string(value) != "null":
			return nil, errHasFog
		case !slices.Contains(padParts, lower) && !slices.Contains(padIgnored, lower):
			p.keys[name] = value // which refuses it by name
		}
	}
	for name, value := range p.Metadata {
		p.detail(name, value)
	}
	shape, err := p.takeGrid()
	if err != nil {
		return nil, err
	}
	p.takeCages(grid{shape})
	p.takeDrawings()
	p.takeDetails(grid{shape})
	for name, items := range p.lists {
		p.keys[name] = items
	}
	return documentOf(p.keys), nil
}

// detail takes a text, or a list of them.
func (p *pad) detail(name string, value json.RawMessage) {
	var words []word
	if json.Unmarshal(value, &words) != nil {
		words = make([]word, 1)
		_ = json.Unmarshal(value, &words[0]) // it was parsed before
	}
	for _, w := range words {
		p.details[name] = strings.TrimSpace(p.details[name] + " " + string(w))
	}
}

// placeOf returns the cell that a point lies in.
func (p *pad) placeOf(at point) place {
	const far = 99 // off any board
	at = append(slices.Clip(at), far, far)
	of := func(axis int) int { return int(math.Floor(max(-far, min(at[axis]-p.corner[axis], far)))) + 1 }
	return place{of(0), of(1)}
}

func (p *pad) placesOf(points []point) (places []place) {
	for _, at := range points {
		places = append(places, p.placeOf(at))
	}
	return places
}

// takeGrid finds the grid among the cells by its regions.
func (p *pad) takeGrid() (*engine.Shape, error) {
	p.corner = point{0, 0}
	size, inRegions := len(p.Cells), p.placesOf(slices.Concat(p.Regions...))
	if len(inRegions) > 0 {
		first := slices.MinFunc(inRegions, func(a, b place) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
		size = slices.MaxFunc(inRegions, func(a, b place) int { return a.Row - b.Row }).Row - first.Row + 1
		p.corner = point{float64(first.Row - 1), float64(first.Column - 1)}
	}
	shape, err := engine.NewShape(size, nil)
	if err != nil {
		return nil, err
	}
	g, cells := grid{shape}, slices.Repeat([]cell{{Region: json.RawMessage("null")}}, shape.Area())
	for i, region := range p.Regions {
		members, err := g.cellsAt(p.placesOf(region))
		if err != nil {
			return nil, inKey("regions", err)
		}
		for _, c := range members {
			cells[c].Region = strconv.AppendInt(nil, int64(i), 10)
		}
	}
	for row, line := range p.Cells {
		for column, own := range line {
			at := p.placeOf(point{float64(row), float64(column)})
			c, inGrid := g.cellAt(at)
			number, err := strconv.Atoi(string(own.Value))
			switch {
			case own.Value == "":
			case !inGrid:
				p.add("text", item{Cells: []place{at}, Value: own.Value})
			case err != nil || number == 0:
				return nil, phrase.New("%s: %w", g.Name(c), phrase.New("the rule needs a value from %d to %d", 1, size))
			default:
				cells[c].Value, cells[c].Given = number, true
			}
		}
	}
	p.keys["size"], p.keys["grid"] = size, slices.Collect(slices.Chunk(cells, size))
	return shape, nil
}

func (p *pad) add(key string, i item) { p.lists[key] = append(p.lists[key], i) }

func (p *pad) takeCages(g grid) {
	for _, cage := range p.Cages {
		if name, text, _ := strings.Cut(string(cage.Value), ":"); metadata.MatchString(string(cage.Value)) {
			p.details[name] = strings.TrimSpace(p.details[name] + " " + text)
		}
	}
	for _, cage := range p.Cages {
		i := item{Cells: p.placesOf(cage.Cells), Value: cmp.Or(cage.Value, cage.Sum)}
		_, notNumber := i.number(0)
		saysDistinct := cage.Unique != nil && *cage.Unique
		isRule := notNumber == nil && (saysDistinct || cage.Unique == nil && i.Value != "") && p.solutionMeets(g, i)
		switch {
		case len(i.Cells) == 0, cage.Type == "rowcol", cage.Type == "region":
		case isRule && cage.Value == "" && len(i.Cells) == g.Size():
			p.add("extraregion", item{Cells: i.Cells})
		case isRule:
			p.add("killercage", i)
		case !cage.Hidden:
			p.add("cage", i)
		}
	}
}

// solutionMeets reports whether a cage can be a killer's. The prose may give it another meaning.
func (p *pad) solutionMeets(g grid, cage item) bool {
	cells, err := g.cellsAt(cage.Cells)
	solution := p.details["solution"]
	if err != nil || len(solution) != g.Area() || strings.Trim(solution, "123456789") != "" {
		return err == nil
	}
	var digits engine.DigitSet
	var sum int64
	for _, c := range cells {
		digits = digits.With(engine.Digit(solution[c] - '0'))
		sum += int64(solution[c] - '0')
	}
	label, _ := cage.number(sum)
	return label == sum && digits.Len() == len(cells)
}

func (p *pad) takeDetails(g grid) {
	isOn := func(name string) bool { return p.details[name] == "true" || slices.Contains(p.Global, name) }
	for _, name := range padSwitches {
		p.keys[name] = isOn(name)
	}
	// A dot would spare its pair, but is only a drawing here.
	p.keys["nonconsecutive"] = isOn("nonconsecutive") && len(p.Overlays) == 0
	if isOn("windoku") {
		windows := writeExtraRegion(g, engine.Rule{Kind: rules.Windoku})
		p.lists["extraregion"] = append(p.lists["extraregion"], windows...)
	}
	p.keys["title"], p.keys["author"] = p.details["title"], p.details["author"]
	p.keys["ruleset"] = cmp.Or(p.details["rules"], unstatedRules)
	p.keys["solution"] = p.details["solution"]
}
