package play

import (
	"cmp"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// Waiting reports whether a seat of a joint game has no device yet, as after a restart.
func (s *Seat) Waiting() bool { return !s.connected }

// SeatOf returns the seat that a device plays for now, or nil. Alone, every device plays for the one seat.
func (m *Match) SeatOf(device remote.Sender) *Seat {
	if !m.Joint() {
		return m.seats[0]
	}
	seats := m.seatsOn(device)
	if len(seats) == 0 {
		return nil
	}
	return slices.MaxFunc(seats, func(a, b *Seat) int { return cmp.Compare(a.Person().Turn, b.Person().Turn) })
}

func (m *Match) seatsOn(device remote.Sender) []*Seat {
	return slices.DeleteFunc(m.Seats(), func(s *Seat) bool { return s.Waiting() || s.Person().Device != device })
}

// Join gives a device a seat in a joint game: one that waits for it, or else a new one for the next of some players.
func (m *Match) Join(device remote.Sender, players []store.Player) (*Seat, error) {
	if seat := m.SeatOf(device); seat != nil {
		return seat, nil
	}
	if seat := m.waitingFor(device); seat != nil {
		seat.Reclaim(device)
		return seat, nil
	}
	if device.IsPhone() && len(m.seats) == store.SeatLimit { // its person can still be chosen by name
		m.RemoveSeat(m.findSeat((*Seat).Waiting))
	}
	seat, err := m.AddSeat(m.newcomer(device, players))
	if err == nil {
		seat.Connect(device)
	}
	return seat, err
}

// waitingFor returns the seat that a remote had, or else any that waits for a remote. None waits for a phone:
// phones are numbered anew at each start of the server, so their holders have to choose their names.
func (m *Match) waitingFor(device remote.Sender) *Seat {
	if device.IsPhone() {
		return nil
	}
	seat := m.findSeat(func(s *Seat) bool { return s.Waiting() && s.Person().Device == device })
	if _, namesASeat := device.Seat(); seat == nil && !namesASeat {
		seat = m.findSeat(func(s *Seat) bool { return s.Waiting() && !s.Person().Device.IsPhone() })
	}
	return seat
}

// Reclaim connects a waiting seat, and those that took turns with it.
func (s *Seat) Reclaim(device remote.Sender) {
	former := s.Person().Device
	for _, other := range s.match.seats {
		if other == s || other.Waiting() && former != "" && other.Person().Device == former {
			other.connected = true
			other.setDevice(device, other.Person().Turn)
		}
	}
}

// Connect has a device play for a seat. Seats with the same device take turns.
func (s *Seat) Connect(device remote.Sender) {
	s.connected = true
	s.setDevice(device, 0)
}

// Unseat removes a device's seats. One with a private board in a race stays, and waits.
func (m *Match) Unseat(device remote.Sender) {
	for _, seat := range m.seatsOn(device) {
		if m.isPrivate(m.laneOf(seat.Person())) {
			seat.connected = false
		} else {
			m.RemoveSeat(seat)
		}
	}
}

// SwapDevices lets two people who have each other's seats change places.
func (s *Seat) SwapDevices(other *Seat) {
	own, theirs := s.Person(), other.Person()
	s.setDevice(theirs.Device, theirs.Turn)
	other.setDevice(own.Device, own.Turn)
	s.connected, other.connected = other.connected, s.connected
}

func (s *Seat) setDevice(device remote.Sender, turn int) {
	p := s.Person()
	p.Device, p.Turn = device, turn
	s.match.setPerson(s.author, p)
}

// TakesTurns reports whether the seat shares its device.
func (s *Seat) TakesTurns() bool { return s.connected && s.Sharers() > 1 }

// Sharers counts the seats that have this one's device.
func (s *Seat) Sharers() int { return len(s.match.seatsOn(s.Person().Device)) }

// HasTurn reports whether the seat's device plays for it now.
func (s *Seat) HasTurn() bool { return s.match.SeatOf(s.Person().Device) == s }

// PassTurn hands the seat's device on to the next who shares it.
func (s *Seat) PassTurn() {
	if s.TakesTurns() && s.HasTurn() {
		seats := s.match.seatsOn(s.Person().Device)
		seats[(slices.Index(seats, s)+1)%len(seats)].takeTurn()
	}
}

func (s *Seat) takeTurn() {
	if device := s.Person().Device; s.TakesTurns() && !s.HasTurn() {
		s.setDevice(device, s.match.SeatOf(device).Person().Turn+1)
	}
}

// endTurn passes the turn on after a number.
func (s *Seat) endTurn(placed engine.Digit) {
	if placed != 1 || s.match.Shape().Size() <= 9 { // on a larger board, a 1 may be the start of 10 to 16
		s.PassTurn()
	}
}

// newcomer returns who a device joins as: the one who left with it, or else the next person.
func (m *Match) newcomer(device remote.Sender, players []store.Player) store.Person {
	for _, p := range m.session.People {
		if p.Left && p.Device == device && device != "" && !device.IsPhone() {
			return p
		}
	}
	return m.NextPerson(players)
}
