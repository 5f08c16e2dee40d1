package fpuzzles

import (
	"fmt"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
)

// A clue is the rules and the look of some items.
type clue struct {
	rules    []engine.Rule
	drawings []engine.Drawing
}

func (r *reader) takeItems(key listKey, items []item) {
	var clues []clue
	for _, i := range items {
		c, err := r.clueOfItem(key, i)
		r.fault(key.name, err)
		r.hasDots = r.hasDots || slices.ContainsFunc(c.rules, isDot)
		clues = append(clues, c)
	}
	all := joinClues(clues)
	switch {
	case key.name == "clone" && len(all.rules) <= r.Shape.Area():
		clues = []clue{{joinClones(all.rules), all.drawings}}
	case key.name == "extraregion" && r.areWindows(all.rules):
		clues = []clue{{[]engine.Rule{{Kind: rules.Windoku}}, all.drawings}}
	}
	for _, c := range clues {
		r.fault(key.name, r.board.AddClue(c.rules, c.drawings...))
	}
}

// clueOfItem returns an item's rules and drawings. With prose, which may describe the look, it keeps SudokuPad's.
func (r *reader) clueOfItem(key listKey, i item) (clue, error) {
	if count := len(i.places()); count > engine.MaxArea {
		return clue{drawings: looks[key.name].draw(i)}, phrase.New("found %d cells, the limit is %d", count, engine.MaxArea)
	}
	list, err := key.read(r.grid, i)
	if err != nil {
		list = nil
	}
	look := looks[key.name]
	drawings, isDrawn := look.draw(i), r.hasProse && look.differs(key.name, i)
	if copies := r.copies[i.site()]; look.kind == scripted && copies != nil {
		drawings, isDrawn = nil, true
		for _, c := range copies {
			drawings = append(drawings, c.drawings()...)
		}
		delete(r.copies, i.site())
	}
	for n, rule := range list {
		list[n].Drawn = isDrawn || key.name == "extraregion" && rule.Kind == rules.Cage && r.hasProse
	}
	return clue{list, drawings}, err
}

func joinClues(clues []clue) (all clue) {
	for _, c := range clues {
		all.rules = append(all.rules, c.rules...)
		all.drawings = append(all.drawings, c.drawings...)
	}
	return all
}

func isDot(r engine.Rule) bool { return slices.Contains(rules.Dots, r.Kind) }

// areWindows reports whether some extra regions are just those of a windoku.
func (g grid) areWindows(regions []engine.Rule) bool {
	var found, windows []string
	for _, r := range regions {
		found = append(found, fmt.Sprint(slices.Sorted(slices.Values(r.Cells))))
	}
	for _, window := range rules.Windoku.Groups(g.Shape) {
		windows = append(windows, fmt.Sprint(window))
	}
	slices.Sort(found)
	slices.Sort(windows)
	return found != nil && slices.Equal(found, windows)
}
