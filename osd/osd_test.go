package osd_test

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/osd"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

func play(t *testing.T, display string, o osd.Options) {
	t.Helper()
	t.Setenv("LC_ALL", "C")
	var err error
	o.Display, err = osd.ParseDisplay(display)
	if err != nil {
		t.Fatal(err)
	}
	if err := osd.Play(t.Context(), o); err != nil {
		t.Fatal(err)
	}
}

func TestAnotherProgramPlaysAPuzzleByScript(t *testing.T) {
	record, _ := format.ParseListLine(uitest.Puzzle)
	folder := t.TempDir()
	var screen strings.Builder
	script := []remote.Press{{Key: remote.Digit0 + 5}, {Key: remote.Blue}}
	play(t, "text", osd.Options{Config: folder, Puzzle: &record, Script: script, Stdout: &screen})

	if !strings.Contains(screen.String(), "Generate a new puzzle") {
		t.Errorf("the menu is not open:\n%s", &screen)
	}
	session, err := store.Folder(folder).Load()
	if err != nil || !slices.Equal(session.Game.Puzzle().Givens(), record.Game.Puzzle().Givens()) || session.Game.Entry(40).Digit != 5 {
		t.Errorf("it saved %+v, %v", session, err)
	}
}

func TestAnotherProgramGetsAPictureOfItsSize(t *testing.T) {
	path := filepath.Join(t.TempDir(), "screen.png")
	play(t, "png:"+path, osd.Options{Config: t.TempDir(), Screen: image.Pt(720, 576)})
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.DecodeConfig(file)
	if err != nil || picture.Width != 720 || picture.Height != 576 {
		t.Errorf("got %d×%d, %v", picture.Width, picture.Height, err)
	}
}

func TestAnotherProgramGetsAHintInWords(t *testing.T) {
	record, _ := format.ParseListLine(uitest.Puzzle)
	step, err := logic.Hint(t.Context(), record.Game)
	if err != nil {
		t.Fatal(err)
	}
	digit := fmt.Sprint(step.Place[0].Digit)
	if reason := osd.Reason(record.Game.Puzzle().Shape(), step); !strings.Contains(reason, digit) {
		t.Errorf("%q does not name the %s", reason, digit)
	}
}
