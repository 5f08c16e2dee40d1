//go:build box

package boxtest

import "testing"

func TestADemonstrationByFiveKeys(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "khadas")
	b.sh(`mkdir /data/show; cd /data/show; echo ` + puzzle + ` >PUZZLE.TXT
		printf '%s\r\n' 'loadt;puzzle.txt' 'PAUSE;-1' 'SETCELL;2;5' 'SAVET;clash' >fails.macro
		printf '%s\r\n' 'loadt;puzzle.txt' 'PAUSE;-1' 'SOLVE' 'SAVET;out\solved' 'PAUSE;-1' RESTART >show.macro`)
	const show = "tvsudoku run /data/show/show.macro --display auto"

	b.start(show)
	b.expectHues(map[int]string{0: "cyan", 2: "black"})
	b.infrared("OK")
	b.expect("tvsudoku convert --format line /data/show/out/solved.txt", solution)
	b.infrared("LEFT")
	b.expectEnd("0")

	b.start(show)
	b.keyboard("ctrl-c")
	b.expectEnd("130")

	b.start("tvsudoku run /data/show/fails.macro --display auto")
	b.expectHues(map[int]string{0: "cyan"})
	b.infrared("OK")
	b.expectEnd("1")
	b.expect("cat /tmp/log", "fails.macro:4: SAVET")
	if got := b.sh("ls -A /data/tvsudoku"); got != "setup.toml" {
		t.Errorf("the config folder holds %s", got)
	}

	b.sh(`mkdir /tmp/small; mount -t tmpfs -o size=16k small /tmp/small; cd /tmp/small
		echo old >a.txt; printf 'NEW;4\nSAVET;a\n' >a.macro; cat /dev/zero >full 2>/dev/null || true`)
	b.expect("tvsudoku run /tmp/small/a.macro 2>&1 || true", "cannot write a.txt: no space left")
	b.expect("cd /tmp/small; echo $(ls -A) $(cat a.txt)", "a.macro a.txt full old")

	b.cutPower()
	b.boot()
	b.expect("tvsudoku convert --format line /data/show/out/solved.txt", solution)
}
