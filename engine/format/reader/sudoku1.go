package reader

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudoku1"
)

var (
	// A header may be quoted, and have more on its line.
	headerLine = regexp.MustCompile(`(?i)^([>\s]*)(?:\[\w+\]|")?Sudoku1\s+Mode\s+Texte?\b(.*)$`)
	closingTag = regexp.MustCompile(`\[/\w+\]$`)
	// A rule is a key, perhaps a type, and then a number or nothing; or it has a semicolon early on.
	ruleLine = regexp.MustCompile(`^(\D[A-Z]?[;\s]*(-?\d|$)|[^;\p{Ll}]{1,4};|[ç#µμ£])`)
	// A key with a remark could as well be a sentence, so it counts only among the rules.
	remarkedRule = regexp.MustCompile(`^[A-Z°^]D?\s`)
)

// namesSudoku1 spares most lines the search for a header.
func namesSudoku1(text string) bool {
	return strings.Contains(text, "u1") || strings.Contains(text, "U1")
}

// lookAtMiniHeader keeps the first line of Sudoku1's MiniS from becoming a title.
func lookAtMiniHeader(_ *session, l *line) claim {
	const header = "Sudoku1 Mode MiniS"
	if !namesSudoku1(l.trimmed()) || len(l.trimmed()) >= 2*len(header) {
		return claim{}
	}
	words := strings.FieldsFunc(notation.Plain(l.trimmed()), notation.OneOf(" \t;,\""))
	if !strings.EqualFold(strings.Join(words, " "), header) {
		return claim{}
	}
	return skipLine
}

// A sudoku1Reader reads a header, and the values and rules that follow. Its puzzle
// ends only where the next one begins, since text may stand between its lines.
type sudoku1Reader struct {
	puzzle *sudoku1Puzzle // nil before a header
}

func (r *sudoku1Reader) isAmidPuzzle() bool { return r.puzzle != nil }

func (r *sudoku1Reader) look(s *session, l *line) claim {
	if text := l.trimmed(); len(text) < 200 && namesSudoku1(text) {
		if parts := headerLine.FindStringSubmatch(notation.Plain(text)); parts != nil {
			return claimLines(1, func() { r.begin(s, strings.TrimSpace(parts[1]), strings.Trim(parts[2], `",`)) })
		}
	}
	if r.puzzle == nil {
		return claim{}
	}
	return r.lookBelowHeader(s, l)
}

// begin is given what a mail has put before the header, and what stands after it.
func (r *sudoku1Reader) begin(s *session, quote, rest string) {
	above, line := s.beginPuzzle(), s.in.present.number
	s.out.release() // no later grid belongs to those above
	r.puzzle = &sudoku1Puzzle{line: line, lastLine: line, errLine: line, quote: quote, title: above}
	if r.puzzle.isValues(rest) {
		r.puzzle.takeValues(rest)
	}
}

func (r *sudoku1Reader) lookBelowHeader(s *session, l *line) claim {
	p := r.puzzle
	text := strings.TrimPrefix(strings.ReplaceAll(l.trimmed(), "\u00a0", " "), p.quote)
	text = strings.TrimSpace(closingTag.ReplaceAllString(text, ""))
	afterBreak := l.number > p.lastLine+1
	own := func(take func()) claim {
		return claimLines(1, func() {
			p.lastLine = l.number
			take()
		})
	}
	switch {
	case text == "" || notation.IsBorder(text) && len(text) > 1:
		return claim{}
	case text[0] == ';':
		return own(func() {})
	case text[0] == '=':
		return own(func() { p.english = append(p.english, strings.Trim(text[1:], "; \t")) })
	case text[0] == '!':
		return own(func() { p.french = append(p.french, strings.Trim(text[1:], "; \t")) })
	case p.err == nil && !(p.isFull() && afterBreak) && p.isValues(notation.Plain(text)):
		return own(func() {
			p.takeValues(notation.Plain(text))
			p.errLine = l.number
		})
	case ruleLine.MatchString(text) && s.block.Len() < 2, !afterBreak && remarkedRule.MatchString(text):
		return own(func() {
			s.heading = nil
			if p.err == nil {
				p.err = p.takeRule(sudoku1.Line{Number: l.number, Text: notation.Plain(text)})
				p.errLine = l.number
			}
		})
	case p.err != nil && !afterBreak: // the rest of a bad puzzle is no grid of its own
		return skipLine
	}
	return claim{}
}

func (r *sudoku1Reader) end(s *session) {
	p := r.puzzle
	if p == nil {
		return
	}
	r.puzzle = nil
	if p.err != nil {
		s.emit(p.errLine, format.Record{}, p.err)
		return
	}
	record, err := p.record(s.ctx)
	if fault, ok := errors.AsType[*sudoku1.LineError](err); ok {
		s.emit(fault.Number, format.Record{}, fault.Unwrap())
		return
	}
	record.Description = notation.OneLine(cmp.Or(strings.Join(p.english, " "), strings.Join(p.french, " "), p.title))
	s.emit(p.line, record, err)
}
