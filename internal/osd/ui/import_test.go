package ui_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tvsudoku/internal/osd/uitest"
)

const (
	sixSolutions  = "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1.."
	fiveSolutions = "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5."
)

// picking has the browser open a file of that name and content, in the home folder.
func picking(t *testing.T, name, text string) *uitest.Player {
	p := uitest.New(t, puzzle).Write(name, text).Press("run:import ok").Choose(name)
	expect(t, "the source", p.Read(name), text)
	return p
}

func TestAFileOfOnePuzzleOpens(t *testing.T) {
	p := picking(t, "one.txt", "Sunday\n534"+puzzle[3:]+"\n"+solution)
	expect(t, "board", numbers(p), "534"+puzzle[3:])
	expectText(t, p, "31 givens · Sunday")
	expect(t, "list", p.Read("sudoku-list"), "")
}

func TestACollectionGoesIntoTheList(t *testing.T) {
	p := picking(t, "many.sdm", puzzle+" A\n"+puzzle+"\n55"+puzzle[2:]+"\n"+almost+": B\n"+sixSolutions)
	expectText(t, p, "Added to the list: 2. Duplicates skipped: 1. Bad puzzles: 2.")
	expectText(t, p, "Line 3: the given 5")
	expectText(t, p, "Line 5: the puzzle has several solutions, 6 in all")
	expect(t, "list", descriptions(p), "A|B")
	expectText(t, p.Press("ok"), "B Easy · 98%")
	expectText(t, p.Press("run:import ok").Choose("many.sdm"), "Added to the list: 0. Duplicates skipped: 3.")
	expect(t, "corrected", numbers(p.Choose("Correct a bad one")), "55"+puzzle[2:])
}

func TestWhatIsNoPuzzleFileIsRefused(t *testing.T) {
	expectText(t, picking(t, "film.mp4", "\x00\x00\x00\x18ftypmp42"), "film.mp4: line 1: this is not a text file")
	p := uitest.New(t, puzzle)
	pipeErr := syscall.Mkfifo(filepath.Join(p.Folder, "pipe"), 0o666)
	linkErr := os.Symlink("/dev/zero", filepath.Join(p.Folder, "zeros"))
	if err := errors.Join(pipeErr, linkErr); err != nil {
		t.Fatal(err)
	}
	expectText(t, p.Press("run:import ok").Choose("pipe"), "pipe: not a regular file")
	expectText(t, p.Press("ok").Choose("zeros"), "zeros: not a regular file")
}

func TestSettingsAreTakenOverFromVDR(t *testing.T) {
	const conf = "OSDSkin = lcars\nsudoku.GivensCount = 30\nsudoku.KeyRed = 105\nsudoku.Transparency = 500\n"
	p := picking(t, "setup.conf", conf)
	expectText(t, p, "taken over from VDR: 2")
	expectText(t, p, "Line 4: Transparency is left out")
	expect(t, "red", p.Press("ok").View().Keys[0], "Next cell")
	expect(t, "stored", strings.Contains(p.Read("setup.toml"), "givens_count = 30"), true)
}
