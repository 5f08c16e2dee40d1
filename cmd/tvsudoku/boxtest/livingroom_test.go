//go:build box

package boxtest

import (
	"errors"
	"testing"
	"time"
)

func (b *box) expectCursor(cell string) {
	b.Helper()
	b.expect("cat /data/tvsudoku/game.json", `"cursor":`+cell+",")
}

// background starts a program that runs until the returned stop.
func (b *box) background(program string) (stop func()) {
	pid := b.sh("setsid " + program + " >/tmp/background 2>&1 & echo $!")
	return func() { b.sh("kill " + pid + "; sleep 1") }
}

func (b *box) expectBoard(shown bool) {
	b.Helper()
	b.eventually("the board comes or goes", func() error {
		if findBoard(b.screenshot()).Empty() == shown {
			return errors.New("it does not")
		}
		return nil
	})
}

const screenDriver = "/sys/bus/pci/drivers/bochs-drm/"

func (b *box) unplugScreen() { b.sh("echo 0000:00:02.0 >" + screenDriver + "unbind") }
func (b *box) plugScreen()   { b.sh("echo 0000:00:02.0 >" + screenDriver + "bind") }

func TestUsersAndScreens(t *testing.T) {
	b := newBox(t, drm32, "rc6_mce")
	b.sh(": >/dev/tty2")

	b.part("a user with the groups plays, switches consoles, and outlives the screen", func() {
		b.start(as("tv", "tvsudoku "+puzzle))
		b.keyboard("alt-f2")
		b.expect("probe console", "tty2")
		b.keyboard("alt-f1")
		b.expectGrabbed()
		b.infrared("BLUE") // the clock stops, so only the watch can notice
		b.unplugScreen()
		b.expect("cat /tmp/log", "There is no framebuffer /dev/fb0")
		b.plugScreen()
		b.expectScreen("blue")
		b.infrared("BLUE NUMERIC_5 EXIT")
		b.expectEnd("0")
		b.expectRow(5, "400853001")
	})
	b.part("a user without them is refused, with the cure", func() {
		b.launch(as("guest", "tvsudoku"))
		b.expectEnd("1")
		b.expect("cat /tmp/log", "no permission for /dev/fb0. Run “sudo usermod -aG video,input guest”")
		b.expect("su guest -c 'tvsudoku doctor' || echo failed", "no permission for /dev/input")
	})
	b.part("a user with them is not told to join them, for a device that udev has not reached", func() {
		const devices = "/dev/fb0 /dev/dri/card0 /dev/input/event*"
		b.sh("chgrp root " + devices + "; chmod 600 " + devices)
		b.launch(as("tv", "tvsudoku --service "+puzzle))
		b.expect("cat /tmp/log", "has not yet given access to /dev/fb0")
		b.expect("cat /tmp/log", "has not yet given access to /dev/input")
		b.sh("chgrp video " + devices + "; chgrp input /dev/input/event*; chmod 660 " + devices)
		b.expectGrabbed()
		b.expectScreen("")
		b.expectNo("cat /tmp/log", "usermod")
	})
	b.part("restore gives the console back after a kill", func() {
		b.start("tvsudoku")
		b.signal("KILL")
		b.expect("cat /tmp/status; probe console", "137\ngraphics process")
		b.expect("su guest -c 'tvsudoku restore' || echo failed", "or as root\nfailed")
		b.launch(as("tv", "tvsudoku restore"))
		b.expectEnd("0")
	})
	if testing.Short() {
		return
	}
	b.part("a second instance is refused the screen", func() {
		b.start("tvsudoku " + puzzle)
		b.expect("tvsudoku --display /dev/fb0 || echo failed", "Another tvsudoku is playing on /dev/fb0")
		b.expect("tvsudoku restore || echo failed", "Another tvsudoku is playing")
		b.expect("probe console", "graphics process")
		b.expectScreen("")
	})
	b.part("a screen that another program owns is refused, or waited for", func() {
		stop := b.background("sh -c 'exec sleep 1000 <>/dev/dri/card0'")
		b.expect("tvsudoku doctor --input none || true", "such as X or Kodi")
		b.launch("tvsudoku")
		b.expectEnd("1")
		b.launch("tvsudoku --service " + puzzle)
		b.expect("cat /tmp/log", "Waiting for it")
		b.expect("probe grabbed /dev/receiver", "no")
		stop()
		b.expectGrabbed()
		b.expectScreen("")
	})
	b.part("a console that stays in front is named, and refused or waited for", func() {
		b.sh("chvt 2; probe stuck /dev/tty2")
		b.launch("tvsudoku " + puzzle)
		b.expect("cat /tmp/status /tmp/log", "1\ntvsudoku: The console /dev/tty2 does not make way for /dev/tty1")
		b.launch("tvsudoku --service " + puzzle)
		b.expect("cat /tmp/log", "Waiting for it")
		b.sh("tvsudoku restore")
		b.expectScreen("")
		b.signal("TERM")
		b.expect("probe console", "text auto")
		b.sh("chvt 1")
	})
	b.part("a member of the group saves in a list that VDR has replaced", func() {
		const entry = puzzle + " VDR"
		b.sh(`mkdir -m 775 /data/vdr; chown vdr:vdr /data/vdr; su vdr -c 'echo ` + entry + ` >/data/vdr/sudoku-list'
			su tv -c "mkdir /data/tvsudoku; echo list_file = /data/vdr >/data/tvsudoku/setup.toml"`)
		b.sh(as("tv", `tvsudoku --display text --keys "5 blue 3 text:Ours ok" `+puzzle))
		b.expect("cut -d' ' -f2 /data/vdr/sudoku-list; stat -c '%G %a' /data/vdr/sudoku-list", "VDR\nOurs\nvdr 664")
		b.sh("chown vdr /data/vdr/sudoku-list; chmod 444 /data/vdr/sudoku-list")
		b.expect(as("tv", "tvsudoku import "+solution)+" || true", "permission denied")
	})
	b.part("a service waits for the screen, takes the TV's remote, and only stands by", func() {
		b.plugTV()
		b.unplugScreen()
		b.start(as("tv", "tvsudoku --service "+puzzle))
		b.expectOnTheBus()
		b.plugScreen()
		b.expectBoard(true)
		b.cec("number-5 back")
		b.expectBoard(false)
		b.cec("number-4")
		b.expectScreen("")
		b.signal("TERM")
		b.expectEnd("0")
		b.expectRow(5, "400853001")
	})
}

