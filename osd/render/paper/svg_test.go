package paper

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"regexp"
	"slices"
	"testing"

	"golang.org/x/image/font/sfnt"

	"tvsudoku/engine/format"
	"tvsudoku/osd/view/printing"
)

type svgFile struct {
	Height string `xml:"height,attr"`
	Style  string `xml:"style"`
	Pages  []struct {
		Texts []string `xml:"text"`
	} `xml:"g"`
}

func readSVG(t *testing.T, records []format.Record, o printing.Options) (file svgFile) {
	t.Helper()
	var out bytes.Buffer
	if err := SVG(t.Context(), &out, records, o); err != nil {
		t.Fatal(err)
	}
	if err := xml.Unmarshal(out.Bytes(), &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestSVGHasItsPagesInOneFileAndTitlesAsText(t *testing.T) {
	file := readSVG(t, titled(t, awkwardTitles...), printing.Options{PerPage: 4, Size: printing.Letter})
	if len(file.Pages) != 2 || file.Height != "1584pt" {
		t.Fatalf("%d pages, %s high", len(file.Pages), file.Height)
	}
	for i, title := range awkwardTitles {
		if texts := file.Pages[i/4].Texts; !slices.Contains(texts, title) {
			t.Errorf("%q is not among %q", title, texts)
		}
	}
}

func TestSVGEmbedsTheCharactersThatItUses(t *testing.T) {
	style := readSVG(t, titled(t, "Γä"), printing.Options{}).Style
	data, err := base64.StdEncoding.DecodeString(regexp.MustCompile(`700;.*base64,(.*)\)`).FindStringSubmatch(style)[1])
	if err != nil {
		t.Fatal(err)
	}
	outlines, err := sfnt.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	for char, want := range map[rune]bool{'Γ': true, 'ä': true, '5': true, 'Q': false} {
		if got := (&font{outlines: outlines}).has(char); got != want {
			t.Errorf("has %c: %t", char, got)
		}
	}
}
