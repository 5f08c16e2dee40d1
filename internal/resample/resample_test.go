package resample

import (
	"bytes"
	"image"
	"slices"
	"testing"
)

func TestItAveragesAndInterpolates(t *testing.T) {
	greys := func(size image.Point, levels []byte) *image.RGBA {
		picture := image.NewRGBA(image.Rectangle{Max: size})
		for i := range picture.Pix {
			picture.Pix[i] = levels[i/4]
		}
		return picture
	}
	for _, c := range []struct{ from, want []byte }{
		{[]byte{0, 100, 255, 255}, []byte{50, 255}},
		{[]byte{0, 200}, []byte{0, 50, 150, 200}},
		{[]byte{1, 2, 3}, []byte{1, 2, 3}},
		{bytes.Repeat([]byte{255}, 65535), []byte{255, 255, 255}},
	} {
		for _, shape := range []func(int) image.Point{
			func(n int) image.Point { return image.Pt(n, 1) },
			func(n int) image.Point { return image.Pt(1, n) },
		} {
			size := shape(len(c.want))
			if got := To(size, greys(shape(len(c.from)), c.from)); !slices.Equal(got.Pix, greys(size, c.want).Pix) {
				t.Errorf("to %v: got %v, want %v", size, got.Pix, c.want)
			}
		}
	}
}
