package format

import (
	"cmp"
	"io"
	"io/fs"
	"iter"
	"path"
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/internal/fpuzzles"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/listline"
)

// An input is taken for a mistake after that many bytes without a puzzle, or
// that many bad puzzles before a good one.
const (
	searchLimit = 4 << 20
	badLimit    = 1000
)

// Options tell Read what the content does not. The zero value suits most files.
type Options struct {
	Name string // the file's; a few kinds of files are known by it alone
	// Folder is where the file lies, for a catalogue that names others.
	Folder fs.FS
	// Size is that of the puzzles which do not state their own; 0 stands for 9.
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
func Read(r io.Reader, o Options) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		p := parser{yield: yield, lines: newLines(r)}
		p.samurai.named = namesSamurai(path.Base(o.Name))
		var err error
		switch name := strings.ToLower(path.Base(o.Name)); {
		case refusedNames[name] != nil, refusedNames[path.Ext(name)] != nil:
			err = cmp.Or(refusedNames[name], refusedNames[path.Ext(name)])
		case name == "gridlist.dat" && o.Folder != nil:
			p.shape = engine.Classic()
			p.takeCatalogue(o.Folder)
		default:
			p.shape, err = usualShape(cmp.Or(o.Size, engine.Classic().Size()))
		}
		if err != nil {
			yield(Record{}, err)
			return
		}
		for !p.stopped && p.Scan() {
			p.takeNext()
		}
		p.endSamurai()
		p.endSudoku1()
		p.endBlock()
		p.release()
		switch {
		case p.Err() != nil:
			p.fail(p.Err())
		case !p.found && len(p.stray.cells) > 0:
			p.emit(p.stray.line, Record{}, wrongCount(len(p.stray.cells), p.shape))
		case !p.found:
			p.fail(phrase.New("found no puzzle"))
		}
	}
}

var refusedNames = map[string]error{
	".sud":   phrase.New("only Sudoku1 can read a .sud file; export the puzzle from there as text"),
	".macro": errWindowFile, ".magic": errWindowFile, ".ani": errWindowFile,
	"irgblk.dat": phrase.New("this holds jigsaw layouts; copy it beside setup.toml, and new jigsaws use them"),
}

var (
	errWindowFile = phrase.New("Sudoku1's .macro, .magic and .ani files drive its own window, and hold no puzzle")
	errNoText     = phrase.New("this is not a text file; an archive has to be unpacked first")
)

const miniHeader = "Sudoku1 Mode MiniS"

// A parser turns lines into records.
type parser struct {
	*lines
	yield          func(Record, error) bool
	shape          *engine.Shape // of a puzzle that does not name its own
	stopped, found bool
	searched       int // bytes since the last puzzle

	heading    heading // the text above the coming puzzle
	table      table
	sudoku1    *standardText
	bad        int // puzzles so far
	anyGood    bool
	lineByLine bool // the last one stood on one line
	block      block
	samurai    samuraiLines
	stray      row           // digits that were taken for text, in case there is nothing else
	previous   engine.Puzzle // the one whose solution may follow
	held       *Record       // the one whose [State] may follow
}

func (p *parser) takeNext() {
	held := p.holdForSamurai()
	if !held && !p.takeBare(p.Bytes()) {
		p.takeLine()
	}
}

