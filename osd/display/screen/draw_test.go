package screen

import (
	"slices"
	"testing"
	"time"

	"tvsudoku/osd/render/paint"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
)

// BenchmarkDrawing goes from a key to the device's memory at 1920×1080, and
// holds that against a plain copy of the frame, turn by turn.
func BenchmarkDrawing(b *testing.B) {
	for _, c := range []struct {
		name string
		mode variableInfo
	}{{"32bit", mode(32, 16, 8, 8, 8, 0, 8)}, {"16bit", mode(16, 11, 5, 5, 6, 0, 5)}} {
		b.Run(c.name, func(b *testing.B) {
			c.mode.width, c.mode.height = 1920, 1080
			l, err := layoutOf(c.mode, fixedInfo{length: 1 << 24, visual: trueColour}, 4096)
			if err != nil {
				b.Fatal(err)
			}
			f := newFrame(l, make([]byte, l.mapped), nil)
			plain := slices.Repeat([]byte{1}, l.mapped)
			player := uitest.New(b, uitest.Puzzle).Write("setup.toml", "highlight_number = false")
			painter := paint.New(l.size)
			show := func(v view.View) (pixels int) {
				for _, r := range painter.Paint(v) {
					f.write(painter.Picture(), r, Straight)
					pixels += r.Dx() * r.Dy()
				}
				return pixels
			}
			var copies, fulls, moves []time.Duration
			timed := func(times *[]time.Duration, work func()) {
				start := time.Now()
				work()
				*times = append(*times, time.Since(start))
			}
			moved := 0
			var firsts []time.Duration
			timed(&firsts, func() { show(player.View()) })
			for turn := 0; b.Loop(); turn++ {
				show(view.View{Shade: view.Dark})
				copy(f.memory, plain) // so that the timed one finds the caches warm
				timed(&copies, func() { copy(f.memory, plain) })
				timed(&fulls, func() {
					if show(player.View()) != l.size.X*l.size.Y {
						b.Fatal("that was no full redraw")
					}
				})
				timed(&moves, func() { moved = show(player.Press([]string{"right", "left"}[turn%2]).View()) })
			}
			median := func(times []time.Duration) float64 {
				slices.Sort(times)
				return times[len(times)/2].Seconds()
			}
			b.ReportMetric(1000*median(firsts), "ms/first")
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*median(fulls), "ms/full")
			b.ReportMetric(median(fulls)/median(copies), "copies/full")
			b.ReportMetric(median(moves)/median(fulls), "fulls/move")
			b.ReportMetric(100*float64(moved)/float64(l.size.X*l.size.Y), "%written/move")
		})
	}
}
