//go:build box

package boxtest

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"tvsudoku/setup/store"
)

const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// expectRow waits until the saved game has these numbers in a row, counted from 1.
func (b *box) expectRow(row int, want string) {
	b.Helper()
	b.expect(fmt.Sprintf("tvsudoku show --format rows 2>/dev/null | sed -n %dp", row), want)
}

func (b *box) savedGame() *store.Session {
	b.check(os.WriteFile(b.path("game.json"), []byte(b.sh("cat /data/tvsudoku/game.json")), 0o666))
	session, err := store.Folder(b.folder).Load()
	b.check(err)
	return session
}

func TestPlayToTheEndByInfrared(t *testing.T) {
	b := newBox(t, drm32, "rc6_mce")
	start := puzzle
	if testing.Short() {
		start += ":" + solution[:27] + puzzle[27:54] + solution[54:]
	}
	b.start("tvsudoku " + start)

	if !testing.Short() {
		b.infrared("RED RIGHT RIGHT NUMERIC_7 RIGHT NUMERIC_4")
		b.expectHues(map[int]string{0: "cyan", 2: "black", 40: "green", 42: "magenta", 43: "red"})
		b.infrared("GREEN GREEN GREEN")
		b.expectRow(5, "400803001")
	}
	b.infrared("UP:40 LEFT:40") // held, to the corner
	board := start[len(start)-81:]
	column := 0
	for row := range 9 {
		for i := range 9 {
			next := []int{i, 8 - i}[row%2]
			if cell := 9*row + next; board[cell] == '.' {
				b.infrared(strings.Repeat("RIGHT ", max(0, next-column)) + strings.Repeat("LEFT ", max(0, column-next)))
				b.infrared("NUMERIC_" + solution[cell:cell+1])
				column = next
			}
		}
		if strings.Contains(board[9*row+9:], ".") {
			b.infrared("DOWN")
		}
	}
	b.expect("tvsudoku show --format rows | tr -d '\n'", solution)
	b.expect("cp -r /data/tvsudoku /tmp; tvsudoku --config /tmp/tvsudoku --display text", "Congratulations!")
	b.stop() // the png is of a game that is opened again, which lacks the remarks of the moment
	b.start("tvsudoku")
	b.expectScreen("")
	b.expectHues(map[int]string{0: "cyan", 2: "black"})

	b.infrared("OK")
	b.expect("tvsudoku show --format line | tr -cd 1-9 | wc -c", "36")
	b.infrared("EXIT")
	b.expectEnd("0")
}

func TestArrowsAndOKOn32BitsAcrossAPowerCut(t *testing.T) {
	b := newBox(t, vesa16, "khadas")
	b.start("tvsudoku-386 " + puzzle)

	b.infrared("OK UP UP OK DOWN DOWN DOWN DOWN DOWN OK") // Menu, Mark
	b.infrared("RIGHT RIGHT OK DOWN LEFT OK")             // 7
	b.infrared("RIGHT OK LEFT OK")                        // 4
	b.infrared("OK UP UP OK DOWN DOWN OK")                // Menu, Save
	b.infrared("DOWN RIGHT OK UP UP OK")                  // b, Save
	b.expect("cat /data/tvsudoku/sudoku-list", "+4__8_3741+")
	b.expect("cut -d' ' -f2 /data/tvsudoku/sudoku-list", "b")
	hues := map[int]string{0: "cyan", 2: "black", 40: "green", 42: "magenta", 43: "red"}
	b.expectHues(hues)

	b.infrared("DOWN OK OK") // 5
	time.Sleep(2 * time.Second)
	b.cutPower()
	b.boot()
	b.start("tvsudoku-386")
	b.expectRow(6, "700020056")
	b.expect("cat /data/tvsudoku/sudoku-list", "+4__8_3741+")
	b.expectHues(hues)
	b.expectScreen("")

	b.infrared("OK DOWN DOWN RIGHT OK") // Undo
	b.expectRow(6, "700020006")
	b.infrared("DOWN LEFT OK OK") // Hint, which offers to remove the wrong 4
	b.expectRow(5, "400803701")
	b.infrared("OK DOWN DOWN DOWN OK OK OK") // Hint, to its reason
	b.expectScreen("info ok ok")
	b.infrared("DOWN DOWN OK")               // Close
	b.infrared("OK UP UP OK RIGHT UP UP OK") // Menu, the next page, Exit
	b.expectEnd("0")
}

func TestOtherPixelFormats(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	for name, v := range map[string]video{"8 bits": vesa8, "15 bits": vesa15, "24 bits": vesa24} {
		t.Run(name, func(t *testing.T) {
			b := newBox(t, v, "rc6_mce")
			b.start("tvsudoku " + puzzle)
			b.infrared("RED RIGHT RIGHT NUMERIC_7 RIGHT NUMERIC_4")
			b.expectHues(map[int]string{0: "cyan", 2: "black", 40: "green", 42: "magenta", 43: "red"})
			b.keyboard("alt-f2")
			b.expect("probe console", "tty2")
			b.keyboard("alt-f1")
			b.expectGrabbed()
			b.infrared("BLUE")
			b.expectScreen("blue")
		})
	}
	t.Run("padded rows", func(t *testing.T) {
		b := newBox(t, video{card: "VGA,xres=1376,yres=768"}, "rc6_mce")
		b.sh("probe width 1366")
		b.start("tvsudoku --display /dev/fb0 " + puzzle)
		b.expectHues(map[int]string{0: "cyan", 2: "black", 78: "black", 80: "cyan"})
	})
}
