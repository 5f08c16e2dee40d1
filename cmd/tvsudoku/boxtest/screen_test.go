//go:build box

package boxtest

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
)

func (b *box) readPNG(name string) image.Image {
	file, err := os.Open(b.path(name))
	b.check(err)
	defer file.Close()
	picture, err := png.Decode(file)
	b.check(err)
	return picture
}

func (b *box) screenshot() image.Image {
	b.command("screendump", fmt.Sprintf(`{"filename":%q,"format":"png"}`, b.path("screen.png")))
	return b.readPNG("screen.png")
}

// hue names a colour roughly, without knowing the painter's shades.
func hue(c color.Color) string {
	r, g, b, _ := c.RGBA()
	on := func(level uint32) int { return int(min(1, level/0x6000)) }
	return [...]string{"black", "blue", "green", "cyan", "red", "magenta", "yellow", "white"}[4*on(r)+2*on(g)+on(b)]
}

// findBoard returns the rectangle of the board's white border.
func findBoard(screen image.Image) (board image.Rectangle) {
	size := screen.Bounds().Size()
	for y := range size.Y {
		for x, run := 0, 0; x < size.X; x++ {
			run++
			if hue(screen.At(x, y)) != "white" {
				run = 0
			}
			if run > size.Y*3/4 {
				board = board.Union(image.Rect(x-run+1, y, x+1, y+1))
			}
		}
	}
	return board
}

// expectHues looks near the bottom right corner of each cell, counted from 0.
func (b *box) expectHues(want map[int]string) {
	b.Helper()
	b.eventually("the cells have their colours", func() error {
		screen := b.screenshot()
		board := findBoard(screen)
		for cell, name := range want {
			x, y := board.Min.X+(100*(cell%9)+89)*board.Dx()/912, board.Min.Y+(100*(cell/9)+89)*board.Dy()/912
			if got := hue(screen.At(x, y)); got != name || board.Empty() {
				return fmt.Errorf("cell %d is %s, not %s, on the board at %v", cell, got, name, board)
			}
		}
		return nil
	})
}

// expectScreen compares the screen with the png display of the box's saved game
// and settings after some keys. It leaves out the running clock.
func (b *box) expectScreen(keys string) {
	b.Helper()
	b.eventually("the screen is like the png after "+keys, func() error {
		for _, name := range []string{"game.json", "setup.toml", "statistics.json", "days.json"} {
			text, err := b.try("cat /data/tvsudoku/" + name)
			os.Remove(b.path(name))
			if err != nil {
				continue
			}
			b.check(os.WriteFile(b.path(name), []byte(text), 0o666))
		}
		got := b.screenshot()
		size := got.Bounds().Size()
		b.check(exec.Command(hostProgram, "--config", b.folder, "--keys", keys,
			"--display", "png:"+b.path("want.png"), "--screen", fmt.Sprintf("%dx%d", size.X, size.Y)).Run())
		return compare(got, b.readPNG("want.png"), clockOn(got), b.video.tolerance)
	})
}

func clockOn(screen image.Image) image.Rectangle {
	size := screen.Bounds().Size()
	return image.Rect(size.X*4/5, 0, size.X, size.Y/6)
}

// hasWarning looks for yellow in the note below the classic look's panel.
func hasWarning(screen image.Image) bool {
	size := screen.Bounds().Size()
	for y := size.Y * 3 / 4; y < size.Y*7/8; y++ {
		for x := size.X * 3 / 5; x < size.X; x++ {
			if r, _, b, _ := screen.At(x, y).RGBA(); r > b+0x6000 {
				return true
			}
		}
	}
	return false
}

func compare(got, want image.Image, skip image.Rectangle, tolerance int) error {
	far := func(a, b uint32) bool { return int(max(a, b)-min(a, b))>>8 > tolerance }
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			r, g, b, _ := got.At(x, y).RGBA()
			wr, wg, wb, _ := want.At(x, y).RGBA()
			if (far(r, wr) || far(g, wg) || far(b, wb)) && !image.Pt(x, y).In(skip) {
				return fmt.Errorf("pixel %d,%d is %v, not %v", x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
	return nil
}
