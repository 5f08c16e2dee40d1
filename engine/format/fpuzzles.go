package format

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"regexp"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/internal/fpuzzles"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/grids"
	"tvsudoku/internal/patience"
)

func fpuzzlesHolds(p engine.Puzzle) bool {
	_, ok := fpuzzles.Write(engine.NewGame(p), "")
	return ok
}

func documentOf(r Record) string {
	document, _ := fpuzzles.Write(r.Game, oneLine(r.Description)) // the format holds it
	return document
}

func jsonText(r Record) string { return documentOf(r) + "\n" }
func linkText(r Record) string { return fpuzzles.Address + packedText(r) }

// packedText leaves a document that is too long to be unpacked as it is, and so for Format.Text to refuse.
func packedText(r Record) string {
	document := documentOf(r)
	if len(document) > fpuzzles.Limit {
		return document
	}
	return fpuzzles.Pack(document) + "\n"
}

func (p *parser) takeLink(text string) bool {
	if !fpuzzles.IsLink(text) {
		return false
	}
	document, err := fpuzzles.Unpack(text)
	p.emitDocument(p.number, document, err)
	return true
}

func startsJSON(text string) bool { return strings.HasPrefix(text, "{") }

// jsonInput passes lines on to the decoder, no further than it asks, and keeps them.
type jsonInput struct {
	*parser
	text  []byte
	given int
}

func (in *jsonInput) load() {
	in.text = append(in.text, in.parser.text()...)
	if !in.unended {
		in.text = append(in.text, '\n')
	}
}

var errLongJSON = phrase.New("it is longer than %d KiB", fpuzzles.Limit>>10)

func (in *jsonInput) Read(room []byte) (int, error) {
	if len(in.text) > fpuzzles.Limit {
		return 0, errLongJSON
	}
	if in.given == len(in.text) {
		if !in.Scan() {
			return 0, cmp.Or(in.Err(), io.EOF)
		}
		in.load()
	}
	n := copy(room, in.text[in.given:])
	in.given += n
	return n, nil
}

// meantForFPuzzles tells its documents even when they do not parse.
var meantForFPuzzles = regexp.MustCompile(`"grid"\s*:\s*\[\s*\[\s*\{`)

// takeJSON reads a document from the present line to its end. Another program's is read as text after all.
func (p *parser) takeJSON() {
	first := p.number
	in := &jsonInput{parser: p}
	in.load()
	var document fpuzzles.Document
	err := json.NewDecoder(in).Decode(&document)
	switch {
	case err == nil && document.IsPuzzle():
		p.emitDocument(first, document, nil)
	case err == errLongJSON:
		p.refuseLine(err)
	case err != nil && meantForFPuzzles.Match(in.text):
		p.emitDocument(p.number, nil, phrase.New("this does not parse: %s", err.Error()))
	default:
		p.number = first - 1
		for line := range strings.Lines(string(in.text)) {
			p.number++
			p.takeWholeLine(strings.TrimSuffix(line, "\n"))
		}
	}
}

func (p *parser) emitDocument(line int, document fpuzzles.Document, err error) {
	p.endBlock()
	p.heading = nil
	var r Record
	if err == nil {
		r, err = recordOfDocument(document)
	}
	p.emit(line, r, err)
}

func recordOfDocument(document fpuzzles.Document) (Record, error) {
	puzzle, err := document.Read()
	if err != nil {
		return Record{}, err
	}
	r, err := recordOf(puzzle.Shape, puzzle.Givens, puzzle.Entries)
	if err == nil && puzzle.Prose.Kind != "" && !isSoonSettled(r.Game.Puzzle()) {
		r, err = withProse(puzzle)
	}
	r.Description = oneLine(puzzle.Description)
	return r, err
}

// isSoonSettled reports whether the keys alone are quickly seen to give one solution. Their prose then
// adds nothing. For a puzzle that takes longer, the warning about it does no harm.
func isSoonSettled(p engine.Puzzle) bool {
	const looks = 100
	unique, _ := p.Unique(patience.For(context.Background(), looks))
	return unique
}

func withProse(p fpuzzles.Puzzle) (Record, error) {
	shape, err := grids.WithRules(p.Shape, append(p.Shape.Rules(), p.Prose)...)
	if err != nil {
		return Record{}, err
	}
	return recordOf(shape, p.Givens, p.Entries)
}
