package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tvsudoku/engine/format"
	"tvsudoku/osd/ui"
	"tvsudoku/setup/store"
)

var pin = flag.String("pin", "", "write the expected output of this `release`, while making it")

// TestReleases holds the program to what each release printed and stored.
// -update leaves these scripts alone.
func TestReleases(t *testing.T) {
	releases, err := filepath.Glob("testdata/release/*")
	if err != nil || len(releases) == 0 {
		t.Fatal("found no release:", err)
	}
	for _, release := range releases {
		t.Run(filepath.Base(release), func(t *testing.T) {
			testscript.Run(t, testscript.Params{
				Dir:           release,
				UpdateScripts: *pin == filepath.Base(release),
				Setup: func(env *testscript.Env) error {
					return errors.Join(os.CopyFS(filepath.Join(env.WorkDir, "release"), os.DirFS(release)), emulate(env))
				},
				Cmds: map[string]func(*testscript.TestScript, bool, []string){
					"each": each, "stored": stored, "household": printHousehold, "played": printPlayed,
				},
			})
		})
	}
}

// each FILE runs tvsudoku with each line of a file as its arguments. It prints
// the line, the output and how the program ended.
func each(ts *testscript.TestScript, _ bool, args []string) {
	var transcript strings.Builder
	for line := range strings.Lines(ts.ReadFile(args[0])) {
		err := ts.Exec("tvsudoku", strings.Fields(line)...)
		fmt.Fprintf(&transcript, "$ %s%s", line, ts.ReadFile("stdout"))
		if err != nil {
			fmt.Fprintln(&transcript, err)
		}
	}
	fmt.Fprint(ts.Stdout(), transcript.String())
}

// stored FOLDER prints all that a config folder holds, as the exported packages read it.
func stored(ts *testscript.TestScript, _ bool, args []string) {
	folder, out := ts.MkAbs(args[0]), ts.Stdout()
	printSettings(ts, out, folder)
	printGame(ts, out, store.Folder(folder))

	statistics, err := store.Folder(folder).Statistics()
	ts.Check(err)
	for _, line := range tallies(statistics) {
		fmt.Fprintln(out, "statistics:", line)
	}

	list, err := store.List{Path: filepath.Join(folder, "sudoku-list")}.Read()
	ts.Check(err)
	for i := range list.Len() {
		ts.Check(list.Entry(i).Err)
		fmt.Fprintln(out, "list:", list.Entry(i).ListLine())
	}
}

// printHousehold is household FOLDER, which prints what each player has there besides a game.
func printHousehold(ts *testscript.TestScript, _ bool, args []string) {
	all, out := store.Household(ts.MkAbs(args[0])), ts.Stdout()
	roster, err := all.Roster()
	ts.Check(err)
	for _, player := range roster.All {
		folder := all.Folder(player.ID)
		log, err := folder.Days()
		ts.Check(err)
		lessons, err := folder.Lessons()
		ts.Check(err)
		fmt.Fprintln(out, "player:", player.Name, "days:", log.Played, log.Puzzles)
		for _, id := range slices.Sorted(maps.Keys(lessons)) {
			fmt.Fprintln(out, "lesson:", id, lessons[id].Solved, lessons[id].Unaided)
		}
	}
}

// printPlayed is played FOLDER, which prints who made the moves of each player's game and solved games.
func printPlayed(ts *testscript.TestScript, _ bool, args []string) {
	all, out := store.Household(ts.MkAbs(args[0])), ts.Stdout()
	roster, err := all.Roster()
	ts.Check(err)
	for _, player := range roster.All {
		folder := all.Folder(player.ID)
		days, err := folder.Days()
		ts.Check(err)
		fmt.Fprintln(out, "player:", player.Name, player.Colour, player.Picture, "results:", days.Results)
		game, err := folder.Load()
		ts.Check(err)
		if game != nil {
			printAuthors(out, "game:", *game)
		}
		history, _, err := folder.History().Part(0, 10)
		ts.Check(err)
		for _, solved := range history {
			ts.Check(solved.Err)
			isMarked := all.SolvedByOthers("nobody").Has(store.IDOf(solved.Game.Puzzle()))
			printAuthors(out, fmt.Sprintf("solved on %v, %v, marked %v:", solved.Date, solved.Level, isMarked), solved.Session)
		}
	}
}

func printAuthors(out io.Writer, title string, s store.Session) {
	fmt.Fprintln(out, title, s.ListLine())
	for author, person := range s.People {
		fmt.Fprint(out, "by ", person.Name, ", now at ", s.Cursors[author], ":")
		for _, m := range slices.Concat(s.Game.History().Steps...) {
			if int(m.Author) == author {
				fmt.Fprintf(out, " %d=%d", m.Cell, m.Digit)
			}
		}
		fmt.Fprintln(out)
	}
	if s.Race != nil {
		for _, lane := range s.Race.Lanes {
			printAuthors(out, "lane:", lane.Session)
		}
	}
}

func tallies(statistics store.Statistics) (lines []string) {
	for kind, levels := range statistics {
		for level, t := range levels {
			lines = append(lines, fmt.Sprint(kind.Variant, " ", kind.Size, level, t.Solved, t.Total, t.Unaided.Games, t.Unaided.Time))
		}
	}
	slices.Sort(lines)
	return lines
}

// printSettings leaves out those that the file lacks, which later releases added.
func printSettings(ts *testscript.TestScript, out io.Writer, folder string) {
	table := ui.Table()
	file := table.In(folder)
	reading := file.Load()
	ts.Check(errors.Join(reading.Problems...))
	for line := range strings.Lines(ts.ReadFile(file.Path())) {
		key, _, _ := strings.Cut(line, " = ")
		if setting := table.Find(key); setting != nil {
			fmt.Fprintln(out, "setting:", key, setting.Text(reading.Settings))
		}
	}
}

func printGame(ts *testscript.TestScript, out io.Writer, folder store.Folder) {
	s, err := folder.Load()
	ts.Check(err)
	history := s.Game.History()
	fmt.Fprintln(out, "game:", s.ListLine())
	fmt.Fprintln(out, "cursor:", s.Cursors[0], "finished:", s.Finished, "undone:", history.Undone)
	for _, step := range history.Steps {
		for _, m := range step {
			fmt.Fprintln(out, "move:", m.Cell, m.Digit, m.Marked, slices.Collect(m.Notes.All()))
		}
	}
	if s.Checkpoint != nil {
		fmt.Fprintln(out, "checkpoint:", format.Record{Game: *s.Checkpoint}.ListLine())
	}
	if s.Origin != nil {
		fmt.Fprintln(out, "origin:", s.Origin.Line, s.Origin.ListLine())
	}
	if s.Typed != nil {
		fmt.Fprintln(out, "typed:", s.Typed.ListLine())
	}
}
