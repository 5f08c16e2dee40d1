package reader

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/sudoku1"
	"tvsudoku/internal/phrase"
)

var (
	valueWord = regexp.MustCompile(`^[Rr]?\d{1,3}$`)
	// A header may be quoted, and have more on its line.
	headerLine = regexp.MustCompile(`(?i)^([>\s]*)(?:\[\w+\]|")?Sudoku1\s+Mode\s+Texte?\b(.*)$`)
	closingTag = regexp.MustCompile(`\[/\w+\]$`)
	// A rule is a key, perhaps a type, and then a number or nothing; or it has a semicolon early on.
	ruleLine = regexp.MustCompile(`^(\D[A-Z]?[;\s]*(-?\d|$)|[^;\p{Ll}]{1,4};|[ç#µμ£])`)
	// A key with a remark could as well be a sentence, so it counts only among the rules.
	remarkedRule = regexp.MustCompile(`^[A-Z°^]D?\s`)
)

// A standardText is a puzzle in Sudoku1's standard text, as far as it has been read.
type standardText struct {
	line            int
	title, quote    string
	afterBreak      bool // a blank line or a text came last
	english, french []string
	size            int
	bare            *engine.Shape
	givens          engine.Grid // of the grid that is being read
	rules           *sudoku1.Section
	firstGivens     engine.Grid // these two are those of the first grid, once a second has begun
	firstRules      *sudoku1.Section

	err     error // the first; the other lines are skipped
	errLine int
}

func namesSudoku1(text string) bool {
	return strings.Contains(text, "u1") || strings.Contains(text, "U1")
}

func isHeader(text, header string) bool {
	if !namesSudoku1(text) || len(text) >= 2*len(header) {
		return false
	}
	words := strings.FieldsFunc(notation.Plain(text), notation.OneOf(" \t;,\""))
	return strings.EqualFold(strings.Join(words, " "), header)
}

// takeSudoku1 takes a header, and the values and rules that follow. It reports
// false for any other line; the puzzle ends only where the next one begins.
func (p *parser) takeSudoku1(text string) bool {
	if len(text) < 200 && namesSudoku1(text) {
		if parts := headerLine.FindStringSubmatch(notation.Plain(text)); parts != nil {
			p.endBlock()
			p.endSudoku1()
			title := p.heading.Take().Title()
			p.sudoku1 = &standardText{
				line: p.number, errLine: p.number, quote: strings.TrimSpace(parts[1]), title: title,
			}
			p.sudoku1.takeValues(strings.Trim(parts[2], `",`))
			return true
		}
	}
	s := p.sudoku1
	if s == nil {
		return false
	}
	text = strings.ReplaceAll(text, "\u00a0", " ")
	text = strings.TrimPrefix(text, s.quote)
	text = strings.TrimSpace(closingTag.ReplaceAllString(text, ""))
	full := s.size > 0 && len(s.givens) >= s.size*s.size
	afterBreak := s.afterBreak
	s.afterBreak = false
	switch {
	case text == "" || notation.IsRule(text) && len(text) > 1:
		s.afterBreak = true
		return false
	case text[0] == ';':
	case text[0] == '=':
		s.english = append(s.english, strings.Trim(text[1:], "; \t"))
	case text[0] == '!':
		s.french = append(s.french, strings.Trim(text[1:], "; \t"))
	case s.err == nil && !(full && afterBreak) && s.takeValues(notation.Plain(text)):
		s.errLine = p.number
	case ruleLine.MatchString(text) && p.block.Len() < 2, !afterBreak && remarkedRule.MatchString(text):
		p.heading = nil
		if s.err == nil {
			s.err = s.takeRule(sudoku1.Line{Number: p.number, Text: notation.Plain(text)})
			s.errLine = p.number
		}
	default:
		s.afterBreak = true
		return s.err != nil && !afterBreak // the rest of a bad puzzle is no grid of its own
	}
	return true
}

