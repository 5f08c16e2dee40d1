package solo

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// savedField is a line of a save file of Simon Tatham's puzzles: a key, a length and a value.
var savedField = regexp.MustCompile(`^([A-Z]+) *:\d+:(.*)$`)

const restart = "restart"

// SaveStart starts the first line of a save file.
const SaveStart = "SAVEFILE:"

// IsSaveField reports whether a line can follow the first line of a save file.
func IsSaveField(line string) bool {
	parts := savedField.FindStringSubmatch(line)
	return parts != nil && parts[1] != "SAVEFILE"
}

// ParseSave reads the lines of a save file.
func ParseSave(lines []string) (Game, error) {
	fields, moves := fieldsAndMoves(lines)
	if game := fields["GAME"]; game != "Solo" && game != "" {
		return Game{}, phrase.New("this is a game of %.40q, which is no Sudoku", game)
	}
	id := fields["CPARAMS"] + ":" + fields["DESC"]
	position, err := strconv.Atoi(fields["STATEPOS"])
	if !idPattern.MatchString(id) || err != nil || position < 1 || position > len(moves)+1 {
		return Game{}, notation.ErrDamagedSave
	}
	game, err := ParseID(id)
	if err != nil {
		return Game{}, err
	}
	game.Entries = make([]engine.Entry, game.Shape.Area())
	for _, move := range moves[:position-1] { // the others are undone
		known := playMove(move, game.Entries, game.Shape)
		if !known {
			return Game{}, notation.ErrDamagedSave
		}
	}
	return game, nil
}

func fieldsAndMoves(lines []string) (fields map[string]string, moves []string) {
	fields = map[string]string{}
	for _, line := range lines {
		switch parts := savedField.FindStringSubmatch(line); {
		case parts == nil:
		case parts[1] == "MOVE", parts[1] == "SOLVE":
			moves = append(moves, parts[2])
		case parts[1] == "RESTART":
			moves = append(moves, restart)
		default:
			fields[parts[1]] = parts[2]
		}
	}
	return fields, moves
}

// playMove knows R for a number, P for a note, M for all notes, and S for the solution.
func playMove(move string, entries []engine.Entry, shape *engine.Shape) (known bool) {
	switch {
	case move == restart:
		clear(entries)
		return true
	case move == "M":
		for c := range entries {
			if entries[c].Digit == engine.Empty {
				entries[c].Notes = engine.DigitsUpTo(shape.Size())
			}
		}
		return true
	case strings.HasPrefix(move, "S"):
		solution, err := notation.GridOfSymbols(strings.Split(move[1:], ","), shape.Size())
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
		entries[c].Notes ^= d.Set()
	default:
		entries[c] = engine.Entry{Digit: d}
	}
	return true
}
