//go:build browser

package phonetest

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

const keyLost = "A key may not have arrived"

func keyButton(key string) string { return fmt.Sprintf("[data-key=%q]", key) }

func (p *phone) press(keys string) {
	p.Helper()
	for key := range strings.FieldsSeq(keys) {
		p.tap(keyButton(key))
	}
}

// atTheRemote has put a 5 in the middle of the puzzle.
func atTheRemote(t *testing.T) *phone {
	p := connected(t, "")
	p.paste(puzzle)
	p.sees("The puzzle is on the TV.")
	p.tap("[data-tab=remote]")
	p.press("5")
	p.expect(p.game(), puzzle[:40]+"5"+puzzle[41:])
	return p
}

func TestNoKeyIsTakenAfterOneHasFailed(t *testing.T) {
	p := atTheRemote(t)
	p.setNetwork(network.Conditions{Offline: true})
	p.press("left")
	p.sees(keyLost)
	p.photograph("paused")
	p.setNetwork(network.Conditions{})
	p.do(chromedp.Click(chromedp.CSS(keyButton("down"))), chromedp.Click(chromedp.CSS(keyButton("4"))))

	p.tap("#go-on")
	p.waitFor(`!document.querySelector("[data-key]").disabled`)
	p.press("right right 7")
	p.expect(p.game(), puzzle[:40]+"537"+puzzle[43:])
}

func TestKeysThatWaitBehindAnUnansweredOneAreDropped(t *testing.T) {
	p := atTheRemote(t)
	p.check(p.process.Signal(syscall.SIGSTOP))
	// The first may still arrive when the box wakes. The others would write a 4 somewhere.
	p.evaluate(`for (const key of ["up", "left", "4"]) document.querySelector("[data-key='" + key + "']").click(); ""`)
	p.sees(keyLost)
	p.check(p.process.Signal(syscall.SIGCONT))

	p.tap("#go-on")
	p.waitFor(`!document.querySelector("[data-key]").disabled`)
	p.tap("[data-tab=send]")
	p.paste(other)
	p.expect(p.game("--unfinished"), puzzle[:40]+"5"+puzzle[41:])
}
