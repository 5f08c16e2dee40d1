package macro

import (
	"cmp"
	"fmt"
	"strings"

	"tvsudoku/internal/phrase"
)

// restyle returns the action that changes the look.
func restyle(change func(*Scene)) action {
	return func(r *run) error {
		change(&r.scene)
		r.show("", moveTime)
		return nil
	}
}

func showPossibles(p *parser) action {
	on := p.number("N", 0, countLimit) > 0
	return restyle(func(s *Scene) { s.Settings.ShowDigits, s.Settings.ShowPattern = on, false })
}

func showProbables(p *parser) action {
	on := p.yes()
	return restyle(func(s *Scene) { s.HideCorners = !on })
}

func showWarnings(p *parser) action {
	on := p.yes()
	return restyle(func(s *Scene) { s.Settings.MarkErrors = on })
}

func chooseSymbols(p *parser) action {
	kinds := []string{"NUMBER", "LETTER", "MIXED", "CARTOON"}
	kind := kinds[p.choice("VAL", kinds...)]
	return func(r *run) error {
		symbols := map[string]string{"LETTER": "letters", "CARTOON": cmp.Or(r.pictures, "shapes")}
		r.scene.Settings.Symbols = cmp.Or(symbols[kind], "digits")
		r.show("", moveTime)
		return nil
	}
}

func reportPossibles(p *parser) action {
	target := p.target()
	return func(r *run) error {
		cells, err := r.selectTarget(target)
		for _, c := range cells {
			var numbers []string
			for d := range r.game.Possible(c).All() {
				numbers = append(numbers, fmt.Sprint(d))
			}
			if numbers == nil {
				numbers = []string{"–"}
			}
			r.report(phrase.New("possible in %s: %s", r.shape().Name(c), strings.Join(numbers, " ")))
		}
		return err
	}
}
