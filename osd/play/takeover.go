package play

import (
	"slices"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/store"
)

// ErrNeedsConsent refuses a phone the board of a racer who is away.
var ErrNeedsConsent = phrase.New("that board needs OK on the remote of the TV")

var errOwnBoard = phrase.New("in a race, everyone keeps their own board")

// Become gives a seat to another person. The moves so far stay the last person's, unless a guest only takes a new
// name. If the person already has a seat that waits for a device, the device moves there and this seat is removed.
// It returns ErrNeedsConsent if a phone would get the private board of a racer.
func (s *Seat) Become(p store.Person) error { return s.become(p, false) }

// TakeOver is Become after someone at the TV has agreed.
func (s *Seat) TakeOver(p store.Person) error { return s.become(p, true) }

func (s *Seat) become(p store.Person, agreed bool) error {
	m := s.match
	other := m.SeatOfPerson(p)
	switch {
	case !m.Has(s) || other == s:
		return nil
	case other != nil && !other.Waiting():
		return m.checkFree(p)
	case !s.hasRoomFor(p):
		return errTooManyNames
	}
	if err := s.checkLane(p, agreed); err != nil {
		return err
	}
	if s.mayCorrectName() {
		return s.correctName(p)
	}
	s.passLane(p)
	if other != nil {
		other.whileWaiting = new(other.Person())
		s.SwapDevices(other)
		m.RemoveSeat(s)
		return nil
	}
	former := s.Person()
	p.Device, p.Turn = former.Device, former.Turn
	former.Device, former.Left = "", true
	if former.Guest && p.Guest && !slices.ContainsFunc(m.session.People, p.Is) {
		former.Name = p.Name
	}
	m.setPerson(s.author, former)
	s.enrol(p)
	return nil
}

// isPrivate reports whether a lane, which may be nil, has more than the race's puzzle: moves or a head start.
func (m *Match) isPrivate(l *lane) bool {
	return l != nil && (l.Begun() || l.Game.Puzzle().GivensCount() > m.Board().Puzzle().GivensCount())
}

// checkLane says why a seat may not take over the board of a racer who is away.
// A seat with a private board never may, so that nobody can look at a rival's board and then return to their own.
func (s *Seat) checkLane(to store.Person, agreed bool) error {
	m := s.match
	switch theirs := m.laneOf(to); {
	case theirs == nil:
	case m.isPrivate(m.laneOf(s.Person())), theirs.Begun() && !theirs.Shuffled && s.hasRemote():
		return errOwnBoard
	case m.isPrivate(theirs) && s.hasPhone() && !agreed:
		return ErrNeedsConsent
	}
	return nil
}

// passLane settles the lanes before a seat changes its person: one who has no lane gets the seat's.
func (s *Seat) passLane(to store.Person) {
	m := s.match
	switch own, theirs := m.laneOf(s.Person()), m.laneOf(to); {
	case theirs == nil && own != nil:
		to.Left = false
		own.People = []store.Person{to}
	case m.isPrivate(theirs):
		theirs.withheld = theirs.Place > 0
		m.hub.Notify(backInRaceText.Say(s.Name(), nameOf(to)))
	}
}

// mayCorrectName reports whether a phone took this waiting seat by its name, perhaps by mistake, and has no move to lose.
func (s *Seat) mayCorrectName() bool {
	m := s.match
	return s.whileWaiting != nil && m.Racing() && s.hasPhone() && !m.isPrivate(m.laneOf(s.Person()))
}

// correctName has the seat wait for its former device again, and moves the phone to another person's seat.
func (s *Seat) correctName(to store.Person) (err error) {
	m := s.match
	next := m.SeatOfPerson(to)
	if next != nil {
		next.whileWaiting = new(next.Person())
	} else if next, err = m.AddSeat(to); err != nil {
		return err
	}
	if m.laneOf(to) != nil {
		s.passLane(to)
	}
	next.Connect(s.Person().Device)
	s.setDevice(s.whileWaiting.Device, s.whileWaiting.Turn)
	s.connected, s.whileWaiting = false, nil
	return nil
}

// noteLanes remembers which board each phone has, before a race is put aside.
func (m *Match) noteLanes() {
	for _, seat := range m.seats {
		if m.Racing() && seat.hasPhone() && seat.Playing() != nil {
			seat.lastLane = m.laneOf(seat.Person()).ID()
		}
	}
}

// guardLanes must follow the opening of a race. In a resumed one it disconnects each phone that has a racer's name
// but did not play that board, so that the phone has to ask for it.
func (m *Match) guardLanes() {
	if !slices.ContainsFunc(m.lanes, func(l *lane) bool { return l.Begun() }) {
		return
	}
	for _, seat := range m.seats {
		if l := m.laneOf(seat.Person()); seat.hasPhone() && m.isPrivate(l) && seat.lastLane != l.ID() {
			seat.connected = false
		}
	}
}