func (p *parser) takeLine() {
	raw := p.text()
	text := strings.TrimSpace(raw)
	p.searched += len(p.Bytes()) + 1
	switch {
	case p.searched > searchLimit:
		p.fail(phrase.New("line %d: gave up after %d MiB without a puzzle", p.number, searchLimit>>20))
	case p.continued:
	case strings.ContainsRune(raw, 0), strings.HasPrefix(raw, "%PDF-"):
		p.refuseLine(errNoText)
	case startsXML(text):
		p.endSudoku1()
		p.endBlock()
		p.takeXML()
	case startsJSON(text):
		p.takeJSON()
	case p.unended && p.mayBeLong(text):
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
	line, whole := p.join(writtenLimit)
	if whole && !strings.ContainsRune(line, 0) {
		p.takeWholeLine(line)
	} else {
		p.refuseLine(phrase.New("it is longer than %d KiB", writtenLimit>>10))
	}
}

func (p *parser) takeWholeLine(raw string) {
	switch text := strings.TrimSpace(raw); {
	case p.takeVariantLine(text), p.takeListLine(text): // their descriptions are as they stand
	case p.takeSudoku1(text), isHeader(text, miniHeader):
	default:
		p.takeText(unquoted(raw))
	}
}

// markup is what mail and forums put around lines.
var markup = regexp.MustCompile(`^(\s*>)+|(?i)\[/?(code|pre|b|quote)\]|</?(pre|code|p|br|tt)\s*/?>|\x60`)

func unquoted(line string) string {
	if strings.ContainsAny(line, ">]`") {
		return markup.ReplaceAllString(line, "")
	}
	return line
}

func (p *parser) takeText(raw string) {
	switch text := strings.TrimSpace(raw); {
	case isComment(text):
		p.addGap(commentGap)
		p.heading.add(text)
	case p.takeVariantLine(text), p.takeLink(text), p.takeHoDoKu(text), p.takeSolo(text):
	case p.takeSamuraiLine(text), p.takeOneLine(text), p.takeRow(raw):
	default:
		p.endBlock()
		p.table.learn(text)
		p.heading.add(text)
	}
}

// refuseLine gives up on an input that starts with junk, and goes on in one that
// has proved to hold puzzles.
func (p *parser) refuseLine(err error) {
	p.endSudoku1()
	if p.found || p.block.sure >= p.shape.Size() {
		p.endBlock()
		p.emit(p.number, Record{}, err)
	} else {
		p.fail(phrase.New("line %d: %w", p.number, err))
	}
}

func (p *parser) emit(line int, r Record, err error) {
	if p.sudoku1 != nil {
		p.endSudoku1()
	}
	p.release()
	p.found = true
	p.searched = 0
	p.lineByLine = line == p.number
	r.Line = line
	if err != nil {
		err = &PuzzleError{line, err}
		p.previous = engine.Puzzle{}
		p.bad++
	} else {
		isSolution := completes(r.Game.Puzzle(), p.previous)
		p.previous = r.Game.Puzzle()
		p.anyGood = true
		if isSolution {
			return
		}
	}
	if !p.stopped {
		p.stopped = !p.yield(r, err)
	}
	if p.bad == badLimit && !p.anyGood {
		p.fail(phrase.New("line %d: gave up after %d bad puzzles and no good one", line, badLimit))
	}
}

// release emits the record that was held back.
func (p *parser) release() {
	if held := p.held; held != nil {
		p.held = nil
		p.emit(held.Line, *held, nil)
	}
}

// completes reports whether a full grid is the solution of a puzzle that is not.
func completes(full, puzzle engine.Puzzle) bool {
	if puzzle.Shape() != full.Shape() || !isFull(full) || isFull(puzzle) {
		return false
	}
	agrees := func(given, d engine.Digit) bool { return given == engine.Empty || given == d }
	return slices.EqualFunc(puzzle.Givens(), full.Givens(), agrees)
}

func isFull(p engine.Puzzle) bool {
	for c := range p.Shape().Cells() {
		if !p.IsGiven(c) {
			return false
		}
	}
	return true
}

func (p *parser) fail(err error) {
	p.release()
	if !p.stopped {
		p.yield(Record{}, err)
	}
	p.stopped = true
}

func wrongCount(found int, shape *engine.Shape) error {
	return phrase.New("found %d cells, need %d", found, shape.Area())
}

func otherSizeError(size int, shape *engine.Shape) error {
	return phrase.New("%w; for a puzzle of that size, use --size %d", wrongCount(size*size, shape), size)
}
