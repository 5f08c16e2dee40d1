package play

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
	"tvsudoku/osd/locale"
	"tvsudoku/setup/store"
)

var errTooManyNames = phrase.New("this game has no room for another name")

// namesPerSeat keeps one seat from using up the game's room for people.
const namesPerSeat = 8

// Person returns who has the seat.
func (s *Seat) Person() store.Person {
	if !s.match.Joint() {
		return s.match.Owner()
	}
	return s.match.session.People[s.author]
}

// Name returns the person's name, as the screen shows it.
func (s *Seat) Name() string { return nameOf(s.Person()) }

func nameOf(p store.Person) string { return locale.Excerpt(locale.PersonName(p)) }

// hasRoomFor reports whether the seat may change to a person without passing a limit on the game's people.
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

// NextPerson returns the first of some players who is not in, or else a guest.
func (m *Match) NextPerson(players []store.Player) store.Person {
	for _, p := range players {
		if !m.IsTaken(p.Person()) {
			return p.Person()
		}
	}
	return m.NewGuest()
}

// enrol gives a seat to a person, with the author's number that they had before, or else with a free one.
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

// freeAuthor returns the number of someone who has left without a step in the history, or else the next one.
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
	const seated = engine.HistoryLimit + 1 // outweighs all who have left
	var claims [store.SeatLimit]int
	for i, other := range m.session.People {
		switch {
		case other.Is(p):
		case !other.Left:
			claims[other.Colour] += seated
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
