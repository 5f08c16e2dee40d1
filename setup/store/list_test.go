package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/listline"
)

const (
	dotted = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	dump   = "53__7____+6__195___+_98____6_+8___6___3+4__8_3__1+7___2___6+_6____28_+___419__5+____8__79"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func listWith(t *testing.T, text string) List {
	l := List{Path: filepath.Join(t.TempDir(), "sudoku-list"), folder: Folder(t.TempDir())}
	l.overwrite(t, text)
	return l
}

func (l List) overwrite(t *testing.T, text string) {
	t.Helper()
	if err := os.WriteFile(l.Path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func (l List) expect(t *testing.T, want string) {
	t.Helper()
	if got := string(must(os.ReadFile(l.Path))); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func played(r format.Record, c engine.Cell, d engine.Digit) format.Record {
	r.Game, _ = r.Game.Play(engine.Move{Cell: c, Entry: engine.Entry{Digit: d}})
	return r
}

func TestOtherLinesSurviveByteForByte(t *testing.T) {
	const others = "junk \xff\x00 \r\n\n" + dotted + "   S\xfcd  \n"
	l := listWith(t, others+dotted+"::: Old\r\n"+dotted+" Doomed\n"+dotted)
	entries := l.entries()
	if len(entries) != 5 || entries[0].Err == nil || entries[1].Description != "Süd" || entries[1].Line != 3 {
		t.Fatalf("read %+v", entries)
	}
	must(l.Describe(entries[1], "Süd"))
	must(l.Describe(entries[2], "Größe\nneu"))
	must(l.Delete(entries[3]))
	must(l.Save(entries[4].Record, nil))
	l.expect(t, others+dotted+"::: Größe neu\r\n"+dotted+"\r\n"+dump+"\r\n")
}

func TestALineKeepsItsEncodingWhileThatHoldsIt(t *testing.T) {
	const description = " K\xe4se \x93\xa4\x94\n"
	l := listWith(t, dotted+description)
	entry := l.entries()[0]
	game := played(entry.Record, 2, 4)
	entry = must(l.Save(game, &entry))
	board := format.Describe(game.ListLine(), "")
	l.expect(t, board+description)
	for _, c := range []struct{ text, raw string }{{"Süd €", "S\xfcd \xa4"}, {"Łódź", "Łódź"}, {"Süd", "Süd"}} {
		entry = must(l.Describe(entry, c.text))
		l.expect(t, board+" "+c.raw+"\n")
	}
}

func TestChangesMadeMeanwhileAreKept(t *testing.T) {
	l := listWith(t, dotted+" A\n"+dotted+" B\n")
	entries := l.entries()
	l.overwrite(t, "new\n"+dotted+" A, edited\n"+dotted+" B\n")
	if _, err := l.Delete(entries[0]); err == nil {
		t.Error("a line that was edited meanwhile was deleted")
	}
	must(l.Describe(entries[1], "C"))
	must(l.Save(entries[0].Record, &entries[0]))
	l.expect(t, "new\n"+dotted+" A, edited\n"+dotted+" C\n"+dump+" A\n")
}

func TestUpdatingPicksTheRightTwinAndKeepsForeignFields(t *testing.T) {
	line := dotted + ":::theirs Twin\n"
	l := listWith(t, line+line+line)
	middle := l.entries()[1]
	game := played(format.Record{Game: middle.Game, Description: "Mine"}, 2, 4)
	if saved := must(l.Save(game, &middle)); saved.Line != 2 || !saved.Game.SameBoard(game.Game) {
		t.Errorf("saved as %+v", saved)
	}
	l.expect(t, line+strings.Replace(game.ListLine(), " ", ":theirs ", 1)+"\n"+line)
}

func TestTheExampleHoldsADozenProperPuzzles(t *testing.T) {
	entries := List{Path: "../../sudoku-list.example"}.entries()
	if len(entries) != 12 {
		t.Errorf("it holds %d lines", len(entries))
	}
	for _, e := range entries {
		if e.Err != nil {
			t.Fatalf("line %d: %v", e.Line, e.Err)
		}
		if _, err := e.Game.Puzzle().Solve(t.Context()); err != nil {
			t.Errorf("line %d: %v", e.Line, err)
		}
	}
}

func (l List) entries() (all []Entry) {
	contents := must(l.Read())
	for i := range contents.Len() {
		all = append(all, contents.Entry(i))
	}
	return all
}

func TestAddingSkipsDuplicatesButNoProgress(t *testing.T) {
	untouched := must(format.ParseListLine(dotted + " New"))
	begun, other := played(untouched, 2, 4), must(format.ParseListLine("534"+dotted[3:]))
	l := listWith(t, "junk\r\n"+begun.ListLine())
	var batch Batch
	for _, r := range []format.Record{untouched, begun, played(begun, 3, 6), other, other} {
		if err := batch.Take(r, ""); err != nil {
			t.Fatal(err)
		}
	}
	added, first, err := l.Add(&batch)
	if again, _, _ := l.Add(&batch); added != 2 || first.Line != 3 || again != 0 || err != nil {
		t.Errorf("added %d and then %d: %v", added, again, err)
	}
	l.expect(t, "junk\r\n"+begun.ListLine()+"\r\n"+played(begun, 3, 6).ListLine()+"\r\n"+other.ListLine()+"\r\n")
}

func TestAFullListIsLeftAsItIs(t *testing.T) {
	full := strings.Repeat("\n", entryLimit)
	l := listWith(t, full)
	if _, err := l.Save(must(format.ParseListLine(dotted)), nil); !errors.Is(err, ErrFull) {
		t.Errorf("saving gave %v", err)
	}
	l.expect(t, full)
	if _, err := listWith(t, full+"\n").Read(); !errors.Is(err, ErrFull) {
		t.Errorf("reading gave %v", err)
	}
}

// The work is counted in allocations, which do not depend on the machine.
func TestReadingParsesNoLine(t *testing.T) {
	l := listWith(t, strings.Repeat(dump+" Text\n", 5000))
	if allocations := testing.AllocsPerRun(1, func() { must(l.Read()) }); allocations > 100 {
		t.Errorf("it took %v allocations", allocations)
	}
}

func TestAVersion1ListOpensWhole(t *testing.T) {
	entries := List{Path: "testdata/v1/sudoku-list"}.entries()
	for _, e := range entries {
		// A head of version 1 is written anew, and all behind it as it was.
		_, cells := listline.CutShape(e.text)
		back, err := format.ParseListLine(e.ListLine())
		if e.Err != nil || err != nil || !strings.HasSuffix(e.ListLine(), cells) || !back.Game.SameBoard(e.Game) {
			t.Fatalf("%s comes back otherwise: %v", e.text, e.Err)
		}
	}
	begun, rules, twelve := entries[1], entries[2].Game.Puzzle().Shape().Rules(), entries[4].Game
	begunIsWhole := begun.Game.Entry(2) == engine.Entry{Digit: 4, Marked: true} &&
		begun.Elapsed == 75*time.Second && begun.Hints == 2 && begun.Game.Entry(3).Notes.Len() == 2
	twelveIsWhole := twelve.Entry(1).Digit == 10 && twelve.Entry(2).Notes.Has(11)
	if !begunIsWhole || len(rules) != 17 || !entries[3].Game.Puzzle().Shape().Jigsaw() || !twelveIsWhole {
		t.Errorf("got %+v", entries)
	}
}

func TestADeletedLineComesBackByteForByte(t *testing.T) {
	const whole = dotted + " A\r\n" + dotted + "  S\xfcd \r\njunk\r\n"
	for i := range 3 {
		l := listWith(t, whole)
		must(l.Delete(l.entries()[i]))
		must(l.Undelete())
		l.expect(t, whole)
		if l.CanUndelete() {
			t.Error("it could come back twice")
		}
	}
}

func TestAVersion1FileOfDeletedEntriesOpens(t *testing.T) {
	l := listWith(t, "first\nlast\n")
	List{Path: l.deleted().Path}.overwrite(t, string(must(os.ReadFile("testdata/v1/deleted-entries.json"))))
	must(l.Undelete())
	must(l.Undelete())
	l.expect(t, "first\nS\xfcd\nlast\n")
	List{Path: l.Paths()[1]}.expect(t, "variant\n")
}

func TestNothingIsDeletedThatCannotBeKept(t *testing.T) {
	l := listWith(t, dotted+"\n")
	List{Path: l.deleted().Path}.overwrite(t, `{"version":99}`)
	if _, err := l.Delete(l.entries()[0]); err == nil {
		t.Error("there is no error")
	}
	l.expect(t, dotted+"\n")
}

func TestOnlyTheLatestDeletedLinesAreKept(t *testing.T) {
	for size, want := range map[int]int{10: deletedLimit, deletedSizeLimit / 3: 3, deletedSizeLimit + 1: 1} {
		var f deletedFile
		raw := make([]byte, size)
		for number := range 2 * deletedLimit {
			f.add(deletedLine{Number: number, Raw: raw})
		}
		if len(f.Lines) != want || f.Lines[0].Number != 2*deletedLimit-want {
			t.Errorf("of %d bytes, %d are kept from number %d", size, len(f.Lines), f.Lines[0].Number)
		}
	}
}

func TestAPuzzleHasOneIDHoweverItIsSpelled(t *testing.T) {
	idOf := func(line string) PuzzleID { return IDOf(must(format.ParseListLine(line)).Game.Puzzle()) }
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{dotted, dump + ":534" + dotted[3:] + " Begun", true},
		{"tv1|4|°|K3;0;1|___4+34__+_14_+___1", "tv2|4|sum@1,0=3|distinct-cages|...434...14....1", true},
		{"tv2|4|sum@0,1=3|___4+34__+_14_+___1", "tv2|4|sum@0,2=3|___4+34__+_14_+___1", false},
		{dotted, "5.3" + dotted[3:], false},
	} {
		var set PuzzleSet
		set.Add(idOf(c.a))
		if set.Has(idOf(c.b)) != c.same || set.hasLine(c.b) != c.same {
			t.Errorf("%s and %s: want %v", c.a, c.b, c.same)
		}
	}
	// puzzles.json holds these, so they must never change.
	if got := idOf(dotted); got != "271f9da2-ad7b0d9b8d751198" {
		t.Errorf("the ID is %s", got)
	}
}

func TestOnlyAChangedListIsCountedAgain(t *testing.T) {
	l := listWith(t, "a\nb\n")
	first, written := must(l.Count(t.Context())), must(os.Stat(l.Path)).ModTime()
	l.overwrite(t, "a b\n") // only reading it would tell
	if err := os.Chtimes(l.Path, written, written); err != nil {
		t.Fatal(err)
	}
	unread := must(l.Count(t.Context()))
	List{Path: l.Paths()[1]}.overwrite(t, "c\nd\n")
	withVariants := must(l.Count(t.Context()))
	l.overwrite(t, "")
	if got := fmt.Sprint(first, unread, withVariants, must(l.Count(t.Context()))); got != "2 2 3 2" {
		t.Error(got)
	}
}
