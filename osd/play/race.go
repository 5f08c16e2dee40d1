package play

import (
	"cmp"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/setup/store"
)

// BoardsOnTV is how many remotes can race side by side.
const BoardsOnTV = 2

// A lane is one racer's own match. It never learns the solution, so it can show no mistake.
type lane struct {
	store.Lane // the match plays on its session
	match      *Match
	withheld   bool // it was finished when it was taken over, so no phone is sent it
}

// FitsTV reports whether remotes can race on a shape: it must be one that can be shuffled, and of which two fit.
func FitsTV(shape *engine.Shape) bool { return shape.Plain() && shape.Size() <= 9 }

// Racing reports whether the game is a race, which may be over. Its own board then takes no moves.
func (m *Match) Racing() bool { return m.Started() && m.session.Race != nil }

// IsLane reports whether the match is one racer's own.
func (m *Match) IsLane() bool { return m.isLane }

// takesMoves reports false for a race's own board, and for that of a racer who has finished.
func (m *Match) takesMoves() bool { return !m.Racing() && !(m.isLane && m.session.Finished) }

// Playing returns the seat through which a person sees a board and makes moves: this one, or in a race
// that of their own match. It is nil for one who only watches.
func (s *Seat) Playing() *Seat {
	if !s.match.Racing() {
		return s
	}
	l := s.match.laneOf(s.Person())
	if l == nil || l.Watches || l.withheld && s.hasPhone() || s.hasRemote() && !slices.Contains(s.match.OnTV(), s) {
		return nil
	}
	return l.match.seats[0]
}

func (s *Seat) hasRemote() bool { return s.connected && !s.Person().Device.IsPhone() }

func (s *Seat) hasPhone() bool { return s.connected && s.Person().Device.IsPhone() }

// OnTV returns the racers whose boards the TV shows. A board that a phone has begun is never among them.
func (m *Match) OnTV() []*Seat {
	seats := slices.DeleteFunc(m.Seats(), func(s *Seat) bool {
		l := m.laneOf(s.Person())
		return l == nil || !l.Shuffled || s.Person().Device.IsPhone()
	})
	return seats[:min(len(seats), BoardsOnTV)]
}

func (m *Match) laneOf(p store.Person) *lane {
	if i := slices.IndexFunc(m.lanes, func(l *lane) bool { return l.Person().Is(p) }); i >= 0 {
		return m.lanes[i]
	}
	return nil
}

func (m *Match) openLanes() {
	m.lanes = nil
	if !m.Racing() {
		return
	}
	for _, saved := range m.session.Race.Lanes {
		m.lanes = append(m.lanes, m.newLane(saved))
	}
}

func (m *Match) newLane(saved store.Lane) *lane {
	l := &lane{Lane: saved}
	l.Description = m.session.Description
	l.match = &Match{
		Autosave: m.Autosave, OnPlaced: func(engine.Cell) {}, Owner: m.Owner,
		hub: m.hub, settings: m.settings, session: &l.Session, isLane: true,
	}
	l.match.OnSolved = func(store.Session, engine.Cell) { m.finishLane(l) }
	seat := &Seat{match: l.match, connected: true}
	seat.begin()
	l.match.seats = []*Seat{seat}
	return l
}

func (m *Match) finishLane(l *lane) {
	last := slices.MaxFunc(m.lanes, func(a, b *lane) int { return cmp.Compare(a.Place, b.Place) })
	l.Place, l.Elapsed = last.Place+1, m.session.Elapsed
	m.hub.Notify(finishedText.Say(nameOf(l.Person()), locale.Clock(l.Elapsed)))
}

// race returns the race as it is now, or nil.
func (m *Match) race() *store.Race {
	if !m.Racing() {
		return nil
	}
	race := &store.Race{Seed: m.session.Race.Seed}
	for _, l := range m.lanes {
		saved := l.Lane
		saved.Session = l.match.Session()
		race.Lanes = append(race.Lanes, saved)
	}
	return race
}

// Deal must follow whatever changes the seats or a board of a race. It gives newcomers a board, and ends the race
// once all who are in have finished.
func (m *Match) Deal() {
	if !m.Racing() {
		return
	}
	m.lanes = slices.DeleteFunc(m.lanes, func(l *lane) bool { return !m.isPrivate(l) && m.SeatOfPerson(l.Person()) == nil })
	for _, seat := range m.seats {
		m.dealTo(seat)
	}
	standings := m.Standings()
	m.session.Finished = len(standings) > 0 && !slices.ContainsFunc(standings, func(s Standing) bool { return s.Place == 0 })
}

func (m *Match) dealTo(seat *Seat) {
	p := seat.Person()
	l := m.laneOf(p)
	if l == nil && (m.session.Finished || len(m.lanes) >= store.PeopleLimit) {
		return
	}
	if l == nil {
		l = m.newLane(store.NewLane(p, m.Board().Puzzle()))
		m.lanes = append(m.lanes, l)
	}
	if l.Person() != p {
		l.People = []store.Person{p}
	}
	wantsTV := seat.hasRemote() && seat.HasTurn() && !l.Watches && !l.Shuffled && !l.Begun()
	if !wantsTV || !FitsTV(m.Shape()) || len(m.OnTV()) == BoardsOnTV || m.session.Finished {
		return
	}
	m.session.Race = &store.Race{Seed: m.session.Race.Seed.Next()}
	puzzle, _ := l.Game.Puzzle().Shuffled(m.session.Race.Seed.Rand())
	shuffled := store.NewLane(p, puzzle)
	shuffled.Shuffled = true
	m.lanes[slices.Index(m.lanes, l)] = m.newLane(shuffled)
	m.Autosave.gameChanged()
}

// shelveRace moves a race to the shelf. Its puzzle stays open, but can set no best time.
func (m *Match) shelveRace() {
	if !m.Racing() {
		return
	}
	old := m.Session()
	m.tellShelf(func(sh Shelf) { sh.Replace(old) })
	s := m.session
	s.Race, s.Finished, s.HeadStart, s.Description = nil, false, true, ""
	m.lanes = nil
}

// A Standing says how far a racer is. Wrong numbers count too, or it would tell whether a guess is right.
type Standing struct {
	store.Person
	Seat  *Seat // nil for one who has finished and left
	ToGo  int
	Done  float64 // from 0 to 1
	Place int     // from 1, or 0 before the finish
	Time  time.Duration
}

// Standings lists those who have finished by their places, and then the others by their seats.
func (m *Match) Standings() []Standing {
	var finished, racing []Standing
	for _, l := range m.lanes {
		if l.Place > 0 {
			finished = append(finished, m.standingOf(l))
		}
	}
	for _, seat := range m.seats {
		if l := m.laneOf(seat.Person()); seat.Playing() != nil && l.Place == 0 {
			racing = append(racing, m.standingOf(l))
		}
	}
	slices.SortFunc(finished, func(a, b Standing) int { return cmp.Compare(a.Place, b.Place) })
	return append(finished, racing...)
}

func (m *Match) standingOf(l *lane) Standing {
	toGo := ToGo(l.Game)
	done := max(0, 1-float64(toGo)/float64(max(1, ToGo(m.Board()))))
	return Standing{l.Person(), m.SeatOfPerson(l.Person()), toGo, done, l.Place, l.Elapsed}
}
