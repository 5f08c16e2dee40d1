package play

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
	"tvsudoku/setup/store"
)

// ErrFull refuses one more seat.
var ErrFull = phrase.New("there is room for %d players", store.SeatLimit)

// Joint reports whether people play together now. Session.People may outlast that, with all of them marked as Left.
func (m *Match) Joint() bool {
	return m.Started() && slices.ContainsFunc(m.session.People, func(p store.Person) bool { return !p.Left })
}

// Seats returns who is in, in the order of joining. Alone there is one seat.
func (m *Match) Seats() []*Seat { return slices.Clone(m.seats) }

// Has reports whether a seat is one of a joint game's, and has not been left.
func (m *Match) Has(s *Seat) bool { return m.Joint() && slices.Contains(m.seats, s) }

// Gather makes the game a joint one, with the owner in its first seat.
func (m *Match) Gather() {
	if !m.Joint() {
		m.seats[0].enrol(m.Owner())
	}
}

// Disband ends a joint game, and the owner plays on alone. A race is shelved.
func (m *Match) Disband() {
	m.shelveRace()
	m.vacateAll()
}

func (m *Match) vacateAll() {
	if !m.Joint() {
		return
	}
	for _, seat := range m.seats {
		seat.vacate()
	}
	m.leaveToOwner()
}

// AddSeat lets one more person play, in a game that is then a joint one. The seat waits for a device.
func (m *Match) AddSeat(p store.Person) (*Seat, error) {
	m.Gather()
	if len(m.seats) >= store.SeatLimit {
		return nil, ErrFull
	}
	if m.needsPlace(p) && len(m.session.People) >= store.PeopleLimit {
		return nil, errTooManyNames
	}
	if err := m.checkFree(p); err != nil {
		return nil, err
	}
	s := &Seat{match: m}
	s.enrol(p)
	s.begin()
	m.seats = append(m.seats, s)
	return s, nil
}

// SeatOnly makes the game a joint one of just these players, in this order. Their seats wait for devices.
func (m *Match) SeatOnly(players []store.Player) {
	before := m.session.People
	var people []store.Person
	for _, player := range players {
		p := player.Person()
		if i := slices.IndexFunc(before, p.Is); i >= 0 {
			p.Device, p.Turn = before[i].Device, before[i].Turn
		}
		people = append(people, p)
	}
	m.vacateAll()
	m.reseat(people)
	for _, seat := range m.seats {
		seat.begin()
	}
}

// RemoveSeat lets a person leave. Their moves stay, and are theirs again if they come back.
func (m *Match) RemoveSeat(s *Seat) {
	switch {
	case !m.Has(s):
	case len(m.seats) == 1:
		m.Disband()
	default:
		s.vacate()
		m.seats = slices.DeleteFunc(m.seats, func(other *Seat) bool { return other == s })
	}
}

// SeatOfPerson returns a person's seat, or nil.
func (m *Match) SeatOfPerson(p store.Person) *Seat {
	return m.findSeat(func(s *Seat) bool { return s.Person().Is(p) })
}

// IsTaken reports whether a person has a seat, or a board in the race.
func (m *Match) IsTaken(p store.Person) bool { return m.SeatOfPerson(p) != nil || m.laneOf(p) != nil }

func (m *Match) findSeat(fits func(*Seat) bool) *Seat {
	if i := slices.IndexFunc(m.seats, fits); i >= 0 {
		return m.seats[i]
	}
	return nil
}

func (m *Match) checkFree(p store.Person) error {
	if m.SeatOfPerson(p) != nil {
		return phrase.New("%s is in already", nameOf(p))
	}
	return nil
}

// leaveToOwner keeps one seat, for the owner. The game forgets its people unless another of them has made a move.
func (m *Match) leaveToOwner() {
	m.seats = m.seats[:1]
	seat := m.seats[0]
	seat.author, seat.connected = 0, false
	isShared := false
	for i, p := range m.session.People {
		isShared = isShared || m.Board().HasStepsBy(engine.Author(i)) && (i > 0 || !p.Is(m.Owner()))
	}
	if !isShared {
		m.session.People = nil
		return
	}
	seat.enrol(m.Owner())
	seat.vacate()
}

// seatedPeople returns each seat's person. It is empty for a game played alone.
func (m *Match) seatedPeople() (people []store.Person) {
	if !m.Joint() {
		return nil
	}
	for _, seat := range m.seats {
		people = append(people, seat.Person())
	}
	return people
}

// reseat seats some people in a game that has just begun, and then those who had seats when it was saved.
func (m *Match) reseat(people []store.Person) {
	s := m.session
	saved := slices.DeleteFunc(slices.Clone(s.People), func(p store.Person) bool { return p.Left })
	s.People = slices.Clone(s.People)
	if len(s.People) == 0 && m.Board().HasStepsBy(0) {
		s.People = []store.Person{m.Owner()}
	}
	for i := range s.People {
		s.People[i].Left = true
	}
	if len(people) == 0 && len(saved) <= 1 && s.Race == nil {
		m.leaveToOwner()
		return
	}
	for _, p := range saved {
		if len(people) < store.SeatLimit && !slices.ContainsFunc(people, p.Is) {
			people = append(people, p)
		}
	}
	for i, p := range people {
		if i == len(m.seats) {
			m.seats = append(m.seats, &Seat{match: m})
		}
		m.seats[i].enrol(p)
	}
}
