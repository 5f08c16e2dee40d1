package ui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/printer"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
)

var holiday = uitest.Stick{Label: "MY STICK", Folder: "usb 0"}

func focusedRow(p *uitest.Player) view.Row {
	for _, row := range p.View().Panel.Rows {
		if row.Focus {
			return row
		}
	}
	return view.Row{}
}

func filesOn(p *uitest.Player, stick uitest.Stick) string {
	entries, _ := os.ReadDir(filepath.Join(p.Folder, stick.Folder))
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}

func TestSticksShowAsTheyComeAndGo(t *testing.T) {
	p := uitest.New(t, puzzle)
	expect(t, "watched beside the board", p.WantsDrives(), false)
	expectText(t, p.Press("run:import"), "No USB stick was found.")
	expect(t, "watched in the browser", p.WantsDrives(), true)
	p.Plug(uitest.Stick{Label: holiday.Label})
	expectText(t, p, "“MY STICK” is plugged in, but the box has not mounted it.")
	expect(t, "focus", focusedRow(p.Plug(holiday)), view.Row{Label: "MY STICK", Value: "USB stick", Focus: true})

	locked := uitest.Stick{Folder: "usb1", Options: "ro,noatime"}
	p.Plug(holiday, locked)
	expect(t, "focus", focusedRow(p), view.Row{Label: "Acme Flash", Value: "read-only", Focus: true})
	expect(t, "focus after another has gone", focusedRow(p.Plug(locked)).Label, "Acme Flash")

	p.Write("usb 0/Puzzles/one.txt", "534"+puzzle[3:]).Plug(holiday).Press("ok ok")
	expectText(t, p, "MY STICK/Puzzles Up one folder one.txt")
	expectText(t, p.Plug(holiday, locked), "one.txt")
	expectText(t, p.Plug(), "No USB stick was found.")
	expectText(t, p, "“MY STICK” is no longer there.")
	expect(t, "imported with OK alone", numbers(p.Plug(holiday).Press("ok ok ok")), "534"+puzzle[3:])
	expect(t, "watched afterwards", p.WantsDrives(), false)
}

func TestExportingToAStickOverwritesNothing(t *testing.T) {
	p := uitest.New(t, puzzle+" A/b: c").Press("5").Plug(holiday)
	expect(t, "places", len(p.Press("run:export ok").View().Panel.Rows), 3)
	expectText(t, p.Press("ok ok"), "Saved as “A-b-c.txt” in “MY STICK”. You can pull the stick out now.")
	expectText(t, p.Press("ok run:export").Choose("Position with candidates").Press("ok ok"), "A-b-c-2.txt")
	expect(t, "the puzzle alone", strings.Split(p.Read("usb 0/A-b-c.txt"), "\n")[4], "400803001")
	expect(t, "format 8.2", strings.Split(p.Read("usb 0/A-b-c-2.txt"), "\n")[4], "4 2 269 8 5 3 79 29 1")
}

func TestTheWholeListGoesToAStickAndComesBack(t *testing.T) {
	const four = "tv1|4|1__4+34__+_14_+___1 Small"
	p := uitest.New(t, puzzle).Plug(holiday)
	expectText(t, p.Press("run:export").Choose("The whole list"), "The list is empty.")
	p.Write("sudoku-list", puzzle+" S\xfcd\r\n\r\n"+almost+": B").Write("sudoku-list.variants", four+"\n")
	expectText(t, p.Press("ok run:export").Choose("The whole list").Press("ok ok"), "Puzzles in the file: 3.")
	exported := p.Read("usb 0/sudoku-list.txt")
	expect(t, "the file", exported, puzzle+" Süd\n"+almost+": B\n"+four+"\n")

	other := uitest.New(t, puzzle).Write("usb 0/sudoku-list.txt", exported).Plug(holiday)
	expectText(t, other.Press("run:import ok ok"), "Added to the list: 3.")
	expect(t, "its list", descriptions(other), "Süd|B")
}

// printing opens the form, with the real printer and a stick.
func printing(p *uitest.Player) *uitest.Player {
	p.Printer = printer.Paper{}
	return p.Plug(holiday).Press("run:export").Choose("Print as a PDF")
}

func pagesOf(pdf string) int { return strings.Count(pdf, "/Type /Page\n") }

func TestAPDFOfTheGameOrOfTheList(t *testing.T) {
	p := printing(uitest.New(t, puzzle+" Sunday"))
	expectText(t, p.Press("ok ok ok"), "Sunday.pdf")
	expect(t, "pages of the game", pagesOf(p.Read("usb 0/Sunday.pdf")), 1)

	p.Write("sudoku-list", strings.Repeat(puzzle+"\n", 8)+"junk\n"+sixSolutions+"\n"+puzzle)
	printing(p.Press("ok"))
	expectText(t, p.Press("right down right"), "From number 2 How many 10 On each page 4")
	p.Press("down left down left down right down right")
	expectText(t, p, "How many 9 On each page 2 Paper size Letter With solutions yes")
	p.Press("ok ok ok")
	expectText(t, p, "Puzzles in the file: 8. Bad lines left out: 1. Without exactly one solution, or too hard to check: 1.")
	pdf := p.Read("usb 0/sudoku-list-2-10.pdf")
	expect(t, "pages of the list", pagesOf(pdf), 8)
	expect(t, "on Letter", strings.Contains(pdf, "612.00 792.00"), true)
	expectText(t, printing(p.Press("ok")), "On each page 1 Paper size Letter")
}

func TestALongListIsPrintedInParts(t *testing.T) {
	p := uitest.New(t, puzzle).Write("sudoku-list", strings.Repeat(puzzle+"\n", 1200))
	expectText(t, printing(p).Press("right"), "How many 24")
	expectText(t, p.Press("down*2 +right*30"), "How many 200")
	expectText(t, p.Press("up 1 1 0 1"), "From number 1101 How many 100")
	expectText(t, p.Press("down 4 2"), "From number 1101 How many 42")
}

func TestAnExportThatFailsOrIsCancelledLeavesNothing(t *testing.T) {
	p := uitest.New(t, puzzle).Write("sudoku-list", "junk")
	expectText(t, printing(p).Press("right ok ok ok"), "There is no puzzle to print.")
	expectText(t, p.Press("ok"), "Save in this folder")

	p.Slow = hub.ExportLane
	expectText(t, p.Press("menu run:export ok ok ok 1s"), "Writing…")
	p.Press("ok")
	p.Slow = hub.Unordered
	expect(t, "jobs", p.Finish(), 1)
	expect(t, "files", filesOn(p, holiday), "")

	if err := os.Remove(filepath.Join(p.Folder, holiday.Folder)); err != nil {
		t.Fatal(err)
	}
	expectText(t, p.Press("ok").Plug(), "usb 0: it is no longer there.")
	expectText(t, p.Press("ok"), "No USB stick was found.")
}

func TestAnImportShowsItsProgressAndCanBeCancelled(t *testing.T) {
	p := uitest.New(t, puzzle).Write("usb 0/many.txt", puzzle+"\n"+almost).Plug(holiday).Press("run:import ok")
	p.Hold = true
	expectText(t, p.Press("ok 1s"), "Puzzles so far: 0 · 0%")
	p.Press("ok").Finish()
	expectText(t, p, "many.txt")
	expect(t, "list", p.Read("sudoku-list"), "")
}
