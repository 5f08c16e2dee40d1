//go:build browser

package phonetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// print taps a button that must ask for the print dialog. A browser without a window has none, so DevTools makes the PDF.
func (p *phone) print(of string, paper chromedp.PDFOption) (path string) {
	p.Helper()
	p.evaluate(`window.pagesAtDialog = 0; window.print = () => pagesAtDialog = document.querySelectorAll("svg").length; ""`)
	p.tap("[data-print=" + of + "]")
	p.waitFor("pagesAtDialog > 0")
	p.sees("The pages are ready.")
	pdf, err := chromedp.Run(p.ctx, chromedp.PrintToPDF(paper))
	p.check(err)
	return p.write("printed.pdf", string(pdf))
}

func (p *phone) expectPages(path string, count int, paper string) {
	p.Helper()
	info := strings.Join(strings.Fields(outputOf("pdfinfo", path)()), " ")
	if !strings.Contains(info, fmt.Sprintf("Pages: %d ", count)) || !strings.Contains(info, "("+paper+")") {
		p.Errorf("want %d pages of %s, got %s", count, paper, info)
	}
}

func TestPrintingFromThePage(t *testing.T) {
	p := connected(t, "")
	if p.evaluate("String(isSecureContext)") != "false" {
		t.Fatal("the browser trusts this address, as no phone's would")
	}
	p.upload(p.write("two.txt", puzzle+" Rätsel <b>&\n"+other+" Second\n"))
	p.sees("Added to the list: 2.")
	p.tap("[data-tab=take]", "[name=solutions]")

	game := p.print("game", chromedp.PDFPreferCSSPageSize())
	p.photograph("printed")
	p.expectPages(game, 2, "A4")
	p.expect(outputOf("pdffonts", game), "Go")
	printed := p.expect(outputOf("pdftotext", "-layout", game, "-"), "Rätsel <b>&")
	if words := strings.Join(strings.Fields(printed), ""); !strings.Contains(words, "534678912672195348") {
		t.Errorf("the solution is not in %s", printed)
	}
	if strings.Contains(printed, "Disconnect") {
		t.Errorf("the page's controls are in %s", printed)
	}

	p.set("[name=paper]", "letter")
	p.expectPages(p.print("list", chromedp.PDFPreferCSSPageSize()), 4, "letter")

	// A phone's dialog takes its paper from the printer, whatever the page asks for.
	p.set("[name=paper]", "a4")
	p.expectPages(p.print("list", chromedp.PDFPaper(chromedp.PaperLetter)), 4, "letter")
}
