package format

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

// savedField is a line of a save file of Simon Tatham's puzzles: a key, a length and a value.
var savedField = regexp.MustCompile(`^([A-Z]+) *:\d+:(.*)$`)

func (p *parser) takeSoloSave(text string) bool {
	if !strings.HasPrefix(text, "SAVEFILE:") {
		return false
	}
	p.endText()
	line, fields := p.number, map[string]string{}
	var moves []string
	for p.search.err() == nil && p.Scan() {
		p.search.bytes += len(p.Bytes()) + 1
		text := strings.TrimSpace(plain(p.text()))
		parts := savedField.FindStringSubmatch(text)
		if text == "" {
			continue
		}
		if parts == nil || parts[1] == "SAVEFILE" {
			p.leave(p.text())
			break
		}
		switch parts[1] {
		case "MOVE", "SOLVE":
			moves = append(moves, parts[2])
		case "RESTART":
			moves = append(moves, restart)
		default:
			fields[parts[1]] = parts[2]
		}
	}
	r, err := parseSoloSave(fields, moves)
	r.Description = p.heading.take().title()
	p.emit(line, r, err)
	return true
}

const restart = "restart"

func parseSoloSave(fields map[string]string, moves []string) (Record, error) {
	if game := fields["GAME"]; game != "Solo" && game != "" {
		return Record{}, phrase.New("this is a game of %.40q, which is no Sudoku", game)
	}
	id := soloID.FindStringSubmatch(fields["CPARAMS"] + ":" + fields["DESC"])
	position, err := strconv.Atoi(fields["STATEPOS"])
	if id == nil || err != nil || position < 1 || position > len(moves)+1 {
		return Record{}, errDamagedSave
	}
	r, err := parseSolo(id[1], cmp.Or(id[2], "1"), id[3]+id[4], strings.Split(id[5], ","))
	if err != nil {
		return r, err
	}
	puzzle := r.Game.Puzzle()
	entries := make([]engine.Entry, puzzle.Shape().Area())
	for _, move := range moves[:position-1] { // the others are undone
		known := playSoloMove(move, entries, puzzle.Shape())
		if !known {
			return Record{}, errDamagedSave
		}
	}
	return recordOf(puzzle.Shape(), puzzle.Givens(), entries)
}

var errDamagedSave = phrase.New("the saved game is damaged or cut short")

// playSoloMove knows R for a number, P for a note, M for all notes, and S for the solution.
func playSoloMove(move string, entries []engine.Entry, shape *engine.Shape) (known bool) {
	switch {
	case move == restart:
		clear(entries)
		return true
	case move == "M":
		for c := range entries {
			if entries[c].Digit == engine.Empty {
				entries[c].Notes = digitsOf(digitChars[:shape.Size()], shape.Size())
			}
		}
		return true
	case strings.HasPrefix(move, "S"):
		solution, err := gridOfSymbols(strings.Split(move[1:], ","), shape.Size())
		if err != nil || len(solution) != len(entries) {
			return false
		}
		for c, d := range solution {
			entries[c] = engine.Entry{Digit: d}
		}
		return true
	}
	var kind rune
	var column, row int
	var d engine.Digit
	_, err := fmt.Sscanf(move, "%c%d,%d,%d", &kind, &column, &row, &d)
	c := shape.At(row, column)
	switch {
	case err != nil || c < 0 || kind != 'P' && kind != 'R':
		return false
	case kind == 'P' && d != engine.Empty:
		entries[c].Notes ^= engine.DigitSet(0).With(d)
	default:
		entries[c] = engine.Entry{Digit: d}
	}
	return true
}
