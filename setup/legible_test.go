package setup

import (
	"math/rand/v2"
	"testing"
)

func TestAnImportedCursorStandsOutFromAWrongCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 500 {
		var wanted [paintCount]override
		for _, paint := range []Paint{CellPaint, IncorrectPaint, FocusPaint} {
			wanted[paint] = override{RGB(random.IntN(1 << 24)), true}
		}
		if round%2 == 0 {
			wanted[FocusPaint] = wanted[IncorrectPaint]
		}
		_, p := legible(wanted)
		cursor, wrong := p.Of(FocusPaint), p.Of(IncorrectPaint)
		if got := cursor.contrast(wrong); got < cursorContrast {
			t.Fatalf("the cursor %s has %.2f to the wrong cell %s", cursor.hex(), got, wrong.hex())
		}
	}
}
