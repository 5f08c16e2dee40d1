package walkthrough

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/view"
)

// mostLinks is how many links a picture can show legibly.
const mostLinks = 20

// outline shows where a step lies, and nothing of what it finds.
func (p picture) outline(s logic.Step) {
	cells := slices.Clone(s.Cells)
	for _, c := range keysOf(s) {
		cells = append(cells, c.Cell)
	}
	p.light(cells...)
	p.houses(s.Houses...)
	if len(s.Houses) == 0 {
		p.frame(slices.Compact(slices.Sorted(slices.Values(cells))))
		p.Label(cells...)
	}
}

func (p picture) houses(houses ...engine.House) {
	for _, h := range houses {
		p.frame(h.Cells)
		p.nameHouse(h)
	}
}

// keysOf returns a step's key candidates, or its suppositions if it has none or too many to show.
func keysOf(s logic.Step) (keys []logic.Candidate) {
	if len(s.Proof) == 0 || len(s.Keys) > 0 && len(s.Links) <= mostLinks {
		return s.Keys
	}
	for _, branch := range s.Proof {
		keys = append(keys, candidatesIn(branch[0].Fact)...)
	}
	return keys
}

// pattern shows all that a step rests on, which for a lemma includes some facts.
func (p picture) pattern(s logic.Step, given []logic.Fact) {
	p.houses(s.Houses...)
	if len(s.Houses) == 0 {
		p.Label(s.Cells...)
	}
	isUnmarked := s.Digits == 0 && len(keysOf(s)) == 0
	if len(s.Houses) == 0 && (len(s.Rules) > 0 || isUnmarked) {
		p.frame(s.Cells)
	}
	for _, h := range slices.Concat(s.Houses, s.Covers) {
		p.reveal(s.Digits, h.Cells...)
		p.nameHouse(h)
	}
	for _, rule := range s.Rules {
		p.light(rule.Cells...)
	}
	p.reveal(anyDigit, s.Cells...)
	p.groups(s)
	if s.Broken != nil {
		p.reveal(anyDigit, s.Broken.Cell)
	}
	for _, c := range s.Cells {
		p.Cells[c].Roles[view.KeyRole] = p.Cells[c].Notes & s.Digits
	}
	p.key(keysOf(s)...)
	if len(s.Links) <= mostLinks {
		p.chain(s)
	}
	if len(s.Proof) == 0 {
		p.exclusions(s)
	}
	for _, f := range given {
		p.fact(f)
	}
}

func (p picture) key(keys ...logic.Candidate) {
	for _, c := range keys {
		p.reveal(anyDigit, c.Cell)
		p.mark(view.KeyRole, c)
	}
}

// chain draws a step's links, and frames the cells that count as one end.
func (p picture) chain(s logic.Step) {
	for _, l := range s.Links {
		p.Links = append(p.Links, view.Link{Link: l})
	}
	for _, line := range slices.Concat(s.Proof...) {
		if len(line.Cells) == 1 {
			continue
		}
		p.key(candidatesIn(line.Fact)...)
		if len(s.Groups) == 0 {
			p.frameAsOne(line.Cells)
		}
	}
}

// groups frames a step's groups if they are ends of links, and tints them if they are sets.
func (p picture) groups(s logic.Step) {
	for i, group := range s.Groups {
		p.reveal(anyDigit, group...)
		switch {
		case len(s.Groups) != 2*len(s.Houses) || len(s.Links) == 0:
			p.tint(i, group)
		case len(group) > 1:
			p.frameAsOne(group)
		}
	}
}

// exclusions shows why a placed number has no alternative: the numbers around it, and what earlier steps have struck
// out.
func (p picture) exclusions(s logic.Step) {
	for _, placed := range s.Place {
		for c := range p.Shape.Cells() {
			if p.Cells[c].Digit == placed.Digit && len(s.Houses) > 0 {
				p.light(c)
			}
		}
		if len(s.Houses) == 0 && len(s.Cells) == 1 {
			p.light(slices.Collect(p.Shape.Peers(placed.Cell))...)
			p.struckEarlier(anyDigit, placed.Cell)
		}
		for _, h := range s.Houses {
			p.struckEarlier(placed.Digit.Set(), h.Cells...)
		}
	}
}

func (p picture) struckEarlier(digits engine.DigitSet, cells ...engine.Cell) {
	for _, c := range cells {
		if p.Cells[c].Digit != engine.Empty {
			continue
		}
		for d := range (digits & p.game.Possible(c) &^ candidatesOf(p.game, c)).All() {
			p.mark(view.FalseRole, logic.Candidate{Cell: c, Digit: d})
		}
	}
}

// result shows what a step places and strikes out.
func (p picture) result(s logic.Step) {
	for _, c := range s.Remove {
		p.reveal(anyDigit, c.Cell)
		p.mark(view.StruckRole, c)
	}
	for _, c := range s.Place {
		p.light(c.Cell)
		p.mark(view.PlacedRole, c)
		p.Label(c.Cell)
	}
	if len(s.Houses) == 0 && len(s.Remove) > 0 {
		p.Labels = &view.Labels{}
		for _, c := range s.Remove {
			p.Label(c.Cell)
		}
	}
}
