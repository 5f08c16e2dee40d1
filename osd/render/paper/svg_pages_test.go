package paper

import (
	"bytes"
	"encoding/xml"
	"slices"
	"testing"

	"tvsudoku/osd/view/printing"
)

func TestSVGPagesStandAloneAndHaveTitlesAsText(t *testing.T) {
	var out bytes.Buffer
	options := printing.Options{PerPage: 4, Size: printing.Letter}
	if err := SVGPages(t.Context(), &out, titled(t, awkwardTitles...), options); err != nil {
		t.Fatal(err)
	}
	var file struct {
		Fonts []string `xml:"font"`
		Pages []struct {
			ViewBox string   `xml:"viewBox,attr"`
			Texts   []string `xml:"text"`
		} `xml:"http://www.w3.org/2000/svg svg"`
	}
	if err := xml.Unmarshal(out.Bytes(), &file); err != nil {
		t.Fatal(err)
	}
	if len(file.Pages) != 2 || len(file.Fonts) != 2 {
		t.Fatalf("%d pages and %d fonts", len(file.Pages), len(file.Fonts))
	}
	for i, title := range awkwardTitles {
		if page := file.Pages[i/4]; page.ViewBox != "0 0 6120 7920" || !slices.Contains(page.Texts, title) {
			t.Errorf("%q is not on %q", title, page)
		}
	}
}
