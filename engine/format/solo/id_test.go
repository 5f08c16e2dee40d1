package solo

import (
	"testing"

	"tvsudoku/engine"
)

func TestAnIDIsCutFromItsLineAndWrittenBack(t *testing.T) {
	t.Parallel()
	const want = "2x2x:1b4c2h"
	id, tail := CutID("Try (" + want + ") now")
	game, err := ParseID(id)
	if err != nil || tail != " now" {
		t.Fatalf("%q and %q: %v", id, tail, err)
	}
	puzzle, err := engine.NewPuzzle(game.Shape, game.Givens)
	if err != nil || ID(puzzle) != want || !Holds(puzzle) {
		t.Errorf("got %+v, %v", game, err)
	}
}

func TestASaveLeavesOutUndoneMoves(t *testing.T) {
	t.Parallel()
	game, err := ParseSave([]string{
		"CPARAMS :3:2x2", "DESC    :2:1o", "STATEPOS:1:3", "MOVE    :6:R1,0,2", "MOVE    :6:P2,0,3", "MOVE    :6:R3,0,4",
	})
	if err != nil {
		t.Fatal(err)
	}
	if e := game.Entries; e[1].Digit != 2 || e[2].Notes != engine.DigitSet(0).With(3) || e[3].Digit != engine.Empty {
		t.Errorf("got %+v", e[:4])
	}
}
