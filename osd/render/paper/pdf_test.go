package paper

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/render/raster"
	"tvsudoku/osd/view/printing"
)

// poppler runs one of its programs on a PDF. A complaint fails the test.
func poppler(t *testing.T, records []format.Record, o printing.Options, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(program, "is not installed")
	}
	var file, complaints bytes.Buffer
	if err := PDF(t.Context(), &file, records, o); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = &file, &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatal(err, complaints.String())
	}
	return string(out)
}

func TestPDFHasItsPagesAndSize(t *testing.T) {
	for size, name := range map[printing.Size]string{printing.A4: "A4", printing.Letter: "letter"} {
		info := poppler(t, titled(t, make([]string, 8)...), printing.Options{PerPage: 4, Size: size}, "pdfinfo", "-")
		if !regexp.MustCompile(`(?s)Pages: +2\n.*\(` + name + `\)`).MatchString(info) {
			t.Error(info)
		}
	}
}

func TestPDFEmbedsItsFonts(t *testing.T) {
	fonts := poppler(t, titled(t, awkwardTitles...), printing.Options{}, "pdffonts", "-")
	const headings = 2
	if strings.Count(fonts, "\n") != headings+2 || strings.Count(fonts, "Identity-H       yes") != 2 {
		t.Error(fonts)
	}
}

func TestPDFKeepsTitlesAndGivensAsText(t *testing.T) {
	for _, title := range awkwardTitles {
		text := poppler(t, titled(t, title), printing.Options{}, "pdftotext", "-raw", "-", "-")
		want := title + " Easy " + spaced(strings.ReplaceAll(classic, ".", "")) +
			" Each row, column and box holds 1 to 9."
		if got := strings.Join(strings.Fields(text), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if info := poppler(t, titled(t, title), printing.Options{}, "pdfinfo", "-"); !strings.Contains(info, " "+title+"\n") {
			t.Errorf("%q is not in %s", title, info)
		}
	}
}

// The screen's rasteriser is the reference for what a display list looks like.
func TestPDFLooksLikeItsDisplayList(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws large pictures")
	}
	records := slices.Concat(everyRule(t), read(t, "tv2|4|sandwich@0,1,2,3=5|x-sum@4,5,6,7=10|"+twoGrids[:19]))
	records[0].Description = "Cake 🎂 😀 (x)"
	o, top := printing.Options{PerPage: 6}, image.Rect(0, 0, dotsOf(printing.A4).X, 3000)
	file := poppler(t, records, o, "pdftoppm", "-png", "-r", "720", "-H", "3000", "-l", "1", "-")
	got, err := png.Decode(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	screen := raster.New(top.Max)
	screen.Draw(append(drawing.List{drawing.Rect{Area: top, Colour: white}}, pagesOf(t, records, o)[0]...))

	// Edges may lie a dot apart, so squares of a few points are compared by their mean.
	const side, tolerance = 40, 0xff / 5
	for y := 0; y+side <= top.Max.Y; y += side {
		for x := 0; x+side <= top.Max.X; x += side {
			square := image.Rect(x, y, x+side, y+side)
			if a, b := meanOf(got, square), meanOf(screen.Picture(), square); max(a-b, b-a) > tolerance {
				t.Fatalf("%v is %d, want %d", square, a, b)
			}
		}
	}
}

var white = color.NRGBA{0xff, 0xff, 0xff, 0xff}

func meanOf(picture image.Image, r image.Rectangle) (mean int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			_, green, _, _ := picture.(image.RGBA64Image).RGBA64At(x, y).RGBA()
			mean += int(green >> 8)
		}
	}
	return mean / (r.Dx() * r.Dy())
}
