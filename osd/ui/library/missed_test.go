package library_test

import (
	"strings"
	"testing"

	"tvsudoku/osd/ui/uitest"
)

func TestAnImportOfAFullGridSaysSo(t *testing.T) {
	t.Parallel()
	const full = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	p := uitest.New(t, uitest.Puzzle).Write("usb 0/full.txt", full).Plug(holiday).Press("run:import ok ok")
	p.ExpectText("only a full grid")
}

func TestAFilesWarningStaysUntilAMoveAndHidesNoNotice(t *testing.T) {
	t.Parallel()
	const stale, warning = "tv2|4|1_34+3412+__43+4321:::tv1.solution=1334341221434321", "breaks its givens or rules"
	p := uitest.New(t, uitest.Puzzle).Write("stale.txt", stale).Press("5 run:import ok").Choose("stale.txt")
	p.ExpectText("Unfinished games")
	p.Press("up down left*2 20s").ExpectText(warning)
	uitest.Expect(t, "the warning after a move", strings.Contains(uitest.Words(p.Press("2").View().Panel), warning), false)
	p.Press("run:import ok").Choose("stale.txt").Press("down").ExpectText(warning + ", and is not used. Continue")
}
