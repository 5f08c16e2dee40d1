//go:build browser

package phonetest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
)

// recordProgress collects each message that comes with a bar, followed by the bar's percentage.
const recordProgress = `{
	window.shown = [];
	const bar = document.querySelector("progress");
	new MutationObserver(() => {
		if (bar.checkVisibility()) shown.push(bar.parentElement.innerText.trim() + Math.round(100 * bar.position));
	}).observe(bar, {attributes: true});
	""
}`

func TestALongUploadShowsHowFarItIs(t *testing.T) {
	p := connected(t, "")
	p.evaluate(recordProgress)
	// A fast machine may be through before the page asks. This answer ends in the middle of a line.
	p.evaluate(`window.fetch = async (path) => new Response(path === "/progress" ? "10\n40\n7" : ""); ""`)
	p.setNetwork(network.Conditions{UploadThroughput: 1 << 20}) // bytes a second
	p.upload(p.write("long.txt", other+"\n"+strings.Repeat(puzzle+"\n", 50_000)))
	p.waitFor(`shown.some((line) => /^Sending…\d\d?$/.test(line))`)
	p.photograph("sending")
	p.waitFor(`shown.includes("The box is checking the puzzles…40")`)
	p.sees("Added to the list: 2.")
}