func TestEveryRemote(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "khadas")

	b.part("lircd comes and goes, alone and beside the kernel's decoder", func() {
		b.start("tvsudoku " + puzzle)
		const lircd = "lircd -n -U /lirc-drivers -H default -d /dev/lirc0 -o /run/lirc/lircd " +
			"-P /tmp/lircd.pid -L /tmp/lircd.log /lircd.conf"
		b.sh("mkdir /run/lirc")
		for _, cursor := range []string{"41", "42"} {
			stop := b.background(lircd)
			b.sh("sleep 5; ir-keytable -p lirc")
			b.infrared("MUTE RIGHT") // lircd needs the gap behind an earlier signal
			b.expectCursor(cursor)
			stop()
		}
		defer b.background(lircd)()
		b.sh("sleep 5")
		b.plugRemote()
		b.infrared("MUTE UP UP RIGHT")
		time.Sleep(2 * time.Second)
		b.expectCursor("25")
	})
	b.part("a gamepad plays, and its hat repeats", func() {
		b.start(as("tv", "tvsudoku "+puzzle))
		b.sh("probe gamepad")
		b.expectRow(6, "750020006")
	})
	b.part("a grabbed remote is named, and works once it is free", func() {
		stop := b.background("probe grab /dev/receiver")
		b.launch("tvsudoku " + puzzle)
		b.expect("cat /tmp/log", "Another program has grabbed rc-core loopback device")
		stop()
		b.infrared("UP")
		b.expectCursor("31")
		b.expectGrabbed()
	})
	b.part("a remote can be shared", func() {
		b.start("tvsudoku " + puzzle)
		b.sh("sed -i 's/^grab_remotes.*/grab_remotes = no/' /data/tvsudoku/setup.toml")
		b.expect("probe grabbed /dev/receiver", "no")
		b.infrared("UP")
		b.expectCursor("31")
	})
	b.part("the doctor shows keys", func() {
		b.launch("tvsudoku doctor")
		b.expect("cat /tmp/log", "Press keys")
		b.infrared("OK MUTE")
		b.expectEnd("0")
		b.expect("cat /tmp/log", "/dev/fb0: 1280x720, 32 bits a pixel\n")
		b.expect("cat /tmp/log", "KEY_OK: ok\n  KEY_MUTE: no meaning")
	})
	b.part("a receiver without a keymap is named, and a strange keymap can be taught", func() {
		b.sh("ir-keytable -c -p nec")
		b.launch("tvsudoku " + puzzle)
		b.expectBoard(true)
		b.infrared("UP")
		b.expect("cat /tmp/log", "has no keymap for")
		b.sh("ir-keytable -k 0x03=KEY_F13,0x02=KEY_F14,0x0e=KEY_F15,0x1a=KEY_F16,0x07=KEY_F17")
		b.infrared("UP UP UP UP")
		time.Sleep(2 * time.Second)
		b.infrared("OK UP DOWN LEFT RIGHT OK OK")
		b.expect("cat /data/tvsudoku/setup.toml", `remote_left = ["KEY_F15"]`)
		b.expectGrabbed()
		b.infrared("OK OK")
		b.expectRow(5, "400853001")
	})
}
