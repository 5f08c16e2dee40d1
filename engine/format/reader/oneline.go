package reader

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
	"tvsudoku/engine/format/title"
	"tvsudoku/internal/phrase"
)

const noCell = 0x80

// bareValues has each byte's digit, or noCell.
var bareValues = func() (values [256]engine.Digit) {
	for char := range rune(len(values)) {
		values[char] = notation.DigitOf(char, 9)
		if values[char] == engine.Empty && !strings.ContainsRune("0.", char) {
			values[char] = noCell
		}
	}
	return values
}()

// takeBare is the fast path for a line of nothing but cells, as large
// collections have. It reports false for any other line.
func (p *parser) takeBare(line []byte) bool {
	var givens [81]engine.Digit
	pending := p.block.Len()+len(p.heading) > 0 || p.sudoku1 != nil || p.continued || p.held.anyPairs
	if pending || len(line) != len(givens) || p.shape.Area() != len(givens) {
		return false
	}
	var all engine.Digit
	for c, char := range line {
		givens[c] = bareValues[char]
		all |= givens[c]
	}
	if all&noCell != 0 {
		return false
	}
	puzzle, err := engine.NewPuzzle(p.shape, givens[:])
	if err == nil {
		p.emit(p.number, format.Record{Game: engine.NewGame(puzzle)}, nil)
	}
	return err == nil
}

// takeOneLine reads a line that has a whole puzzle in one word, and reports
// false for any other.
func (p *parser) takeOneLine(text string) bool {
	words := p.puzzleWords(text)
	isRounded := strings.Contains(text, "+") && rounded.MatchString(text)
	if len(words) == 0 && !isRounded {
		return false
	}
	p.endBlock()
	name := p.heading.Take().Title()
	var r format.Record
	var err error
	start := 0 // of the first puzzle word
	if len(words) > 0 {
		start = strings.Index(text, words[0])
	}
	switch columns := p.table.split(text); {
	case isRounded && !slices.ContainsFunc(words, hasBlank):
		err = phrase.New(
			"a spreadsheet has rounded the puzzle to %s; save its column as text",
			rounded.FindString(text))
	case columns != nil:
		r, err = p.table.record(columns, p.shape)
	case p.shape == engine.Classic() && isListDump(text[start:]):
		r, err = format.ParseListLine(text[start:])
		r.Description = cmp.Or(r.Description, title.Tidy(text[:start]), name)
		name = ""
	default:
		r, err = recordAmong(text, words, p.shape)
	}
	if name != "" && !notation.HasLetter(r.Description) && !p.isTableHeader(name, text) {
		r.Description = name
	}
	p.hold(p.number, r, err)
	return true
}

// isTableHeader reports whether a title names a line's columns: it is split as the
// line is, or is the header that the table already has.
func (p *parser) isTableHeader(name, line string) bool {
	separator := notation.SeparatorOf(line)
	return separator != "" && (strings.Contains(name, separator) || p.table.is(name))
}

// isListLine reports whether a line starts as the plug-in spells a classic puzzle,
// with pluses or underscores, and has no second puzzle or table behind that.
func (p *parser) isListLine(text string) bool {
	dump, description := listline.Cut(text)
	if p.shape != engine.Classic() || len(dump) < p.shape.Area() || !strings.ContainsAny(dump, "_+") {
		return false
	}
	givens, _, _ := strings.Cut(dump, ":")
	looksLikeCells := notation.ConsistsOf(givens, "0123456789_.+|") && strings.ContainsAny(givens, notation.DigitChars)
	if !looksLikeCells || givens == dump && rows.HasPlaced(dump) || len(format.ParsePart(givens, p.shape)) != p.shape.Area() {
		return false
	}
	return isListDump(dump) || givens == dump && strings.Contains(dump, "_") && p.puzzleWords(description) == nil
}

// takeListLine reads a line of a sudoku-list, and reports false for any other.
func (p *parser) takeListLine(text string) bool {
	if !p.isListLine(text) || p.table.split(text) != nil {
		return false
	}
	p.endBlock()
	name := p.heading.Take().Title()
	r, err := format.ParseListLine(text)
	r.Listed = true
	if notation.Unquoted(r.Description) == "" {
		r.Description = name
	}
	p.emit(p.number, r, err)
	return true
}

func hasBlank(word string) bool { return strings.ContainsAny(notation.Plain(word), notation.AllBlanks) }

// isListDump tells a sudoku-list line from a bare one with a tail behind colons.
func isListDump(text string) bool {
	dump, _ := listline.Cut(text)
	parts := strings.Split(dump, ":")
	switch {
	case strings.ContainsAny(parts[0], ",;\"="), len(parts) == 1 && rows.HasPlaced(parts[0]):
		return false
	case strings.Count(parts[0], "+") >= 8 || len(parts) > 1 && parts[1] == "":
		return true
	}
	return len(parts) > 1 && isPuzzleWord(parts[1], engine.Classic()) && (len(parts) > 2 || hasBlank(parts[1]))
}

// recordAmong takes the puzzle from among a line's long words, and not its solution.
func recordAmong(text string, words []string, shape *engine.Shape) (format.Record, error) {
	puzzles := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !hasBlank(word) })
	whole := slices.DeleteFunc(slices.Clone(puzzles), func(word string) bool { return len(word) < shape.Area() })
	if len(slices.Compact(whole)) > 1 {
		return format.Record{}, phrase.New(
			"found several puzzles on one line; give each its own, or name the column “puzzle”")
	}
	// A few cells beside a full grid are a puzzle that was cut short.
	truncated := slices.DeleteFunc(strings.FieldsFunc(text, notation.IsWordBreak), func(word string) bool {
		hasBlankRun := strings.Contains(word, "..") || strings.Contains(word, "00")
		return len(word) <= 12 || !hasBlankRun || !notation.ConsistsOf(word, "0123456789.")
	})
	word := slices.Concat(whole, puzzles, truncated, words)[0]
	r, err := recordOfWord(word, shape)
	label, tail, _ := strings.Cut(text, word)
	for _, other := range words {
		label = strings.Replace(label, other, "", 1)
		tail = strings.Replace(tail, other, "", 1)
	}
	label = title.WithoutAddresses(label)
	r.Description = title.Remark(tail)
	if !notation.HasLetter(r.Description) && notation.HasLetter(label) && !hash.MatchString(title.Tidy(label)) {
		r.Description = title.Tidy(label)
	}
	return r, err
}

func recordOfWord(word string, shape *engine.Shape) (format.Record, error) {
	word = notation.Plain(word)
	size := sizeOfWord(word)
	switch {
	case size > 0 && size != shape.Size() && shape != engine.Classic():
		return format.Record{}, notation.OtherSizeError(size, shape)
	case size > 0:
		return format.RecordOfSymbols(strings.Split(word, ""), size)
	case rows.HasPlaced(word):
		return parseHoDoKu(word, "")
	case len(word) > 3*shape.Area()/2 && notation.HasLetter(word):
		larger, err := notation.UsualShape(notation.NearestSide(len(word)))
		if err == nil && larger.Area() != len(word) {
			return format.Record{}, notation.WrongCount(len(word), larger)
		}
	}
	var givens engine.Grid
	for _, char := range word {
		if notation.IsCell(char, shape.Size()) {
			givens = append(givens, notation.DigitOf(char, shape.Size()))
		} else if !strings.ContainsRune("+| ", char) {
			return format.Record{}, notation.StrayChar(len(givens), char)
		}
	}
	return format.NewRecord(shape, givens, nil)
}
