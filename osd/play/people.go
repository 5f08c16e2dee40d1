package play

import (
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
	"tvsudoku/osd/locale"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// ErrFull refuses one more seat.
var ErrFull = phrase.New("there is room for %d players", store.SeatLimit)

var errTooManyNames = phrase.New("this game has no room for another name")

// namesPerSeat keeps one seat from using up the game's room for people.
const namesPerSeat = 8

// Joint reports whether people play together now. A game that they have ended keeps its Session.People.
func (m *Match) Joint() bool {
	return m.Started() && slices.ContainsFunc(m.session.People, func(p store.Person) bool { return !p.Left })
}

// Seats returns who is in, in the order of joining. Alone there is one seat.
func (m *Match) Seats() []*Seat { return slices.Clone(m.seats) }

// Has reports whether a seat is one of a joint game's, and has not been left.
func (m *Match) Has(s *Seat) bool { return m.Joint() && slices.Contains(m.seats, s) }

// Person returns who has the seat.
func (s *Seat) Person() store.Person {
	if !s.match.Joint() {
		return s.match.Owner()
	}
	return s.match.session.People[s.author]
}

// Name returns the person's name, as the screen shows it.
func (s *Seat) Name() string { return nameOf(s.Person()) }

func nameOf(p store.Person) string {
	return locale.Excerpt(locale.PlayerName(store.Player{ID: p.Player, Name: p.Name}))
}

// Gather makes the game a joint one, with the owner in its first seat.
func (m *Match) Gather() {
	if !m.Joint() {
		m.seats[0].enrol(m.Owner())
	}
}

// Disband ends a joint game, and the owner plays on alone. It keeps its people if another has made a move.
// A race is shelved.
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
	var party []store.Person
	for _, player := range players {
		p := player.Person()
		if i := slices.IndexFunc(before, p.Is); i >= 0 {
			p.Device, p.Turn = before[i].Device, before[i].Turn
		}
		party = append(party, p)
	}
	m.vacateAll()
	m.reseat(party)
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

// Become says who a seat's person is from now on. The moves so far stay the last person's, unless a guest
// only takes a new name. If the person's own seat waits for a device, this one gives way to it.
// It returns ErrNeedsConsent for a racer's board that is not for every phone to see.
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
	if s.isOnLoan() {
		return s.giveBack(p)
	}
	s.passLane(p)
	if other != nil {
		other.lentBy = new(other.Person())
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

// hasRoomFor reports whether the game can remember the seat's person and the next.
func (s *Seat) hasRoomFor(p store.Person) bool {
	m := s.match
	keepsPlace := s.Person().Guest && p.Guest || !m.Board().HasStepsBy(s.author)
	return keepsPlace || !m.needsPlace(p) || s.added < namesPerSeat && len(m.session.People) < store.PeopleLimit
}

// needsPlace reports whether a person would lengthen the game's list of people.
func (m *Match) needsPlace(p store.Person) bool {
	return !slices.ContainsFunc(m.session.People, p.Is) && m.freeAuthor() == len(m.session.People)
}

// NewGuest returns a guest with a name that nobody in this game has.
func (m *Match) NewGuest() store.Person {
	for n := 1; ; n++ {
		guest := store.Person{Guest: true, Name: guestText.Say(n)}
		if !slices.ContainsFunc(m.session.People, guest.Is) && m.laneOf(guest) == nil {
			return guest
		}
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

// NextPerson returns the first of some players who is not in, or else a guest.
func (m *Match) NextPerson(players []store.Player) store.Person {
	for _, p := range players {
		if !m.IsTaken(p.Person()) {
			return p.Person()
		}
	}
	return m.NewGuest()
}

// enrol makes a seat the person's, as the author that they were before, or else as one without steps.
// It may pass store.PeopleLimit, since the owner and those who open the game cannot be refused.
func (s *Seat) enrol(p store.Person) {
	m := s.match
	i := slices.IndexFunc(m.session.People, p.Is)
	if i < 0 {
		i = m.freeAuthor()
	}
	if i == len(m.session.People) {
		s.added++
	}
	s.author, p.Left = engine.Author(i), false
	p.Colour = m.colourFor(p)
	m.setPerson(s.author, p)
}

// freeAuthor prefers the place of someone who has left without a move.
func (m *Match) freeAuthor() int {
	for i, p := range m.session.People {
		if p.Left && !m.Board().HasStepsBy(engine.Author(i)) {
			return i
		}
	}
	return len(m.session.People)
}

// colourFor returns a person's own colour unless another has it, and else the first that is free.
// The colours of those who have left are taken last.
func (m *Match) colourFor(p store.Person) store.Colour {
	var claims [store.SeatLimit]int
	for i, other := range m.session.People {
		switch {
		case other.Is(p):
		case !other.Left:
			claims[other.Colour] += math.MaxUint8
		case m.Board().HasStepsBy(engine.Author(i)):
			claims[other.Colour]++
		}
	}
	fewest := slices.Min(claims[:])
	if p.Colour < store.SeatLimit && claims[p.Colour] == fewest {
		return p.Colour
	}
	return store.Colour(slices.Index(claims[:], fewest))
}

func (s *Seat) vacate() {
	p := s.match.session.People[s.author]
	p.Left = true
	s.match.setPerson(s.author, p)
}

// setPerson copies the list, since a job may be saving it.
func (m *Match) setPerson(a engine.Author, p store.Person) {
	people := m.session.People
	m.session.People = slices.Concat(people[:a], []store.Person{p}, people[min(int(a)+1, len(people)):])
	m.Autosave.gameChanged()
}

// leaveToOwner keeps one seat, for a game in which nobody is seated.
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

// party returns the people who are in, by seat. It is empty for a game played alone.
func (m *Match) party() (people []store.Person) {
	if !m.Joint() {
		return nil
	}
	for _, seat := range m.seats {
		people = append(people, seat.Person())
	}
	return people
}

// reseat takes the last game's party into a game that has just begun. Those who were in that game join them.
func (m *Match) reseat(party []store.Person) {
	s := m.session
	saved := slices.DeleteFunc(slices.Clone(s.People), func(p store.Person) bool { return p.Left })
	s.People = slices.Clone(s.People)
	if len(s.People) == 0 && m.Board().HasStepsBy(0) {
		s.People = []store.Person{m.Owner()}
	}
	for i := range s.People {
		s.People[i].Left = true
	}
	if len(party) == 0 && len(saved) <= 1 && s.Race == nil {
		m.leaveToOwner()
		return
	}
	for _, p := range saved {
		if len(party) < store.SeatLimit && !slices.ContainsFunc(party, p.Is) {
			party = append(party, p)
		}
	}
	for i, p := range party {
		if i == len(m.seats) {
			m.seats = append(m.seats, &Seat{match: m})
		}
		m.seats[i].enrol(p)
	}
}
