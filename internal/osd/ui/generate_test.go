package ui_test

import (
	"strings"
	"testing"

	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/uitest"
)

func release(p *uitest.Player) *uitest.Player {
	p.Hold = false
	return p.Send(ui.Tick{})
}

func givens(p *uitest.Player) int { return 81 - strings.Count(numbers(p), ".") }

func TestWaitingForAPuzzle(t *testing.T) {
	p := uitest.New(t, puzzle)
	p.Hold = true
	expect(t, "title at first", title(p.Press("blue ok up")), "Sudoku")
	expect(t, "cursor after an early key", release(p).View().Board.Cursor, centre-9)

	for _, keys := range []string{"back", "1s back", "1s ok", "1s menu"} {
		p = uitest.New(t, puzzle)
		p.Hold = true
		expect(t, "board after "+keys, numbers(release(p.Press("blue ok "+keys))), puzzle)
		expect(t, "done", p.Done(), false)
	}

	p.Hold = true
	before := p.Press("blue ok 1s").View().Panel
	after := p.Press("1s").View().Panel
	expect(t, "progress moves", after.Pulse != before.Pulse && after.Corner == "0:02", true)
	expect(t, "givens, changed while waiting", givens(release(p.Write("setup.toml", "givens_count = 50"))), 50)
}

func TestTheNextPuzzleIsReadyAndTheSameAsIfItWereNot(t *testing.T) {
	p := uitest.New(t, "")
	p.Ahead = true
	p.Press("blue ok").Write("setup.toml", "givens_count = 40")
	p.Hold = true
	want := uitest.New(t, "").Press("blue ok").Write("setup.toml", "givens_count = 40").Press("blue ok")
	expect(t, "puzzle, without any job running", numbers(p.Press("blue ok")), numbers(want))
}

func TestTooFewSymmetricGivensBecomeTwenty(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", "givens_count = 18").Press("blue ok")
	expect(t, "givens", givens(p), 20)
	expectText(t, p, "needs 20 givens")
}
