//go:build browser

package phonetest

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var pictures = flag.String("pictures", "", "a folder for pictures of the page")

// A phone is a browser with a profile of its own, 360 pixels wide.
type phone struct {
	*tv
	ctx       context.Context
	downloads string
}

// browserSettings are what a phone's owner, or their network, may have changed.
type browserSettings struct {
	blocksSiteData bool
	hostRules      string
}

// writeProfile sets the folder for downloads as a user would. DevTools could too, but would take the browser's part in them.
func (tv *tv) writeProfile(profile, downloads string, s browserSettings) {
	const allow, block = 1, 2
	siteData := allow
	if s.blocksSiteData {
		siteData = block
	}
	preferences, err := json.Marshal(map[string]map[string]any{
		"download": {"default_directory": downloads},
		"profile":  {"default_content_setting_values": map[string]int{"cookies": siteData}},
	})
	tv.check(err)
	tv.check(os.Mkdir(filepath.Join(profile, "Default"), 0o777))
	tv.check(os.WriteFile(filepath.Join(profile, "Default", "Preferences"), preferences, 0o666))
}

func (tv *tv) newPhone(s browserSettings) *phone {
	// Chromium's processes may still write here as they end, which would fail a TempDir's removal.
	profile, err := os.MkdirTemp(filepath.Dir(program), "profile")
	tv.check(err)
	downloads := tv.TempDir()
	tv.writeProfile(profile, downloads, s)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.UserDataDir(profile),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", s.hostRules))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	limited, cancel := context.WithTimeout(context.Background(), 4*patience)
	tv.Cleanup(cancel)
	allocated, free := chromedp.NewExecAllocator(limited, options...)
	tv.Cleanup(free)
	return (&phone{tv, allocated, downloads}).newTab()
}

// newTab is what a scan opens. An error in its script, or a breach of the content policy, fails the test.
func (p *phone) newTab() *phone {
	ctx, quit := chromedp.NewContext(p.ctx)
	tab := &phone{p.tv, ctx, p.downloads}
	messages := chromedp.Console(ctx)
	read := make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || strings.Contains(message.Text, "Content Security Policy") {
				p.Error(message)
			}
		}
	}()
	p.Cleanup(func() {
		quit()
		<-read
	})
	tab.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateScale(2)))
	return tab
}

// setNetwork stands for the Wi-Fi. The zero value is a good one.
func (p *phone) setNetwork(conditions network.Conditions) {
	p.Helper()
	rules := network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{&conditions}}
	_, err := chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule, rules)
	p.check(err)
}

// tapAndAnswer taps a button that asks a question.
func (p *phone) tapAndAnswer(selector string, yes bool) {
	p.Helper()
	questions := chromedp.Events(p.ctx, page.JavascriptDialogOpening)
	tapped := make(chan error, 1)
	go func() { tapped <- chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS(selector))) }()
	for _, err := range questions {
		p.check(err)
		break
	}
	_, err := chromedp.Call(p.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: yes})
	p.check(err)
	p.check(<-tapped)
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

// tap waits until each element shows, and nothing covers its middle.
func (p *phone) tap(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.waitFor(fmt.Sprintf(`document.querySelector(%q)?.contains(%s)`, selector, onTopOf(selector)))
		p.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

// onTopOf is a script for the element that a tap on another one's middle would meet.
func onTopOf(selector string) string {
	return fmt.Sprintf(`((box) => document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))(
		document.querySelector(%q).getBoundingClientRect())`, selector)
}

func (p *phone) waitFor(condition string) {
	p.Helper()
	read := p.resultOf("String(" + condition + ")")
	p.expect(func() string { return condition + " is " + read() }, " is true")
}

// resultOf is for waiting. It takes an error for a result, since a page that is loading may give one.
func (p *phone) resultOf(script string) func() string {
	return func() string {
		result, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
		if err != nil {
			return err.Error()
		}
		return result
	}
}

// reload waits for the new page itself. chromedp may take the old one's change of its address for that.
func (p *phone) reload() {
	p.Helper()
	p.evaluate(`window.isOld = true; ""`)
	p.do(chromedp.Reload())
	p.waitFor(`!window.isOld && document.readyState === "complete"`)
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
		field.dispatchEvent(new Event("input"));
		field.dispatchEvent(new Event("change"));
		""
	}`, selector, value))
}

// sees waits for a text among the visible ones.
func (p *phone) sees(text string) {
	p.Helper()
	p.expect(p.resultOf("document.body.innerText"), text)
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
