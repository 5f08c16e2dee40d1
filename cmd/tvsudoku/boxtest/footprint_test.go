//go:build box

package boxtest

import (
	"fmt"
	"testing"
	"time"
)

func TestFootprintAt1080p(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm1080, "rc6_mce")
	b.start("tvsudoku " + puzzle)
	for range 8 {
		b.keyboard("5 right f4 f3 down right esc esc f4 2 esc f4 3 a b esc ret esc left f2")
	}
	b.keyboard("f4") // in a menu, not even the clock ticks
	b.expectScreen("blue")

	var peak int
	_, err := fmt.Sscanf(b.sh("grep VmHWM /proc/$(cat /tmp/pid)/status"), "VmHWM: %d", &peak)
	t.Logf("at most %d KiB were resident", peak)
	if err != nil || peak*1024 > 40e6 {
		t.Errorf("that is over 40 MB: %v", err)
	}

	// Go's runtime takes a while to hand back memory, and collects every two minutes.
	const wakeUps = "cat /proc/$(cat /tmp/pid)/task/*/status | awk '/^voluntary/ { n += $2 } END { print n }'"
	b.eventually("the game sleeps for ten seconds on end", func() error {
		before := b.sh(wakeUps)
		time.Sleep(10 * time.Second)
		if after := b.sh(wakeUps); after != before {
			return fmt.Errorf("its wake-ups went from %s to %s", before, after)
		}
		return nil
	})
}
