package logic

import (
	"cmp"

	"tvsudoku/engine"
	"tvsudoku/engine/houseset"
)

// outsideTemplates returns the places of a digit that are in no template, which is a way to put it in every
// house that lacks it. They are all that any reasoning about that digit alone can strike out.
func (b *board) outsideTemplates(d engine.Digit) cellSet {
	if b.memory.templates == nil {
		b.memory.templates = make([]templateResult, b.size)
	}
	known := &b.memory.templates[d-1]
	if known.places != b.where[d] {
		*known = templateResult{b.where[d], b.searchTemplates(d)}
	}
	return known.outside
}

// A templateResult is kept while a digit's places stay, since several techniques ask for it.
type templateResult struct{ places, outside cellSet }

func (b *board) searchTemplates(d engine.Digit) cellSet {
	search := templateSearch{geometry: b.geometry, unused: b.where[d]}
	var lacking houseset.Set
	for c := range b.where[d].all() {
		lacking = lacking.Or(b.houseBits[c])
	}
	for c := range b.where[d].all() {
		if search.unused.has(c) {
			search.take(c, b.where[d], lacking)
		}
	}
	return search.unused
}

// A templateSearch has the places of a digit that are in none of the templates found so far.
type templateSearch struct {
	*geometry
	unused cellSet
}

// take reports whether some houses can all get the digit, in one cell and in others that are free.
func (s *templateSearch) take(c engine.Cell, free cellSet, lacking houseset.Set) (completed bool) {
	free, lacking = free.minus(s.peers[c]), lacking.Xor(s.houseBits[c])
	completed = lacking.Empty()
	for places := s.scarcePlaces(free, lacking); !completed && !places.empty(); {
		next := cmp.Or(places.and(s.unused), places).first() // so that a few templates use all places
		completed = s.take(next, free, lacking)
		places = places.minus(only(next))
	}
	if completed {
		s.unused = s.unused.minus(only(c))
	}
	return completed
}

// scarcePlaces returns the free cells of a house that has the fewest, or only one.
func (s *templateSearch) scarcePlaces(free cellSet, houses houseset.Set) (scarcest cellSet) {
	for fewest := setLimit; fewest > 1 && !houses.Empty(); {
		var h int
		h, houses = houses.First()
		if places := s.houses[h].set.and(free); places.len() < fewest {
			scarcest, fewest = places, places.len()
		}
	}
	return scarcest
}

// templates finds the places that no template has, and those that every one has.
func templates(b *board, d engine.Digit) {
	lost := b.outsideTemplates(d)
	if lost.empty() {
		return
	}
	left := b.where[d].minus(lost)
	s := Step{Technique: Template, Rating: templateRating, Digits: d.Set(), Keys: b.candidates(left, d.Set())}
	for _, h := range b.houses {
		if h.set.and(left).len() == 1 && !h.set.and(lost).empty() {
			placing := s
			placing.Place = b.candidates(h.set.and(left), s.Digits)
			b.found(placing)
		}
	}
	s.Remove = b.candidates(lost, s.Digits)
	b.found(s)
}
