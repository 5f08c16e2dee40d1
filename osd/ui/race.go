package ui

import (
	"slices"

	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/board"
	"tvsudoku/osd/view"
)

// racesOnTV reports whether a seat has a board on the TV that is not finished.
func (m *Machine) racesOnTV(seat *play.Seat) bool {
	return slices.Contains(m.host.Match.OnTV(), seat) && !seat.Playing().Match().Session().Finished
}

// visibleRacers returns the racers whose boards show. Beside a menu there is room for one, who plays on.
func (m *Machine) visibleRacers() []*play.Seat {
	seats := m.host.Match.OnTV()
	if len(seats) < play.BoardsOnTV || !m.menuIsOpen() {
		return seats
	}
	return slices.DeleteFunc(seats, func(s *play.Seat) bool { return s == m.host.Seat })[:1]
}

func (m *Machine) showRace(v *view.View) {
	var racers []board.Racer
	for _, seat := range m.visibleRacers() {
		racers = append(racers, board.Racer{Seat: seat, Screen: m.screenOf(seat)})
	}
	m.board.ShowRace(v, racers, m.menuIsOpen())
	for i, key := range m.board.Colours() {
		if key.Command != "" && !commandOf(key.Command).scope.inRace(true) {
			v.Keys[i] = ""
		}
	}
}
