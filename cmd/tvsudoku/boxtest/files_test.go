//go:build box

package boxtest

import "testing"

func TestAStickAVariantAndAThemeOnAColourTable(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, vesa8, "khadas")
	b.sh(`mkdir -p /data/.stick '/media/my stick'; mount -o bind /data/.stick '/media/my stick'; cd '/media/my stick'
		mkfifo a-pipe; tvsudoku generate --variant killer --size 6 --seed 1 >killer.txt`)
	b.start("tvsudoku " + puzzle)

	b.infrared("MENU RIGHT OK DOWN DOWN DOWN DOWN OK DOWN OK") // Import, the stick
	b.infrared("OK OK DOWN OK")                                // the pipe is refused; the killer
	b.expect("tvsudoku show", "tv2|6|")
	b.sh(`sed -i 's/^theme.*/theme = "colour-blind"/; s/^language.*/language = "de"/' /data/tvsudoku/setup.toml`)
	b.expectScreen("")

	b.infrared("MENU RIGHT OK DOWN DOWN DOWN DOWN DOWN OK DOWN DOWN OK DOWN OK OK") // Export as Sudoku1 text, to the stick
	b.expect("cat /data/.stick/sudoku.txt", "Sudoku1 Mode Texte")
	b.infrared("OK") // the report is there, so the stick may be pulled
	b.cutPower()
	b.boot()
	b.sh("tvsudoku solve /data/.stick/sudoku.txt")
}
