package paint

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/setup"
	"tvsudoku/setup/looks/ani/anitest"
	"tvsudoku/setup/looks/magic"
)

func pictured(t testing.TB, theme string) *uitest.Player {
	player := uitest.New(t, uitest.Puzzle).Send(ui.Surface{TV: true})
	anitest.Write(t, player.Folder)
	return player.Write("setup.toml", "symbols = Animals.ANI\ntheme = "+theme).Press("2s")
}

func TestAFrameRedrawsOnlyItsNumber(t *testing.T) {
	for _, theme := range []string{"classic", "paper"} {
		size := image.Pt(720, 576)
		p, fresh, v := New(size), New(size), pictured(t, theme).View()
		p.Paint(v)
		v.Pictures.Frames[5-1] = 1
		if changed := p.Paint(v); len(changed) != strings.Count(uitest.Puzzle, "5")+1 {
			t.Errorf("%s: %v changed, not the fives and their key", theme, changed)
		}
		fresh.Paint(v)
		if !bytes.Equal(p.Picture().Pix, fresh.Picture().Pix) {
			t.Errorf("%s: something stale is left", theme)
		}
		five := shapesOf[cell](p.compose(v))[0]
		middle, rim := middleOf(five.inner), five.inner.Min.Add(five.part(pictureMargin+0.04))
		if got := p.Picture().RGBA64At(middle.X, middle.Y); uint8(got.B) != anitest.Colour(5, 1).B {
			t.Errorf("%s: the picture has %v", theme, got)
		}
		if got := p.Picture().NRGBAAt(rim.X, rim.Y); got != five.colours.background {
			t.Errorf("%s: its clear rim has %v", theme, got)
		}
	}
}

func TestOnlyAGivensPictureHasAFrame(t *testing.T) {
	v := pictured(t, "paper").Press("5 right right").View()
	cells := shapesOf[cell](New(image.Pt(720, 576)).compose(v))
	var given, entered drawing.List
	cells[0].AddTo(&given)
	cells[40].AddTo(&entered)
	if len(given) != len(entered)+4 || cells[0].picture != cells[40].picture {
		t.Errorf("a given 5 is %v, and an entered one %v", given, entered)
	}
}

func TestNoLabelHidesANumber(t *testing.T) {
	const rules = "tv2|9|one-of@0#1,2,3,4,5,6,7,8|one-of@1#1,2|one-of@2#1,2,3,4,5,7|"
	for _, size := range []image.Point{{720, 576}, {1920, 1080}} {
		for _, theme := range []string{"classic", "paper"} {
			player := uitest.New(t, rules+"__4"+strings.Repeat("_", 78))
			v := player.Write("setup.toml", "show_possibles_digits = yes\ntheme = "+theme).View()
			for _, c := range shapesOf[cell](New(size).compose(v))[:3] {
				var items drawing.List
				c.AddTo(&items)
				isHidden := func(item drawing.Item) bool { return item.Bounds().Overlaps(c.labels[0].text.Clip) }
				if len(items) == 0 || slices.ContainsFunc(items, isHidden) {
					t.Errorf("%v, %s: %s lies over one of %v", size, theme, c.labels[0].text.Words, items)
				}
			}
		}
	}
}

func TestAnyImportedColoursCanBeRead(t *testing.T) {
	random, player, p := rand.New(rand.NewPCG(1, 2)), uitest.New(t, uitest.Puzzle), New(image.Pt(720, 576))
	for range 20 {
		file := ""
		for _, name := range magic.Order() {
			if name.IsColour() {
				file += fmt.Sprintf("%08x ;%s-0BGR\r\n", random.IntN(1<<24), name)
			}
		}
		taken, _ := ui.Table().TakeOver("any.magic", strings.NewReader(file))
		player.Send(ui.SettingsRead{Reading: setup.Reading{Settings: taken.Settings}})
		for _, keys := range []string{"run:hint green green", "back 4 right right 5", "ok", "back blue"} {
			var flat drawing.List
			flat.AddFlat(p.compose(player.Press(keys).View()).List, p.Picture().Rect)
			for i, item := range flat {
				text, isText := item.(drawing.Text)
				background, isFlat := backgroundAt(flat[:i], middleOf(item.Bounds()))
				if isText && isFlat && contrast(text.Colour, background) < 4.5 {
					t.Fatalf("after %s, %q is %v on %v, with\n%s", keys, text.Words, text.Colour, background, file)
				}
			}
		}
		player.Restart(uitest.Puzzle)
	}
}

func BenchmarkAFrameOfAllPicturesAt1080p(b *testing.B) {
	p, v := New(image.Pt(1920, 1080)), pictured(b, "night").View()
	for frame := 0; b.Loop(); frame++ {
		for i := range 8 {
			v.Pictures.Frames[i] = frame % 3
		}
		p.Paint(v)
	}
}
