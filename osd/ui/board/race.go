package board

import (
	"cmp"
	"fmt"
	"slices"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
)

const (
	raceOverText locale.Message = "The race is over"
	raceMenuHelp locale.Message = "OK opens the menu. Phones join under “Who is in…”."
	raceOverHelp locale.Message = "OK offers a new race."
)

// A Racer is one whose board the TV shows: their seat in the race, and the screen of their own match.
type Racer struct {
	Seat   *play.Seat
	Screen *Screen
}

// ShowRace shows how far each racer is, and the boards of those with a remote.
func (s *Screen) ShowRace(v *view.View, racers []Racer, covered bool) {
	h, settings := s.host, s.host.Settings.Current()
	session := h.Match.Session()
	v.Board = widget.BoardOf(session.Game, settings)
	v.Keys = [4]string{widget.Blue: locale.Menu.Say()}
	v.Panel = view.Panel{Title: locale.Race.Say(), Subtitle: locale.KindAndLevel(session.Game, h.Match.Level()), Cards: h.ProblemCards(1)}
	if settings.ShowClock {
		v.Panel.Corner = locale.Clock(session.Elapsed)
	}
	switch {
	case session.Finished:
		v.Panel.Title, v.Panel.Corner = raceOverText.Say(), ""
		s.showStandings(&v.Panel, raceOverHelp)
	case len(racers) == 0:
		s.showStandings(&v.Panel, raceMenuHelp)
	default:
		s.showRacers(v, racers, covered)
	}
}

func (s *Screen) showStandings(panel *view.Panel, help locale.Message) {
	panel.Page, panel.Note.Text = true, help.Say()
	standings := s.host.Match.Standings()
	for _, standing := range standings[:min(len(standings), view.PageRows)] {
		card := cardOf(standing)
		row := view.Row{Badge: card.Badge, Label: card.Name, Value: card.Status, Bar: &view.Bar{Solid: standing.Done, Thin: 1}}
		panel.Rows = append(panel.Rows, row)
	}
}

func (s *Screen) showRacers(v *view.View, racers []Racer, covered bool) {
	v.Keys, v.Panel.Narrow = s.Colours().Labels(), true
	for _, standing := range s.host.Match.Standings() {
		if standing.Seat == nil {
			continue
		}
		card := cardOf(standing)
		if i := slices.IndexFunc(racers, func(r Racer) bool { return r.Seat == standing.Seat }); i >= 0 {
			own := view.View{Style: v.Style}
			racers[i].Screen.ShowJoint(&own, []*Screen{racers[i].Screen}, covered)
			own.Board.Cursors[0].Badge = card.Badge
			pad := own.Panel.Seats[0]
			card.Status, card.Text, card.Buttons = cmp.Or(pad.Status, card.Status), pad.Text, pad.Buttons
			if i == 0 {
				v.Board = own.Board
			} else {
				v.Panel.Rival = &own.Board
			}
		}
		v.Panel.Seats = append(v.Panel.Seats, card)
	}
}

func cardOf(s play.Standing) view.SeatCard {
	name := locale.PersonName(s.Person)
	card := view.SeatCard{Badge: view.Badge{Colour: s.Colour, Initial: view.Initial(name)}, Name: name, Done: s.Done}
	if s.Seat != nil {
		card.Badge, card.Idle = host.BadgeOf(s.Seat), s.Seat.Waiting()
	}
	switch {
	case s.Place > 0:
		card.Name, card.Status = fmt.Sprintf("%d. %s", s.Place, name), locale.Clock(s.Time)
	case card.Idle && !s.Device.IsPhone():
		card.Status = locale.PressAKey.Say()
	default:
		card.Status = locale.ToGo.Say(s.ToGo)
	}
	return card
}
