package macro

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"tvsudoku/internal/text"
)

// A program is a macro without its comments and the parts that are switched off.
type program struct {
	blocks []block
	debug  bool
}

// A block is instructions that run for each of some files, some times over. Outside FILES, that is once.
type block struct {
	files        []string
	rounds       int
	instructions []instruction
}

type instruction struct {
	line       int
	word, text string
	act        action
}

// An action is a command with its parameters.
type action func(*run) error

type fault struct {
	line int
	err  error
}

// places is what the parser asks of the macro's folder.
type places interface {
	locate(name string, use use) (place string, exists bool, err error)
}

// A parser tracks the macro's first pass, so it knows the current file, and mostly the board's size, at each line.
type parser struct {
	program
	name   string // of the macro
	places places

	off              bool // after PART;N
	inFiles          bool
	inFilesBeforeOff bool
	listingFiles     bool // between FILES and its first command

	current []string // what the current file's name may be
	written map[string]bool
	size    int // of the board, or 0 where only running tells

	fields []string // the line's parameters that are not read yet
	rest   string   // all of the line after its command
	err    error    // the line's first fault
}

func parse(name string, data []byte, places places) (program, []fault) {
	data, _ = io.ReadAll(text.WithoutMark(bytes.NewReader(data))) // memory does not fail
	if bytes.IndexByte(data, 0) >= 0 {
		return program{}, []fault{{1, errors.New("this is not a text file")}}
	}
	p := &parser{name: name, places: places, written: map[string]bool{}, size: 9}
	p.beginBlock()
	var faults []fault
	lines := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(data))
	for i, raw := range strings.Split(lines, "\n") {
		p.err = nil
		p.take(i+1, strings.TrimFunc(text.Printable(text.Decode(raw)), unicode.IsSpace))
		if p.err != nil {
			faults = append(faults, fault{i + 1, p.err})
		}
		if len(faults) == faultLimit {
			break
		}
	}
	return p.program, faults
}

func (p *parser) take(number int, line string) {
	if line == "" || line[0] == ';' {
		return
	}
	first, rest, _ := strings.Cut(line, ";")
	first = strings.TrimSpace(first)
	word, behind, _ := strings.Cut(strings.ToUpper(first), " ")
	read, known := commands[word]
	if behind != "" && takesSpace(word) {
		_, rest, _ = strings.Cut(line, " ")
		behind = ""
	}
	switch {
	case known && behind == "":
	case p.listingFiles:
		p.takeFileName(first)
		return
	case known:
		p.fail("put a ; between %s and its parameters", word)
		return
	default:
		p.fail("unknown command %.40q", first)
		return
	}

	p.listingFiles = false
	p.rest, p.fields = rest, strings.Split(rest, ";")
	size, current := p.size, p.current
	act := read(p)
	if p.err != nil {
		p.err = fmt.Errorf("%s: %w", word, p.err)
	}
	if p.off {
		p.size, p.current = size, current
	} else if act != nil {
		p.block().instructions = append(p.block().instructions, instruction{number, word, line, act})
	}
}

func (p *parser) fail(format string, values ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, values...)
	}
}
