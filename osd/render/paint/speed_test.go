package paint

import (
	"image"
	"testing"

	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
)

// BenchmarkPainting goes from a view to the picture at 1920×1080.
func BenchmarkPainting(b *testing.B) {
	for _, kind := range [][2]string{
		{"classic", ""},
		{"killer", "variant = killer\n"},
		{"greater-than-16", "variant = greater-than\nsize = 16\n"},
	} {
		player := uitest.New(b, uitest.Puzzle).Write("setup.toml", kind[1]+"highlight_number = false")
		still := player.Press("run:generate 10s").View()
		moved := player.Press("right").View()
		for _, c := range []struct {
			name string
			next view.View
		}{{"unchanged", still}, {"move", moved}} {
			b.Run(kind[0]+"/"+c.name, func(b *testing.B) {
				p, views := New(image.Pt(1920, 1080)), [2]view.View{c.next, still}
				p.Paint(still)
				for turn := 0; b.Loop(); turn++ {
					if changed := len(p.Paint(views[turn%2])) > 0; changed != (c.name == "move") {
						b.Fatal("that was no", c.name)
					}
				}
			})
		}
	}
}
