//go:build browser

package phonetest

import (
	"fmt"
	"strings"
	"testing"
)

func cell(n int) string   { return fmt.Sprintf("#cells :nth-child(%d)", n) }
func number(n int) string { return fmt.Sprintf("#numbers :nth-child(%d)", n) }

// expectGrid takes the first cells, with dots for blanks and the cursor's in brackets. All others are blank.
func (p *phone) expectGrid(want string) {
	p.Helper()
	const read = `[...document.querySelectorAll("#cells button")]
		.map((cell) => (cell.ariaCurrent === "true" ? "[_]" : "_").replace("_", cell.textContent || ".")).join("")`
	p.expect(func() string { return "<" + strings.TrimRight(p.evaluate(read), ".") + ">" }, "<"+want+">")
}

func TestTappingAPuzzleIn(t *testing.T) {
	p := connected(t, "")
	p.tap("[data-tab=grid]")
	p.set("#size", "2x2")
	cells := outputOf(program, "generate", "--size", "4", "--seed", "1")()
	p.tap(number(1), number(1))
	p.waitFor(`document.querySelectorAll(".clash").length === 2`)
	p.tap("#erase", "#erase")
	for i, digit := range cells {
		if digit != '.' {
			p.tap(cell(i+1), number(int(digit-'0')))
		}
	}
	p.reload()
	p.tap("#send-grid")
	p.sees("The puzzle is on the TV.")
	p.expect(p.game(), cells)
}

func TestTheGridUndoesAndKeepsItsCursorOverAReload(t *testing.T) {
	for name, blocked := range map[string]bool{"with site data": false, "without site data": true} {
		t.Run(name, func(t *testing.T) {
			tv := newTV(t, "")
			p := tv.newPhone(browserSettings{blocksSiteData: blocked}).open(tv.scan())
			if got := p.evaluate(`try { localStorage.length; "false" } catch { "true" }`); got != fmt.Sprint(blocked) {
				t.Fatalf("site data is blocked: %s", got)
			}
			p.tap("[data-tab=grid]", number(5), number(3), cell(1), number(7), cell(5))
			p.reload()
			p.expectGrid("73..[.]")
			p.tap("#clear")
			p.expectGrid("[.]")
			p.reload()
			for _, want := range []string{"73..[.]", "[5]3", "5[.]", "[.]"} {
				p.tap("#undo")
				p.expectGrid(want)
			}
			p.waitFor(`document.querySelector("#undo").disabled`)

			p.tap("[data-tab=send]")
			p.paste(puzzle)
			p.sees("The puzzle is on the TV.")
		})
	}
}

func TestWhatIsHalfEnteredIsThereAtTheNextConnection(t *testing.T) {
	old := connected(t, "")
	old.set("#text", "53..7")
	old.tap("[data-tab=grid]", number(5), number(3), cell(5))
	old.tapAndAnswer("#leave", true)
	old.awaitEnd()

	old.start()
	p := old.newTab().open(old.scan())
	p.expectGrid("53..[.]")
	p.waitFor(`document.querySelector("#text").value === "53..7"`)
	p.tap(number(7))
	old.expectGrid("53..7[.]")
}
