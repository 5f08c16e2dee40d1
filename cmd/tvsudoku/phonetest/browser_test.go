//go:build browser

package phonetest

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

var pictures = flag.String("pictures", "", "a folder for pictures of the page")

// A phone is a browser with a profile of its own, 360 pixels wide.
type phone struct {
	*tv
	ctx       context.Context
	downloads string
}

func (tv *tv) newPhone(more ...chromedp.ExecAllocatorOption) *phone {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	limited, cancel := context.WithTimeout(context.Background(), 4*patience)
	tv.Cleanup(cancel)
	allocated, free := chromedp.NewExecAllocator(limited, append(options, more...)...)
	tv.Cleanup(free)
	ctx, quit := chromedp.NewContext(allocated)
	tv.Cleanup(quit)

	p := &phone{tv, ctx, tv.TempDir()}
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateScale(2)))
	keep := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: p.downloads}
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, keep)
	p.check(err)
	return p
}

func (p *phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.check(chromedp.Do(p.ctx, steps...))
}

func (p *phone) open(address string) *phone {
	p.Helper()
	p.do(chromedp.Navigate(address))
	return p
}

func (p *phone) tap(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func (p *phone) evaluate(script string) string {
	p.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	p.check(err)
	return result
}

func (p *phone) set(selector, value string) {
	p.Helper()
	p.evaluate(fmt.Sprintf(`{
		const field = document.querySelector(%q);
		field.value = %q;
		field.dispatchEvent(new Event("change"));
		""
	}`, selector, value))
}

// sees waits for a text among the visible ones.
func (p *phone) sees(text string) {
	p.Helper()
	p.expect(func() string { return p.evaluate("document.body.innerText") }, text)
}

func (p *phone) upload(path string) {
	p.Helper()
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

func (p *phone) downloaded(name string) string { return filepath.Join(p.downloads, name) }

func (p *phone) photograph(name string) {
	if *pictures == "" {
		return
	}
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	p.check(err)
	p.check(os.WriteFile(filepath.Join(*pictures, name+".png"), picture, 0o666))
}
