package store

import (
	"bufio"
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"iter"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
	"tvsudoku/setup/textfile"
)

// pendingLines are the lines to add to one of the list's files, without repeats. They are
// compressed, or importing a full list would take a game past its 64 MB.
type pendingLines struct {
	offered, kept int
	packed        blocks
	packer        *flate.Writer
	boards        map[Key]place
	givens        map[uint32]bool // the hashes of their given digits
	labels        []labelHash     // by place
	twins         map[place]place // for a line that repeats a board under another label, the first with that board
}

// A labelHash stands for the description, time and hints of a line from a sudoku-list. It is 0 for other puzzles.
type labelHash uint32

func labelHashOf(r format.Record) labelHash {
	return labelHash(keyOf(fmt.Sprint(r.Description, r.Elapsed, r.Hints))) | 1
}

// A place is a pending line's position, counted from 1.
type place int32

// nowhere is the place of a puzzle that is pending only with progress on it.
const nowhere place = 0

func newPendingLines() *pendingLines {
	p := &pendingLines{boards: map[Key]place{}, givens: map[uint32]bool{}, labels: make([]labelHash, 1), twins: map[place]place{}}
	p.packer, _ = flate.NewWriter(&p.packed, flate.BestSpeed) // the level is a valid one
	return p
}

// add takes a line that we have spelled. A line from a sudoku-list is a duplicate only if its label is the same too,
// so that a backup comes back whole.
func (p *pendingLines) add(line string, label labelHash) {
	p.offered++
	board, _ := listline.Cut(line)
	puzzle := board
	if hasProgress(board) {
		board, puzzle = boardsOf(line)
	}
	first, repeated := p.boards[keyOf(board)]
	if repeated && (label == 0 || label == p.labels[first]) {
		return
	}
	p.kept++
	p.labels = append(p.labels, label)
	if first == nowhere {
		p.boards[keyOf(board)] = place(p.kept)
	} else {
		p.twins[place(p.kept)] = first
	}
	if _, there := p.boards[keyOf(puzzle)]; !there {
		p.boards[keyOf(puzzle)] = nowhere
	}
	p.givens[givensHash(line)] = true
	_, _ = io.WriteString(p.packer, line+"\n") // memory cannot fail
}

// A selection is some of the pending lines.
type selection struct {
	has   []bool // by place
	count int
}

// knownTo returns the lines that bring a list neither a new puzzle nor new progress on one.
func (p *pendingLines) knownTo(list *textfile.Stream) selection {
	known := selection{has: make([]bool, 1+p.kept)}
	note := func(board string) (isOurs bool) {
		at, isOurs := p.boards[keyOf(board)]
		if at != nowhere && !known.has[at] {
			known.has[at] = true
			known.count++
		}
		return isOurs
	}
	// Parsing every line would take long.
	for l := range list.All {
		line := l.Text()
		dump, _ := listline.Cut(line)
		spelledAlike := note(dump)
		if (!spelledAlike || hasProgress(dump)) && p.givens[givensHash(line)] {
			board, puzzle := boardsOf(line)
			note(board)
			note(puzzle)
		}
	}
	for twin, first := range p.twins {
		if known.has[first] {
			known.has[twin] = true
			known.count++
		}
	}
	return known
}

// without returns the lines that are not selected, in order.
func (p *pendingLines) without(left selection) iter.Seq[string] {
	_ = p.packer.Flush()
	return func(yield func(string) bool) {
		lines := bufio.NewReader(flate.NewReader(p.packed.reader()))
		for _, isLeft := range left.has[1:] {
			line, _ := lines.ReadString('\n') // each was written just so
			if !isLeft && !yield(strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

func hasProgress(dump string) bool { return strings.Contains(dump, ":") }

func givensHash(line string) uint32 { return uint32(keyOf(listline.GivenDigits(line))) }

// boardsOf returns a line's game without its time and its solution, and its bare puzzle, in our own spelling.
// A bad line has only itself.
func boardsOf(line string) (board, puzzle string) {
	r, err := format.ParseListLine(line)
	if r.Draft {
		line = format.Record{Game: r.Game, Draft: true}.ListLine()
	}
	if err != nil {
		return line, line
	}
	game := r.Game.WithoutSolution()
	return format.Record{Game: game}.ListLine(), format.Record{Game: engine.NewGame(game.Puzzle())}.ListLine()
}

// blocks are a buffer that grows without copying, which would need its memory twice.
type blocks [][]byte

func (b *blocks) Write(data []byte) (int, error) {
	const size = 32 << 10
	last := len(*b) - 1
	if last < 0 || len((*b)[last])+len(data) > size {
		*b = append(*b, make([]byte, 0, size))
		last++
	}
	(*b)[last] = append((*b)[last], data...)
	return len(data), nil
}

func (b blocks) reader() io.Reader {
	var readers []io.Reader
	for _, block := range b {
		readers = append(readers, bytes.NewReader(block))
	}
	return io.MultiReader(readers...)
}
