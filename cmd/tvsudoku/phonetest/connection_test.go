//go:build browser

package phonetest

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

func TestADoubleTapOnAMessageDoesNotDisconnect(t *testing.T) {
	p := connected(t, "")
	p.paste("Is this a puzzle?")
	p.sees("no puzzle")
	p.photograph("refused")
	second := p.evaluate(onTopOf("#leave") + ".click(); " + onTopOf("#leave") + `.closest("[id]").id`)
	if second != "status" {
		t.Errorf("the second tap meets %s", second)
	}

	// A second tap that comes late meets a question.
	p.waitFor(onTopOf("#leave") + `.id === "leave"`)
	p.tapAndAnswer("#leave", false)
	p.paste(puzzle)
	p.sees("The puzzle is on the TV.")
}

func TestDisconnectingOfflineSaysSoAndCanBeRepeated(t *testing.T) {
	p := connected(t, "")
	p.setNetwork(network.Conditions{Offline: true})
	p.tapAndAnswer("#leave", true)
	p.sees("the connection may still be open")
	p.photograph("not-left")

	p.setNetwork(network.Conditions{})
	p.tap("#status")
	p.waitFor(onTopOf("#leave") + `.id === "leave"`)
	p.tapAndAnswer("#leave", true)
	p.sees("The connection has ended.")
	p.awaitEnd()
}

func TestReloadsDoNotRunIntoTheLimitOnRequests(t *testing.T) {
	p := connected(t, "")
	for range 8 {
		p.reload()
		p.sees("Paste a puzzle")
	}
}

func TestWithoutItsScriptThePageSaysSo(t *testing.T) {
	tv := newTV(t, "")
	p := tv.newPhone(browserSettings{})
	_, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.check(err)
	p.open(tv.scan()).sees("Allow JavaScript")
	p.photograph("no-script")
}