// takeValues reports false for a line that is a rule.
func (s *standardText) takeValues(text string) bool {
	words := strings.FieldsFunc(text, notation.OneOf("; \t|"))
	if slices.ContainsFunc(words, func(word string) bool { return !valueWord.MatchString(word) }) {
		return false
	}
	if s.size > 0 && len(s.givens) == s.size*s.size && len(words) != 1 && !s.isRow(words) {
		return false // several rules have a digit for a key
	}
	for _, word := range words {
		n, _ := strconv.Atoi(strings.TrimLeft(word, "Rr"))
		switch d := engine.Digit(n); {
		case s.size == 0:
			s.bare, s.err = notation.UsualShape(n)
			if s.err != nil {
				return true
			}
			s.size = n
			s.rules = sudoku1.NewSection(s.bare)
		case n > s.size:
			s.err = phrase.New("the value %d is above the size, %d", n, s.size)
			return true
		case len(s.givens) > 2*s.size*s.size:
		case word[0] == 'R' || word[0] == 'r':
			s.givens = append(s.givens, engine.Empty)
			s.rules.Solution = append(s.rules.Solution, d)
			s.rules.HasSolution = true
		default:
			s.givens = append(s.givens, d)
			s.rules.Solution = append(s.rules.Solution, d)
		}
	}
	return true
}

func (s *standardText) isRow(words []string) bool {
	if len(words) != s.size {
		return false
	}
	first, _ := strconv.Atoi(words[0])
	return first <= s.size
}

func (s *standardText) checkCount() error {
	switch {
	case s.size == 0:
		return phrase.New("the size is missing")
	case len(s.givens) != s.size*s.size:
		return notation.WrongCount(len(s.givens), s.bare)
	}
	return nil
}

func (s *standardText) takeRule(line sudoku1.Line) error {
	text := line.Text
	first, _, _ := strings.Cut(text, ";")
	looksLikeValues := strings.Count(text, ";") >= s.size-1 && valueWord.MatchString(first)
	if s.size == 0 || len(s.givens) < s.size*s.size && looksLikeValues {
		return phrase.New("%.40q is not a line of values", text)
	}
	if err := s.checkCount(); err != nil {
		return err
	}
	if values, ok := strings.CutPrefix(text, "S"); ok {
		return s.beginSecondGrid(values)
	}
	return s.rules.Take(line)
}

// beginSecondGrid is given the rest of its line, where the values may start.
func (s *standardText) beginSecondGrid(values string) error {
	if s.firstRules != nil {
		return phrase.New("a puzzle has two grids at most")
	}
	s.firstGivens, s.firstRules = s.givens, s.rules
	s.givens, s.rules = nil, sudoku1.NewSection(s.bare)
	taken := s.takeValues(values)
	if !taken {
		return phrase.New("%.40q is not a line of values", values)
	}
	return s.err
}

func (s *standardText) record() (format.Record, error) {
	if err := s.checkCount(); err != nil {
		return format.Record{}, err
	}
	sections, givens := []*sudoku1.Section{s.rules}, []engine.Grid{s.givens}
	if s.firstRules != nil {
		sections, givens = slices.Insert(sections, 0, s.firstRules), slices.Insert(givens, 0, s.firstGivens)
	}
	shape, err := sudoku1.Build(sections...)
	if err != nil {
		return format.Record{}, err
	}
	r, err := format.NewRecord(shape, shape.JoinGrids(givens...), nil)
	return r.WithSolution(sudoku1.Solution(shape, sections...)), err
}

func (p *parser) endSudoku1() {
	s := p.sudoku1
	if s == nil {
		return
	}
	p.sudoku1 = nil
	if s.err != nil {
		p.emit(s.errLine, format.Record{}, s.err)
		return
	}
	r, err := s.record()
	if fault, ok := errors.AsType[*sudoku1.LineError](err); ok {
		p.emit(fault.Number, format.Record{}, fault.Unwrap())
		return
	}
	r.Description = notation.OneLine(cmp.Or(strings.Join(s.english, " "), strings.Join(s.french, " "), s.title))
	p.emit(s.line, r, err)
}
