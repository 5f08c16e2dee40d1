//go:build box

package boxtest

import (
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"slices"
	"testing"
	"time"

	"tvsudoku/setup/looks/ani/anitest"
)

// share puts a file in the box's config folder, and in the one from which expectScreen works out its picture.
func (b *box) share(name string, data []byte) {
	b.check(os.WriteFile(b.path(name), data, 0o666))
	encoded := base64.StdEncoding.EncodeToString(data)
	b.sh("mkdir -p /data/tvsudoku; echo " + encoded + " | base64 -d >/data/tvsudoku/" + name)
}

func TestTheLargestPicturesAt1080p(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm1080, "rc6_mce")
	list := func(repeats int) (text []byte) {
		for n := range 15 {
			text = fmt.Appendf(text, "%d %d.GIF\r\n", repeats, n%4)
		}
		return append(text, "0 last.jpg\r\n"...)
	}
	for n := range 4 {
		b.share(fmt.Sprint(n, ".gif"), anitest.GIF(4*n+1, image.Pt(640, 480), 4))
	}
	b.share("last.jpg", anitest.Progressive())
	b.share("big.ani", list(0))
	b.share("setup.toml", []byte("symbols = big.ani\ntheme = night\nshow_clock = no\n"))
	b.start("tvsudoku " + puzzle)
	b.keyboard("right right 4")
	b.expectScreen("")

	b.share("big.ani", list(10))
	b.eventually("a five moves when one is placed", func() error {
		b.keyboard("6 5")
		for range 5 {
			if hasColour(b.screenshot(), anitest.Colour(1, 1), anitest.Colour(1, 2), anitest.Colour(1, 3)) {
				return nil
			}
		}
		return errors.New("it stands still")
	})
	b.expectScreen("")

	var peak int
	_, err := fmt.Sscanf(b.sh("grep VmHWM /proc/$(cat /tmp/pid)/status"), "VmHWM: %d", &peak)
	t.Logf("at most %d KiB were resident", peak)
	if err != nil || peak*1024 > 48e6 {
		t.Errorf("that is over 48 MB: %v", err)
	}

	const wakeUps = "cat /proc/$(cat /tmp/pid)/task/*/status | awk '/^voluntary/ { n += $2 } END { print n }'"
	b.eventually("the game sleeps again", func() error {
		before := b.sh(wakeUps)
		time.Sleep(5 * time.Second)
		if after := b.sh(wakeUps); after != before {
			return fmt.Errorf("its wake-ups went from %s to %s", before, after)
		}
		return nil
	})
}

func hasColour(screen image.Image, colours ...color.Color) bool {
	size := screen.Bounds().Size()
	for y := 0; y < size.Y; y += 16 {
		for x := 0; x < size.X; x += 16 {
			if slices.Contains(colours, color.RGBAModel.Convert(screen.At(x, y))) {
				return true
			}
		}
	}
	return false
}
