package format

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
	"tvsudoku/engine/rules"
	"tvsudoku/engine/worklimit"
)

// withCandidatesAsClues makes a Sukaku of a game whose givens have several solutions, if its notes leave one.
func withCandidatesAsClues(r Record) Record {
	puzzle := r.Game.Puzzle()
	shape, givens, entries := puzzle.Shape(), puzzle.Givens(), entriesOf(r.Game)
	if !shape.Plain() || isSoonSettled(puzzle) {
		return r
	}
	var clues []engine.Rule
	for c, entry := range entries {
		clue := engine.Rule{Kind: rules.OneOf, Cells: []engine.Cell{engine.Cell(c)}}
		for d := range entry.Notes.All() {
			clue.Values = append(clue.Values, int64(d))
		}
		if len(clue.Values) > 0 && len(clue.Values) < shape.Size() {
			clues = append(clues, clue)
		}
		entries[c].Notes = 0
	}
	limited, err := engine.NewShape(shape.Size(), nil, clues...)
	if err != nil || clues == nil {
		return r
	}
	sukaku, err := recordOf(limited, givens, entries)
	if err != nil {
		return r
	}
	if puzzle.GivensCount() == 0 { // so that a verdict is about its candidates
		r.Game = sukaku.Game
		return r
	}
	// One that is too hard to tell is taken for a Sukaku, since it is surely no puzzle without its notes.
	const limit worklimit.Limit = 2000
	unique, err := sukaku.Game.Puzzle().Unique(worklimit.With(context.Background(), limit))
	if unique || errors.Is(err, context.DeadlineExceeded) {
		r.Game = sukaku.Game
	}
	return r
}

// pencilCells reads nine characters a cell, where each digit has its own place. It returns nil for other text.
func pencilCells(text string) (cells []token) {
	size, at := engine.Classic().Size(), 0
	var digits engine.DigitSet
	for _, char := range text {
		switch place := engine.Digit(at%size + 1); {
		case digitOf(char, size) == place:
			digits = digits.With(place)
		case strings.ContainsRune(frames, char):
			continue
		case !strings.ContainsRune(allBlanks, char):
			return nil
		}
		at++
		if at%size == 0 {
			cells = append(cells, token{digits: digits, group: digits.Len() > 1})
			digits = 0
		}
	}
	if at%size != 0 {
		return nil
	}
	return cells
}

func recordOfCandidates(cells []token) (Record, error) {
	r, err := recordOfTokens(cells, true, engine.Classic())
	if err != nil {
		return r, err
	}
	return withCandidatesAsClues(r), nil
}

// parsePencilMarks reads the 729 characters of all cells.
func parsePencilMarks(word string) (o outcome, ok bool) {
	shape := engine.Classic()
	if len(word) < shape.Area()*shape.Size() {
		return o, false
	}
	cells := pencilCells(word)
	if len(cells) != shape.Area() {
		return o, false
	}
	return outcomeOf(recordOfCandidates(cells)), true
}

// takePencilRows reads those characters from nine lines, or from one with spaces.
func (p *parser) takePencilRows(text string) bool {
	shape, line := engine.Classic(), p.number
	cells := pencilCells(text)
	isRow := func(cells []token) bool { return len(cells) == shape.Size() && cells[0].digits != 0 }
	taken := len(cells) == shape.Area() && strings.Contains(text, " ")
	taken = taken || isRow(cells) && hasGroups(cells) && p.attempt(func() bool {
		for len(cells) < shape.Area() && len(p.trail) < shape.Area() && p.Scan() {
			more := pencilCells(plain(p.text()))
			if isRow(more) {
				cells = append(cells, more...)
			} else if text := strings.TrimSpace(plain(p.text())); text != "" && !isRule(text) {
				return false
			}
		}
		return len(cells) == shape.Area()
	})
	if taken {
		p.endText()
		r, err := recordOfCandidates(cells)
		r.Description = p.heading.take().title()
		p.emit(line, r, err)
	}
	return taken
}

// parseSudokuWiki reads S9B and two digits of base 36 for each cell: a given, 9 more
// than a number of the player's, or 18 more than the bits of its candidates.
func parseSudokuWiki(word string) (o outcome, ok bool) {
	shape := engine.Classic()
	pairs, ok := strings.CutPrefix(word, "S9B")
	if !ok || len(pairs) < shape.Area() {
		return o, false
	}
	if len(pairs) != 2*shape.Area() {
		return outcome{err: wrongCount(len(pairs)/2, shape)}, true
	}
	givens, entries := make(engine.Grid, shape.Area()), make([]engine.Entry, shape.Area())
	for c := range givens {
		pair := pairs[2*c:][:2]
		number, err := strconv.ParseUint(pair, 36, 16)
		switch {
		case err != nil:
			return outcome{err: phrase.New("%.20q is no number", pair)}, true
		case number <= 9:
			givens[c] = engine.Digit(number)
		case number <= 18:
			entries[c].Digit = engine.Digit(number - 9)
		default:
			entries[c].Notes = engine.DigitSet(number - 18)
		}
	}
	o = outcomeOf(recordOf(shape, givens, entries))
	if o.err == nil {
		o.Record = withCandidatesAsClues(o.Record)
	}
	return o, true
}
