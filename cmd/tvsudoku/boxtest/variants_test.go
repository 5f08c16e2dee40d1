//go:build box

package boxtest

import (
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
)

// walk returns the arrows that lead from one cell to another without crossing a gap between grids.
func walk(shape *engine.Shape, from, to engine.Cell) string {
	routes := map[engine.Cell]string{from: " "}
	for queue := []engine.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for i, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if next, ok := shape.Beside(queue[0], step[0], step[1]); ok && routes[next] == "" {
				routes[next] = routes[queue[0]] + []string{"UP ", "DOWN ", "LEFT ", "RIGHT "}[i]
				queue = append(queue, next)
			}
		}
	}
	return routes[to]
}

// onWholePad returns the keys for a number, from the pad's 5.
func onWholePad(d engine.Digit) string {
	return "OK " + []string{"UP ", "", "DOWN "}[(d-1)/3] + []string{"LEFT ", "", "RIGHT "}[(d-1)%3] + "OK"
}

// Every nth open cell is left to the remote, so the cursor goes through all the grids.
func TestAThermoAndASamuraiWithFiveKeys(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "khadas")
	for variant, nth := range map[variants.Variant]int{"thermo": 1, "samurai": 12} {
		order := generator.Order{Kind: variants.Kind{Size: 9, Variant: variant}, Level: engine.Easy}
		p, err := generator.Generate(t.Context(), order, 1)
		b.check(err)
		solved, err := p.Solve(t.Context())
		b.check(err)
		game, left := engine.NewGame(p), []engine.Cell(nil)
		for i, c := range slices.DeleteFunc(slices.Collect(p.Shape().Cells()), p.IsGiven) {
			if i%nth == 0 {
				left = append(left, c)
			} else {
				game, _ = game.Play(engine.Move{Cell: c, Entry: engine.Entry{Digit: solved[c]}})
			}
		}
		b.sh("echo '" + format.Record{Game: game}.ListLine() + "' >/tmp/puzzle")
		b.start("tvsudoku /tmp/puzzle")
		b.infrared(strings.Repeat("UP ", 20) + strings.Repeat("LEFT ", 20) + strings.Repeat("UP ", 6))
		cursor := engine.Cell(0)
		for i, c := range left {
			b.infrared(walk(p.Shape(), cursor, c) + onWholePad(solved[c]))
			cursor = c
			if i == len(left)/2 {
				b.expectScreen("")
			}
		}
		b.expect("cat /data/tvsudoku/statistics.json", `"`+string(variant)+` 9 easy":{"solved":1`)
		b.signal("TERM")
		b.expectEnd("0")
	}
}
