// Package reader reads puzzles from a stream of any format. Each line is offered to a table of readers.
package reader

import (
	"cmp"
	"io"
	"io/fs"
	"iter"
	"path"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/fpuzzles"
	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/rows"
	"tvsudoku/engine/format/title"
	"tvsudoku/internal/phrase"
)

// Options tell Read what the content does not. The zero value suits most files.
type Options struct {
	Name string // the file's; a few kinds of files are known by it alone
	// Folder is where the file lies, for a catalogue that names others.
	Folder fs.FS
	// Size is that of the puzzles which do not state their own. With 0 or 9, their count of cells tells it.
	Size int
}

// A PuzzleError is one bad puzzle. Reading goes on behind it.
type PuzzleError struct {
	Line int
	Err  error
}

func (e *PuzzleError) Error() string { return e.Unwrap().Error() }

func (e *PuzzleError) Unwrap() error { return phrase.New("line %d: %w", e.Line, e.Err) }

// Read yields the puzzles of a stream as it finds them, and tells their formats
// from the content. A bad puzzle comes as a *PuzzleError; any other error is the
// last thing yielded. Where givens clash, the error's record is a draft.
func Read(r io.Reader, o Options) iter.Seq2[format.Record, error] {
	return func(yield func(format.Record, error) bool) {
		p := parser{yield: yield, lines: newLines(r)}
		p.samurai.named = namesSamurai(path.Base(o.Name))
		var err error
		switch name := strings.ToLower(path.Base(o.Name)); {
		case refusalOfName(name) != nil:
			err = refusalOfName(name)
		case name == "gridlist.dat" && o.Folder != nil:
			p.shape = engine.Classic()
			p.takeCatalogue(o.Folder)
		default:
			p.shape, err = notation.UsualShape(cmp.Or(o.Size, engine.Classic().Size()))
		}
		if err != nil {
			yield(format.Record{}, err)
			return
		}
		p.takeAll()
		strayLine, strayCount := p.block.StrayCells()
		switch {
		case p.Err() != nil:
			p.fail(p.Err())
		case p.found:
		case p.emptyLink > 0:
			p.emit(p.emptyLink, format.Record{}, errEmptyLink)
		case strayCount > 0:
			p.emit(strayLine, format.Record{}, notation.WrongCount(strayCount, p.shape))
		default:
			p.fail(phrase.New("found no puzzle"))
		}
	}
}

var separatorsAsSpaces = strings.NewReplacer(",", " ", ";", " ", "\t", " ", "|", " ")

const miniHeader = "Sudoku1 Mode MiniS"

// A parser turns lines into records.
type parser struct {
	*lines
	yield          func(format.Record, error) bool
	shape          *engine.Shape // of a puzzle that does not name its own
	stopped, found bool
	search         search
	depth          int // how many documents or links the text lies in

	heading    title.Heading // the text above the coming puzzle
	table      table
	sudoku1    *standardText
	bad        int // puzzles so far
	anyGood    bool
	lineByLine bool // the last one stood on one line
	block      *rows.Block
	samurai    samuraiLines
	previous   engine.Puzzle   // the one whose solution may follow
	unanswered []engine.Puzzle // the first ones, whose solutions may follow them all in the same order
	held       held

	// In case there is nothing else: digits that were taken for text, and the line of a link.
	emptyLink int
}

func (p *parser) takeAll() {
	p.block = rows.NewBlock(p.shape, &p.heading, p.takeGridRecord)
	for !p.stopped && p.Scan() {
		p.takeNext()
		if !p.buffered {
			p.releaseIfIdle()
		}
	}
	p.endText()
	p.release()
}

// endText ends all that plain text has begun.
func (p *parser) endText() {
	p.endSamurai()
	p.endSudoku1()
	p.endBlock()
}

func (p *parser) takeNext() {
	inCollection := p.samurai.amid && len(p.Bytes()) == p.shape.Area()
	switch {
	case inCollection && p.takeBare(p.Bytes()):
	case p.takeSeveralLines(), p.holdForSamurai(), p.takeBare(p.Bytes()):
	default:
		p.takeLine()
	}
	p.checkSearch()
}

