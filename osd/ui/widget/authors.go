package widget

import (
	"slices"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// AuthoredBoard is BoardOf with, in a joint game, the badge of whoever placed each number.
func AuthoredBoard(s store.Session, settings setup.Settings) view.Board {
	board, badges := BoardOf(s.Game, settings), badgesOf(s)
	for c := range board.Shape.Cells() {
		if author, placed := s.Game.PlacedBy(c); placed {
			board.Cells[c].Author = badges[author]
		}
	}
	return board
}

// Shares returns a line for each person of a joint game, with how many of its numbers they have placed.
func Shares(s store.Session) (lines []view.Line) {
	counts := map[engine.Author]int{}
	for c := range s.Game.Puzzle().Shape().Cells() {
		if author, placed := s.Game.PlacedBy(c); placed {
			counts[author]++
		}
	}
	badges, authors := badgesOf(s), s.Participants()
	if len(authors) > store.SeatLimit { // people have come and gone, and a panel has no room for all
		slices.SortStableFunc(authors, func(a, b engine.Author) int { return counts[b] - counts[a] })
		authors = authors[:store.SeatLimit]
	}
	for _, a := range authors {
		lines = append(lines, view.Line{Badge: badges[a], Text: locale.PersonName(s.People[a]), Value: strconv.Itoa(counts[a])})
	}
	return lines
}

// badgesOf adds its person's place to an initial that an earlier one has too.
func badgesOf(s store.Session) map[engine.Author]view.Badge {
	badges, taken := map[engine.Author]view.Badge{}, map[string]bool{}
	for place, a := range s.Participants() {
		badge := view.Badge{Colour: s.People[a].Colour, Initial: view.Initial(locale.PersonName(s.People[a]))}
		if taken[badge.Initial] {
			badge.Initial += strconv.Itoa(place + 1)
		}
		badges[a], taken[badge.Initial] = badge, true
	}
	return badges
}
