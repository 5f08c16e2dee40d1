package paper

import (
	"context"
	"fmt"
	"io"

	"tvsudoku/engine/format"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/view/printing"
)

// SVGPages is for a web page that prints itself. It writes an XML document with an svg element
// for each page, and then the fonts that they share:
//
//	<pages><svg>…</svg><svg>…</svg><font family="Go" weight="700">BASE64</font></pages>
//
// Each page is written as soon as it is made, so an error may leave a part behind.
func SVGPages(ctx context.Context, w io.Writer, records []format.Record, o printing.Options) error {
	return write(ctx, w, records, o, func(b *book) document {
		pages := svgPages{emptySVG(b), w}
		pages.body.WriteString("<pages>\n")
		return pages
	})
}

type svgPages struct {
	*svg
	out io.Writer
}

func (p svgPages) addPage(page drawing.List) error {
	const start = `<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve" viewBox="0 0 %d %d" %s>` + "\n"
	size := dotsOf(p.Size)
	fmt.Fprintf(&p.body, start, size.X, size.Y, svgTextAttributes)
	drawPage(p, page)
	p.body.WriteString("</svg>\n")
	_, err := p.body.WriteTo(p.out)
	return err
}

func (p svgPages) writeTo(w io.Writer) error {
	for _, f := range []*font{p.bold, p.medium} {
		fmt.Fprintf(&p.body, `<font family="Go" weight="%d">%s</font>`+"\n", f.weight, p.subset(f))
	}
	p.body.WriteString("</pages>\n")
	_, err := p.body.WriteTo(w)
	return err
}
