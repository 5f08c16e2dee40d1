//go:build box

package boxtest

import (
	"image"
	"testing"
)

// cable plugs or pulls the screen's. The emulated card does not announce that by itself.
func (b *box) cable(status string) {
	b.sh("echo " + status + " | tee /sys/class/drm/card0-*/status; echo change >/sys/class/drm/card0/uevent")
}

func TestABoxWithoutAFramebuffer(t *testing.T) {
	b := newBox(t, drmOnly, "rc6_mce")
	b.sh("! ls /dev/fb*; : >/dev/tty2")

	b.part("a user plays by infrared, on 32 bits, and switches consoles", func() {
		b.start(as("tv", "tvsudoku-386 "+puzzle))
		b.infrared("NUMERIC_5 RED RIGHT RIGHT NUMERIC_7")
		b.expectRow(5, "400853701")
		b.expectScreen("")
		b.keyboard("alt-f2")
		b.expect("probe console", "tty2")
		b.expect("tvsudoku doctor --input none || true", "/dev/dri/card0: 1280x720 at ")
		b.keyboard("alt-f1")
		b.expectGrabbed()
		b.infrared("BLUE")
		b.expectScreen("blue")
		b.infrared("BLUE EXIT")
		b.expectEnd("0")
		b.expectBoard(false)
	})
	if testing.Short() {
		return
	}
	b.part("the cable and the card come and go", func() {
		b.start(as("tv", "tvsudoku "+puzzle))
		b.infrared("BLUE") // the clock stops, so only the watches can notice
		b.cable("on")
		b.expectScreen("blue")
		b.cable("off")
		b.expect("cat /tmp/log", "No screen is connected to /dev/dri/card0")
		b.cable("on")
		b.expectScreen("blue")
		b.unplugScreen()
		b.expect("cat /tmp/log", "There is no framebuffer")
		b.plugScreen()
		b.expectScreen("blue")
	})
	b.part("others are refused, or waited for", func() {
		b.expect("su guest -c 'tvsudoku doctor' || true", "no permission for /dev/dri/card0")
		stop := b.background("sh -c 'exec sleep 1000 <>/dev/dri/card0'")
		b.launch("tvsudoku --service " + puzzle)
		b.expect("cat /tmp/log", "such as X or Kodi, owns the screen /dev/dri/card0")
		stop()
		b.expectScreen("")
		b.expect("tvsudoku --display /dev/dri/card0 || true", "Another tvsudoku is playing on /dev/dri/card0")
	})
}

func TestTheCardBesideAFramebuffer(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "rc6_mce")
	b.sh(`printf '\033[?25lThe console' >/dev/tty1; sleep 1`) // without its blinking cursor
	before := b.screenshot()
	b.expect("tvsudoku doctor --input none || true", "The game takes /dev/dri/card0.")
	b.start(as("tv", "tvsudoku "+puzzle))
	b.expectScreen("")
	b.expect("tvsudoku --display /dev/fb0 || true", "Another tvsudoku is playing")
	b.infrared("EXIT")
	b.expectEnd("0")
	b.eventually("the console is back", func() error { return compare(b.screenshot(), before, image.Rectangle{}, 0) })

	b.start("tvsudoku --display /dev/fb0 " + puzzle)
	b.expectScreen("")
	b.expect("tvsudoku --display /dev/dri/card0 || true", "Another tvsudoku is playing")
	b.stop()

	// The backdrop is what the framebuffer showed, also when the game draws through the card.
	b.sh(`printf '\033[41m\033[2J' >/dev/tty1
		printf 'backdrop = "screen"\ntransparency = 100\n' >/data/tvsudoku/setup.toml`)
	b.start("tvsudoku " + puzzle)
	b.expectBoard(true)
	if got := hue(b.screenshot().At(10, 10)); got != "red" {
		b.Errorf("the backdrop is %s", got)
	}
}

func TestACardWithoutRoomForOurPictureLeavesItToItsFramebuffer(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "rc6_mce")
	const game = "probe without-buffers /bin/tvsudoku "
	b.launch(game + "--service --display /dev/dri/card0 " + puzzle)
	b.expect("cat /tmp/log", "/dev/dri/card0: cannot make a buffer")
	b.stop()
	b.start(game + puzzle)
	b.expectScreen("")
}
