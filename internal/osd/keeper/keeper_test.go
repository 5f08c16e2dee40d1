package keeper

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/setup/store"
)

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func withCentre(d engine.Digit) store.Session {
	s := store.NewSession(must(format.ParseListLine(puzzle)))
	s.Game, _ = s.Game.Play(engine.Move{Cell: 40, Entry: engine.Entry{Digit: d}})
	return s
}

func savedCentre(folder string) engine.Digit {
	return must(store.Folder(folder).Load()).Game.Entry(40).Digit
}

func TestSavingStartsOnceTheOldGameCanBeShelved(t *testing.T) {
	folder := t.TempDir()
	must(New(folder).saveAndClose(withCentre(5)))
	obstacle := filepath.Join(folder, "previous-games")
	must(0, os.WriteFile(obstacle, nil, 0o666))

	k := New(folder)
	defer k.Close()
	if _, _, err := k.Open(new(must(format.ParseListLine("534" + puzzle[3:])))); err == nil {
		t.Fatal("the obstacle went unnoticed")
	}
	if _, err := k.Save(withCentre(4)); err == nil || savedCentre(folder) != 5 {
		t.Fatalf("the old game was replaced: %v", err)
	}
	must(0, os.Remove(obstacle))
	notes := must(k.Save(withCentre(4)))
	if savedCentre(folder) != 4 || !strings.Contains(strings.Join(notes, ""), "Unfinished games") {
		t.Errorf("the centre is %d, with %q", savedCentre(folder), notes)
	}
}

func TestAnInstanceThatOnlyLookedLeavesTheOthersProgress(t *testing.T) {
	folder := t.TempDir()
	first, second := New(folder), New(folder)
	must(first.Save(withCentre(5)))
	seen, _, err := second.Open(nil)
	if err == nil {
		t.Fatal("both have the folder")
	}
	must(first.saveAndClose(withCentre(6)))
	must(second.saveAndClose(*seen))
	if got := savedCentre(folder); got != 6 {
		t.Errorf("the centre is %d", got)
	}
}

func (k *Keeper) saveAndClose(s store.Session) ([]string, error) {
	defer k.Close()
	return k.Save(s)
}

func TestACheckpointOrATypedPuzzleAloneIsKept(t *testing.T) {
	reset, typing := withCentre(engine.Empty), withCentre(engine.Empty)
	reset.Checkpoint = new(withCentre(5).Game)
	typing.Typed = new(withCentre(engine.Empty).AsDraft())
	for _, s := range []store.Session{reset, typing} {
		folder := t.TempDir()
		must(New(folder).saveAndClose(s))
		must(New(folder).saveAndClose(withCentre(4)))
		k := New(folder)
		again, _, err := k.Open(&s.Record)
		k.Close()
		if err != nil || progress(again) != progress(&s) {
			t.Errorf("%q came back as %q, %v", progress(&s), progress(again), err)
		}
	}
}

func TestWhatAKillLeavesIsSweptUp(t *testing.T) {
	folder := t.TempDir()
	const number = "5577006791947779410"
	for path, isOurs := range map[string]bool{
		".game.json" + number:                  true,
		".days.json" + number:                  true,
		"previous-games/a/.game.json" + number: true,
		".notes" + number:                      false,
		"previous-games/b/notes":               false,
	} {
		path = filepath.Join(folder, path)
		must(0, os.MkdirAll(filepath.Dir(path), 0o777))
		must(0, os.WriteFile(path, nil, 0o666))
		t.Cleanup(func() {
			if _, err := os.Stat(path); (err != nil) != isOurs {
				t.Errorf("%s: %v", path, err)
			}
		})
	}
	must(0, os.Mkdir(filepath.Join(folder, "previous-games", "empty"), 0o777))
	k := New(folder)
	defer k.Close()
	if _, _, err := k.Open(nil); err != nil {
		t.Fatal(err)
	}
	if left := must(os.ReadDir(filepath.Join(folder, "previous-games"))); len(left) != 1 {
		t.Errorf("the shelf holds %v", left)
	}
}