// takeSeveralLines tries the readers that go on from the present line by themselves.
func (p *parser) takeSeveralLines() bool {
	text := strings.TrimSpace(p.text())
	switch {
	case p.continued, text == "", strings.ContainsRune(text, 0):
		return false
	case p.depth <= deepestEmbedding && (p.takeJSON(text) || p.takeMarkup(text)), p.takeSoloSave(text):
		return true
	}
	amidGrid := p.sudoku1 != nil || p.block.IsAmidGrid() || p.samurai.inRows()
	if p.unended || amidGrid || notation.IsProse(text, p.shape.Size()) && !notation.MayBeLetterRow(text) {
		return false
	}
	if notation.HasWordOf(4*notation.LargestSize, separatorsAsSpaces.Replace(text)) { // which no row of a grid has
		return p.takePencilRows(text)
	}
	return p.takePencilRows(text) || p.takeWideRow(text) || p.takeSheet(text) || p.takeSquare(text)
}

func (p *parser) takeLine() {
	raw := p.text()
	p.search.bytes += len(p.Bytes()) + 1
	switch refusal := refusalOfBytes(p.Bytes()); {
	case p.continued:
	case refusal != nil:
		p.refuseLine(refusal)
	case p.unended && p.mayBeLong(strings.TrimSpace(raw)):
		p.takeLongLine()
	case p.unended:
		p.refuseLine(phrase.New("it is longer than %d KiB", lineLimit>>10))
	default:
		p.takeWholeLine(raw)
	}
}

// mayBeLong reports whether a line starts as one that we write with a description
// or with rules, either of which can have any length.
func (p *parser) mayBeLong(start string) bool {
	isComment := p.sudoku1 != nil && strings.HasPrefix(start, "=")
	return isComment || fpuzzles.IsLink(start) || p.isListLine(start) || listline.HasShape(start)
}

func (p *parser) takeLongLine() {
	line, whole := p.join(format.TextLimit)
	if whole && !strings.ContainsRune(line, 0) {
		p.takeWholeLine(line)
	} else {
		p.refuseLine(phrase.New("it is longer than %d KiB", format.TextLimit>>10))
	}
}

func (p *parser) takeWholeLine(raw string) {
	switch text := strings.TrimSpace(raw); {
	case p.takeVariantLine(text), p.takeListLine(text): // their descriptions are as they stand
	case p.takeSudoku1(text), isHeader(text, miniHeader), p.takeCode(text), p.takeMove(text):
	default:
		p.takeText(rows.WithoutAssignment(notation.Unquoted(raw)))
	}
}

func (p *parser) takeText(raw string) {
	text := strings.TrimSpace(raw)
	switch {
	case text == "" && !strings.Contains(raw, "\t"):
		p.block.AddBlank()
	case title.IsComment(text):
		p.block.AddComment()
		p.heading.Add(text)
	case p.takeVariantLine(text), p.takeLink(text), p.takeSolo(text), p.takeAddress(text):
	case notation.IsProse(text, p.shape.Size()) && !rows.IsListLiteral(text):
		p.takeProse(text)
	default:
		taken := p.takeHoDoKu(text) || p.takeSamuraiLine(text) || p.takeOneLine(text) || p.takeRow(raw)
		if !taken {
			p.takeProse(text)
		}
	}
}

func (p *parser) takeProse(text string) {
	p.block.AddText()
	p.table.learn(text)
	p.heading.Add(text)
}

// refuseLine gives up on an input that starts with junk, and goes on in one that
// has proved to hold puzzles.
func (p *parser) refuseLine(err error) {
	p.endSudoku1()
	if p.found || p.block.HasGrid() {
		p.endBlock()
		p.emit(p.number, format.Record{}, err)
	} else {
		p.fail(phrase.New("line %d: %w", p.number, err))
	}
}
