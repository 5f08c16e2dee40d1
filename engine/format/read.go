package format

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"tvsudoku/engine"
)

// A PuzzleError is one bad puzzle. Reading goes on behind it.
type PuzzleError struct {
	Line int
	Err  error
}

func (e *PuzzleError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *PuzzleError) Unwrap() error { return e.Err }

// Read yields the puzzles of a stream as it finds them, in any of the formats
// that this package writes. A bad puzzle comes as a *PuzzleError; any other
// error is the last thing yielded.
func Read(r io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		p := parser{yield: yield}
		scanner := newLineScanner(r)
		for !p.stopped && scanner.Scan() {
			if p.line++; p.takeBare(scanner.Bytes()) {
				continue
			}
			text := strings.TrimSpace(decode(scanner.Bytes()))
			if strings.ContainsRune(text, 0) {
				p.fail(fmt.Errorf("line %d: this is not a text file", p.line))
			}
			p.take(text)
		}
		p.endGrid()
		switch err := scanner.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			p.fail(fmt.Errorf("line %d is longer than %d bytes", p.line+1, lineLimit))
		case err != nil:
			p.fail(err)
		case !p.found:
			p.fail(errors.New("found no puzzle"))
		}
	}
}

// A parser turns lines into records.
type parser struct {
	yield          func(Record, error) bool
	stopped, found bool

	line     int
	title    string      // the last text above the coming grid
	rows     engine.Grid // the grid being collected
	rowsFrom int         // the line of its first row
}

const (
	blanks = "0._-xX*"
	frame  = "|+!,; \t\u00a0"
	// A word this long is meant as a puzzle, however wrong it is.
	puzzleWordLength = 30
)

func isCell(char rune) bool { return isNumeral(char) || strings.ContainsRune(blanks, char) }

func isFrame(char rune) bool {
	const firstBoxDrawing, lastBoxDrawing = '─', '╿'
	return strings.ContainsRune(frame, char) || char >= firstBoxDrawing && char <= lastBoxDrawing
}

func consistsOf(text string, allowed func(rune) bool) bool {
	return !strings.ContainsFunc(text, func(char rune) bool { return !allowed(char) })
}

// cellValues has each byte's digit, or noCell.
var cellValues = func() (values [256]engine.Digit) {
	for char := range values {
		if values[char] = digitOf(rune(char)); !isCell(rune(char)) || char == '-' || char == '*' {
			values[char] = noCell // the last two also make rules
		}
	}
	return values
}()

const noCell = 0x80

// takeBare is the fast path for a line of nothing but cells, as large
// collections have. It reports false for any other line.
func (p *parser) takeBare(line []byte) bool {
	var givens [81]engine.Digit
	if len(line) != len(givens) || len(p.rows) > 0 {
		return false
	}
	var all engine.Digit
	for c, char := range line {
		givens[c] = cellValues[char]
		all |= givens[c]
	}
	if all&noCell != 0 {
		return false
	}
	r, err := recordOf(givens[:], "")
	p.emit(p.line, r, err)
	return true
}

// puzzleWordIn returns where a line has a whole puzzle in one word, or -1. What
// stands before it is a label, or a hash of hexadecimal digits.
func puzzleWordIn(text string) int {
	if strings.HasPrefix(text, "#") {
		return -1
	}
	for word := range strings.FieldsSeq(text) {
		isHash := len(word) < engine.Classic().Area() && strings.ContainsAny(word, "abcdef") && strings.Trim(word, "0123456789abcdef") == ""
		if len(word) >= puzzleWordLength && !isHash && !strings.Contains(word, "/") && len(cellsOf(word, partReadings[1])) > len(word)/8 {
			return strings.Index(text, word)
		}
	}
	return -1
}

func (p *parser) take(text string) {
	shape := engine.Classic()
	switch at := puzzleWordIn(text); {
	case at >= 0:
		p.endGrid()
		r, err := parseOneLine(text[at:])
		r.Description = cmp.Or(r.Description, oneLine(strings.TrimRight(text[:at], ": \t")))
		p.emit(p.line, r, err)
	case consistsOf(text, func(char rune) bool { return isFrame(char) || strings.ContainsRune("-=*", char) }):
		// A blank line or a rule.
	case consistsOf(text, func(char rune) bool { return isFrame(char) || isCell(char) }):
		row := cellsOf(text, isCell)
		if len(row) == shape.Area() {
			p.endGrid()
		}
		if len(p.rows) == 0 {
			p.rowsFrom = p.line
		}
		p.rows = append(p.rows, row...)
		// A short row still counts as one, so that it cannot shift the next grid.
		if len(p.rows) > shape.Area()-shape.Size()/2 {
			p.endGrid()
		}
	default:
		p.endGrid()
		p.title = strings.TrimLeft(text, "# ")
	}
}

func (p *parser) endGrid() {
	if len(p.rows) > 0 {
		r, err := recordOf(p.rows, p.title)
		p.rows = nil
		p.emit(p.rowsFrom, r, err)
	}
}

func (p *parser) emit(line int, r Record, err error) {
	p.found, p.title, r.Line = true, "", line
	if err != nil {
		r, err = Record{}, &PuzzleError{line, err}
	}
	p.stopped = p.stopped || !p.yield(r, err)
}

func (p *parser) fail(err error) {
	if !p.stopped {
		p.yield(Record{}, err)
	}
	p.stopped = true
}

// parseOneLine reads a sudoku-list line, or a bare line of cells with any tail.
func parseOneLine(text string) (Record, error) {
	dump, _ := cutDump(text)
	parts := strings.Split(dump, ":")
	area := engine.Classic().Area()
	if strings.ContainsAny(parts[0], "+|") || len(parts) > 1 && (parts[1] == "" || len(parts[1]) >= area) {
		return ParseListLine(text)
	}
	tail := strings.TrimLeftFunc(text, isCell)
	cells := cellsOf(text[:len(text)-len(tail)], isCell)
	if len(cells) < area && tail != "" {
		if char := []rune(tail)[0]; !unicode.IsSpace(char) {
			return Record{}, fmt.Errorf("cell %d is %q, which is neither a digit nor a blank", len(cells)+1, char)
		}
	}
	return recordOf(cells, strings.TrimLeft(tail, "#:,; \t"))
}

func recordOf(givens engine.Grid, description string) (Record, error) {
	puzzle, err := engine.NewPuzzle(engine.Classic(), givens)
	if err != nil {
		return Record{}, err
	}
	return Record{Game: engine.NewGame(puzzle), Description: oneLine(description)}, nil
}
