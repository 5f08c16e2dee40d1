package walkthrough

import (
	"slices"

	"tvsudoku/engine/logic"
	"tvsudoku/osd/view"
	"tvsudoku/osd/view/layout"
)

// line shows one line of a branch: what it rests on, and what follows.
func (p picture) line(branch []logic.Inference, i int) {
	line := branch[i]
	p.trace(branch, i)
	if line.House != nil {
		p.houses(*line.House)
	}
	if line.Ground == logic.LastPlace {
		p.reveal(line.Digit.Set(), line.House.Cells...)
	}
	p.tint(0, line.Set)
	p.reveal(anyDigit, line.Set...)
	for _, premise := range line.From {
		p.fact(premise)
	}
	p.conclusion(line.Fact)
	if links := p.linksTo(line, false); len(links) <= mostLinks {
		p.Links = append(p.Links, links...)
	}
}

// summary shows where a branch begins and ends.
func (p picture) summary(branch []logic.Inference) {
	start, end := branch[0].Fact, branch[len(branch)-1].Fact
	p.fact(start)
	isTraced := p.trace(branch, len(branch))
	if !isTraced {
		p.Links = append(p.Links, view.Link{Link: p.link(start, end, logic.Forces), Quiet: true})
	}
	p.conclusion(end)
}

// trace shows the first lines of a branch faintly, unless it is too long or too forked for that.
func (p picture) trace(branch []logic.Inference, count int) (shown bool) {
	const mostForks = 2
	links := 0
	for _, line := range branch {
		links += len(line.From)
	}
	if links > min(mostLinks, len(branch)+mostForks) {
		return false
	}
	for _, line := range branch[:count] {
		for _, premise := range line.From {
			p.markFact(premise)
		}
		p.markFact(line.Fact)
		p.Links = append(p.Links, p.linksTo(line, true)...)
	}
	return true
}

// markSupposed marks the supposed candidates that have no other role on the page. They stay dim.
func (p picture) markSupposed(supposed []logic.Fact) {
	for _, f := range supposed {
		if !p.Cells[f.Cells[0]].InRoles().Has(f.Digit) {
			p.markFact(f)
		}
	}
}

func (p picture) conclusion(f logic.Fact) {
	p.fact(f)
	p.Label(f.Cells...)
	if len(f.Cells) == 1 {
		p.frame(f.Cells)
	}
}

// fact shows a fact among the other candidates of its cells. Several cells get a common frame.
func (p picture) fact(f logic.Fact) {
	p.reveal(anyDigit, f.Cells...)
	p.markFact(f)
	if len(f.Cells) > 1 {
		p.frameAsOne(f.Cells)
	}
}

func (p picture) markFact(f logic.Fact) {
	role := view.FalseRole
	if f.Holds {
		role = view.PlacedRole
	}
	for _, c := range candidatesIn(f) {
		p.mark(role, c)
	}
}

// linksTo returns the links from a line's premises. An exclusion is a weak link.
func (p picture) linksTo(line logic.Inference, quiet bool) (links []view.Link) {
	for _, premise := range line.From {
		kind := logic.Forces
		switch {
		case line.Ground == logic.Excluded:
			kind = logic.Weak
		case len(line.From) == 1 && line.Lemma == nil:
			kind = logic.Strong
		}
		links = append(links, view.Link{Link: p.link(premise, line.Fact, kind), Quiet: quiet})
	}
	return links
}

// link joins two facts where they are nearest.
func (p picture) link(from, to logic.Fact, kind logic.LinkKind) logic.Link {
	var all []logic.Link
	for _, start := range candidatesIn(from) {
		for _, end := range candidatesIn(to) {
			all = append(all, logic.Link{From: start, To: end, Kind: kind})
		}
	}
	length := func(l logic.Link) int {
		way := layout.PlaceOf(p.Shape, l.To.Cell).Sub(layout.PlaceOf(p.Shape, l.From.Cell))
		return way.X*way.X + way.Y*way.Y
	}
	return slices.MinFunc(all, func(a, b logic.Link) int { return length(a) - length(b) })
}

func candidatesIn(f logic.Fact) (all []logic.Candidate) {
	for _, c := range f.Cells {
		all = append(all, logic.Candidate{Cell: c, Digit: f.Digit})
	}
	return all
}
