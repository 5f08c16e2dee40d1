package store

import (
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
)

// A PuzzleID is the same for a puzzle however it is spelled, named or played. It is a hash of the
// given digits, which a list's line yields without being parsed, and then one of the whole puzzle.
type PuzzleID string

// IDOf returns a puzzle's ID, which is the same whether or not its solution is known.
func IDOf(p engine.Puzzle) PuzzleID {
	return idOfLine(format.Record{Game: engine.NewGame(p).WithoutSolution()}.ListLine())
}

// IDOfDraft returns the ID of a draft, whose numbers may clash.
func IDOfDraft(r format.Record) PuzzleID {
	return idOfLine(format.Record{Game: r.Game.WithoutSolution(), Draft: true}.ListLine())
}

func idOfLine(line string) PuzzleID {
	return PuzzleID(fmt.Sprintf("%s-%.8x", digitsHashOf(line), sha256.Sum256([]byte(line))))
}

// A digitsHash is the first part of a PuzzleID.
type digitsHash string

func digitsHashOf(line string) digitsHash {
	return digitsHash(fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(listline.GivenDigits(line)))))
}

func (id PuzzleID) digitsHash() digitsHash {
	first, _, _ := strings.Cut(string(id), "-")
	return digitsHash(first)
}

// A PuzzleSet tells quickly whether a line of the list is one of some puzzles. The zero value is empty.
type PuzzleSet struct {
	ids    map[PuzzleID]bool
	digits map[digitsHash]bool
}

func (s *PuzzleSet) Add(id PuzzleID) {
	if s.ids == nil {
		s.ids, s.digits = map[PuzzleID]bool{}, map[digitsHash]bool{}
	}
	s.ids[id] = true
	s.digits[id.digitsHash()] = true
}

func (s PuzzleSet) Has(id PuzzleID) bool { return s.ids[id] }

func (s PuzzleSet) hasLine(line string) bool {
	if len(s.ids) == 0 || !s.digits[digitsHashOf(line)] {
		return false
	}
	r, err := format.ParseListLine(line)
	return err == nil && s.Has(IDOf(r.Game.Puzzle()))
}
