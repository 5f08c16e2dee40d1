//go:build box

package boxtest

import (
	"strings"
	"testing"
	"time"
)

func (b *box) fillDisk() {
	b.sh("for n in 1 2; do dd if=/dev/zero of=/data/filler$n bs=1k 2>/dev/null || sync; done")
}

func TestDevicesAndConsole(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "rc6_mce")
	b.sh(": >/dev/tty2")

	b.part("a receiver is replugged", func() {
		b.start("tvsudoku " + puzzle)
		b.sh("rmmod rc_loopback")
		b.plugRemote()
		b.infrared("NUMERIC_5")
		b.expectRow(5, "400853001")
		b.expectGrabbed()
	})
	b.part("the TV's remote comes over CEC, beside the others", func() {
		b.start("tvsudoku " + puzzle)
		b.plugTV()
		b.expectOnTheBus()
		b.cec("number-5 right right select select")
		b.infrared("RIGHT")
		b.keyboard("9")
		b.expectRow(5, "400853591")
	})
	b.part("a keyboard types, and nothing reaches the console", func() {
		b.start("tvsudoku " + puzzle)
		b.keyboard("f4 3 shift-r e d x backspace spc 1 ret")
		b.expect("cat /data/tvsudoku/sudoku-list", " Red 1")
		b.infrared("UP")
		b.keyboard("ctrl-c")
		b.expectEnd("0")
		b.expect("probe typed", "0 bytes")
		b.keyboard("x ret")
		b.expect("probe typed", "2 bytes")
	})
	b.part("keys of a device that we do not read are flushed", func() {
		b.launch("tvsudoku --input /dev/receiver " + puzzle)
		b.expect("probe grabbed /dev/input/event0 /dev/receiver", "no yes")
		b.keyboard("5 ret")
		b.infrared("NUMERIC_6 EXIT")
		b.expectEnd("0")
		b.expectRow(5, "400863001")
		b.expect("probe typed", "0 bytes")
	})
	b.part("consoles switch", func() {
		b.start("tvsudoku " + puzzle)
		b.keyboard("alt-f2")
		b.expect("probe console", "tty2")
		b.expect("probe grabbed /dev/input/event0 /dev/receiver", "no no")
		b.infrared("NUMERIC_1")
		time.Sleep(1500 * time.Millisecond) // the clock would tick
		if board := findBoard(b.screenshot()); !board.Empty() {
			b.Error("the game draws on another console")
		}
		b.keyboard("alt-f1")
		b.expectGrabbed()
		b.expectScreen("")
		b.expectRow(5, "400803001")
	})
	b.part("every signal gives the console back", func() {
		for i, signal := range strings.Fields("TERM INT HUP QUIT ABRT") {
			b.start("tvsudoku " + puzzle)
			b.sh("for s in TSTP PIPE USR1 USR2; do kill -$s $(cat /tmp/pid); done; sleep 1")
			b.expectGrabbed()
			b.keyboard("12345"[i : i+1])
			b.signal(signal)
			b.expectEnd("0")
			b.expectRow(5, "4008"+"12345"[i:i+1]+"3001")
		}
	})
	b.part("so does a panic in the background", func() {
		b.start("osd.test -test.run TestPanicOnRequest")
		b.signal("WINCH")
		b.expectEnd("2")
		b.expect("cat /tmp/log", "as requested")
	})
	b.part("an idle game writes nothing, and outlives a kill", func() {
		b.start("tvsudoku " + puzzle)
		b.infrared("NUMERIC_5 RIGHT")
		b.expect("cat /data/tvsudoku/game.json", `"cursor":41`)
		time.Sleep(time.Second)
		before := b.sh("stat -c '%i %y' /data/tvsudoku/*")
		time.Sleep(4 * time.Second)
		if after := b.sh("stat -c '%i %y' /data/tvsudoku/*"); after != before {
			b.Errorf("the files went from %s to %s", before, after)
		}
		b.signal("KILL")
		b.start("tvsudoku")
		b.expectScreen("")
		b.infrared("GREEN")
		b.expectRow(5, "400803001")
	})
	b.part("an edit of setup.toml takes effect", func() {
		b.start("tvsudoku " + puzzle)
		b.sh(`sed -i 's/^show_possibles_pattern.*/show_possibles_pattern = yes/; s/^margin.*/margin = 99/
			s/^#remote_blue.*/remote_blue = KEY_RECORD/' /data/tvsudoku/setup.toml`)
		b.expect("cat /tmp/log", "margin cannot be")
		b.expectScreen("")
		b.expectGrabbed()
		b.infrared("RECORD")
		b.expectScreen("blue")
	})
	b.part("a game that started on a full disk is saved once there is room", func() {
		b.sh("tvsudoku --display text --keys 4 " + entry)
		b.fillDisk()
		b.start("tvsudoku " + puzzle)
		b.expect("cat /tmp/log", "no space left on device")
		b.infrared("NUMERIC_5")
		b.sh("rm /data/filler*")
		b.expectRow(5, "400853001")
		b.expect("tvsudoku show --unfinished", "+9_13_74_6+")
	})
	b.part("a full or read-only disk does not stop the game", func() {
		b.start("tvsudoku " + puzzle)
		b.expectRow(5, "400803001")
		b.fillDisk()
		b.infrared("NUMERIC_4")
		b.expect("cat /tmp/log", "no space left on device")
		b.expectHues(map[int]string{40: "red"})
		b.sh("rm /data/filler*; mount -o remount,ro /data")
		b.infrared("RED")
		b.expect("cat /tmp/log", "read-only file system")
		b.expectRow(5, "400803001")
		b.sh("mount -o remount,rw /data")
		b.infrared("NUMERIC_5")
		b.expectRow(5, "400853001")
		b.expectScreen("")
	})
}
