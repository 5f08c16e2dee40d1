//go:build box && stress

package boxtest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

var almostSolved = puzzle + ":" + solution[:40] + "." + solution[41:]

// saver plays short games, each of which writes every file: the game, the one
// that it replaces, the statistics, the settings and the list. Once a game has
// said "Saved", its name goes to the serial port, which a power cut does not take back.
// So does that of a game which is begun, and which the next start then shelves.
// In between it imports a puzzle and Sudoku1's colours, and runs a macro that saves a file.
var saver = `cat >/data/saver <<'END'
	for n in $(seq 1000); do
		tvsudoku --display text --keys "5 back blue yellow down right ok blue 3 text:$1-$n ok" ` +
	almostSolved + ` 2>>/data/complaints |
			grep -q 'Saved as line' && echo "saved $1-$n." >/dev/console
		echo "` + puzzle + ` $1-$n" | tvsudoku --display text --keys 1 - 2>>/data/complaints >/dev/null &&
			echo "begun $1-$n." >/dev/console
		tvsudoku --display text --keys "blue 1" 2>>/data/complaints >/dev/null
		echo "$(tvsudoku generate) new$1-$n" | tvsudoku import - 2>>/data/complaints >/dev/null &&
			echo "imported new$1-$n." >/dev/console
		echo "00$((10 + $$ % 40))0000 ;ColorInput-0BGR" >/tmp/a.magic
		tvsudoku import /tmp/a.magic >/dev/null 2>&1 || echo the colours were refused >>/data/complaints
		tvsudoku run /data/macros/save.macro 2>>/data/complaints
	done
END
`

// inspector prints whatever is wrong with the files. The game names on stderr
// what it cannot open, and convert any bad line.
const inspector = `cat >/data/inspector <<'END'
	cd /data/tvsudoku
	tvsudoku --display text --keys "up blue right down down down ok 2" 2>&1 >/dev/null
	{ uniq sudoku-list; cat previous-game 2>/dev/null; } | tvsudoku convert --format list 2>&1 >/dev/null
	tvsudoku solve /data/macros/saved.txt 2>&1 >/dev/null || echo the macro has left no puzzle
	[ $(grep -c '^53\.' sudoku-list) = 2000 ] || echo the list has lost lines
	grep -v 'unfinished game is kept\|older game in' /data/complaints
	ls | grep damaged
END
`

var reported = regexp.MustCompile(`(saved|begun|imported) (\w+-\d+)\.`)

// A witness knows what was reported saved.
type witness struct {
	*box
	reports     map[string]map[string]bool // the names, by the word before them
	interrupted int                        // writes that were under way
}

func newWitness(t *testing.T) *witness {
	w := &witness{box: newBox(t, drm32, "rc6_mce")}
	w.reports = map[string]map[string]bool{"saved": {}, "begun": {}, "imported": {}}
	w.sh(`mkdir /data/macros; printf 'GENERE;9;EASY\nSAVET;saved\n' >/data/macros/save.macro`)
	w.sh("tvsudoku run /data/macros/save.macro")
	w.sh(saver)
	w.sh(inspector)
	// A long list takes long to write, so more blows fall on it.
	const fillList = "yes " + puzzle + " | head -2000 >/data/tvsudoku/sudoku-list"
	w.sh("mkdir -p /data/tvsudoku; " + fillList + "; touch /data/complaints; sync")
	return w
}

func (w *witness) startSaving(name string) {
	w.sh("setsid sh /data/saver " + name + " >/dev/null 2>&1 & echo $! >/tmp/saver.pid")
}

func (w *witness) takeReports() {
	log, err := os.ReadFile(w.path("kernel.log"))
	w.check(err)
	for _, match := range reported.FindAllStringSubmatch(string(log), -1) {
		w.reports[match[1]][match[2]] = true
	}
}

func (w *witness) expectNothingLost() {
	w.Helper()
	if w.sh(`find /data/tvsudoku /data/macros -name '.?*' -print -exec rm {} \;`) != "" {
		w.interrupted++
	}
	names := strings.Fields(w.sh("cut -s -d' ' -f2 /data/tvsudoku/sudoku-list"))
	for _, word := range []string{"saved", "imported"} {
		for name := range w.reports[word] {
			if !slices.Contains(names, name) {
				w.Fatalf("%s was reported %s, and is not in the list", name, word)
			}
		}
	}
	unfinished := strings.Fields(w.sh("tvsudoku show --unfinished >/tmp/games; grep 4__813__1 /tmp/games | cut -d' ' -f2"))
	for name := range w.reports["begun"] {
		if !slices.Contains(unfinished, name) {
			w.Fatalf("%s was begun, and is not among the unfinished games", name)
		}
	}
	trouble := w.sh("sh /data/inspector || true")
	if trouble != "" {
		w.Fatal(trouble)
	}
}

func (w *witness) sumUp() {
	saved, begun, imported := len(w.reports["saved"]), len(w.reports["begun"]), len(w.reports["imported"])
	w.Logf("%d games were reported saved, %d begun and %d imported; %d blows fell in the middle of a write",
		saved, begun, imported, w.interrupted)
	if imported == 0 || begun < imported || saved < begun { // a round saves, then begins, then imports
		w.Error("the saver's keys no longer do their work, so little is shown")
	}
}

func TestKillsWhileSaving(t *testing.T) {
	w := newWitness(t)
	rng := rand.New(rand.NewPCG(1, 0))
	for n := range 200 {
		w.startSaving(fmt.Sprint("kill", n))
		time.Sleep(time.Duration(rng.Int64N(int64(3 * time.Second))))
		w.sh("kill -KILL -$(cat /tmp/saver.pid); while pidof tvsudoku; do sleep 0.05; done")
		w.takeReports()
		w.expectNothingLost()
	}
	w.sumUp()
}

func TestPowerCutsWhileSaving(t *testing.T) {
	w := newWitness(t)
	rng := rand.New(rand.NewPCG(2, 0))
	for n := range 20 {
		w.startSaving(fmt.Sprint("cut", n))
		time.Sleep(time.Second + time.Duration(rng.Int64N(int64(3*time.Second))))
		w.cutPower()
		w.takeReports()
		w.boot()
		w.expectNothingLost()
	}
	w.sumUp()
}
