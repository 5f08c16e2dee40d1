package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/phrase"
)

const sudoku1Header = "Sudoku1 Mode Texte"

var (
	valueWord = regexp.MustCompile(`^[Rr]?\d{1,3}$`)
	// A rule has no word in it, apart from those that take a text.
	prose = regexp.MustCompile(`^[\pL\d][^;]*\p{Ll}{2}|^\p{Lu}\p{Ll}|^\p{Lu}{4}|^//`)
)

// A sudoku1 is a puzzle in Sudoku1's standard text, as far as it has been read.
type sudoku1 struct {
	line             int
	title            string
	english, french  []string
	size             int
	givens, solution engine.Grid
	rules            ruleBook

	err     error // the first; the other lines are skipped
	errLine int
}

func isHeader(text, header string) bool {
	return len(text) < 2*len(header) && strings.EqualFold(strings.Join(strings.FieldsFunc(plain(text), oneOf(" \t;,\"")), " "), header)
}

// takeSudoku1 takes the lines from a header up to the next puzzle.
func (p *parser) takeSudoku1(text string) bool {
	switch s := p.sudoku1; {
	case isHeader(text, sudoku1Header):
		p.endBlock()
		p.endSudoku1()
		p.sudoku1 = &sudoku1{line: p.number, title: p.heading.take().title()}
	case s == nil:
		return false
	case text == "" || text[0] == ';' || isRule(text) && len(text) > 2:
	case text[0] == '=':
		s.english = append(s.english, strings.Trim(text[1:], "; \t"))
	case text[0] == '!':
		s.french = append(s.french, strings.Trim(text[1:], "; \t"))
	case isHeader(text, miniHeader) || soloID.MatchString(text) || !strings.Contains(text, ";") && isPuzzleWord(strings.Fields(text)[0], p.shape):
		p.endSudoku1()
		return false
	case prose.MatchString(text) && !strings.HasPrefix(text, "ç") || date.MatchString(text):
		p.heading.add(text)
	case s.err == nil:
		if p.heading = nil; !s.takeValues(plain(text)) {
			s.err = s.takeRule(strings.ReplaceAll(text, "\u00a0", " "))
		}
		s.errLine = p.number
	}
	return true
}

// takeValues reports false for a line that is a rule.
func (s *sudoku1) takeValues(text string) bool {
	words := strings.FieldsFunc(text, oneOf("; \t|"))
	if slices.ContainsFunc(words, func(word string) bool { return !valueWord.MatchString(word) }) {
		return false
	}
	if s.size > 0 && len(s.givens) == s.size*s.size && len(words) != s.size && len(words) != 1 {
		return false // several rules have a digit for a key
	}
	for _, word := range words {
		n, _ := strconv.Atoi(strings.TrimLeft(word, "Rr"))
		switch d := engine.Digit(n); {
		case s.size == 0:
			if s.rules.shape, s.err = engine.NewShape(n, nil); s.err != nil {
				return true
			}
			s.size = n
		case n > s.size:
			s.err = phrase.New("the value %d is above the size, %d", n, s.size)
			return true
		case len(s.givens) > 2*s.size*s.size:
		case word[0] == 'R' || word[0] == 'r':
			s.givens, s.solution = append(s.givens, engine.Empty), append(s.solution, d)
		default:
			s.givens, s.solution = append(s.givens, d), append(s.solution, d)
		}
	}
	return true
}

func (s *sudoku1) checkCount() error {
	switch {
	case s.size == 0:
		return phrase.New("the size is missing")
	case len(s.givens) != s.size*s.size:
		return wrongCount(len(s.givens), s.rules.shape)
	}
	return nil
}

func (s *sudoku1) takeRule(text string) error {
	if s.size == 0 || len(s.givens) < s.size*s.size && strings.Count(text, ";") >= s.size-1 && valueWord.MatchString(strings.Split(text, ";")[0]) {
		return phrase.New("%.40q is not a line of values", text)
	}
	if err := s.checkCount(); err != nil {
		return err
	}
	return s.rules.take(text, s.solution)
}

func (p *parser) endSudoku1() {
	s := p.sudoku1
	if p.sudoku1 = nil; s == nil {
		return
	}
	if s.err != nil {
		p.emit(s.errLine, Record{}, s.err)
		return
	}
	var r Record
	var shape *engine.Shape
	err := s.checkCount()
	if err == nil {
		shape, err = s.rules.build()
	}
	if err == nil {
		r, err = recordOf(shape, s.givens, nil)
	}
	r.Description = oneLine(cmp.Or(strings.Join(s.english, " "), strings.Join(s.french, " "), s.title))
	p.emit(s.line, r, err)
}

func sudoku1Text(r Record) string {
	p := r.Game.Puzzle()
	lines := []string{sudoku1Header, strconv.Itoa(p.Shape().Size())}
	for row := range slices.Chunk(p.Givens(), p.Shape().Size()) {
		lines = append(lines, joinNumbers(row))
	}
	if lines = append(lines, spellRules(p.Shape())...); r.Description != "" {
		lines = append(lines, "="+oneLine(r.Description))
	}
	return strings.Join(lines, "\n") + "\n\n"
}

func joinNumbers[T engine.Digit | engine.Cell](numbers []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ";")
}
