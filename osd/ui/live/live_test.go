package live_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tvsudoku/engine"
	"tvsudoku/osd/phone"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
)

// A page does with the game's messages what the real one does with the server.
type page struct {
	tv       *uitest.Player
	id       phone.ID
	feed     phone.Feed
	snapshot phone.Snapshot
	numbers  phone.MoveNumber
}

func open(tv *uitest.Player, id phone.ID) *page { return (&page{tv: tv, id: id}).watch() }

func alone(tv *uitest.Player) *page { return open(tv.Connect(phone.Household, 1), 1) }

func together(t testing.TB, count phone.ID) (tv *uitest.Player, pages []*page) {
	tv = uitest.New(t, uitest.Puzzle).Connect(phone.Guest, []phone.ID{1, 2, 3}[:count]...)
	tv.Match().Gather()
	for id := range count {
		pages = append(pages, open(tv.PhoneFrom(id+1, phone.SeatRequest{Answer: make(chan error, 1)}), id+1))
	}
	return tv, pages
}

func (p *page) send(message phone.Message) { p.tv.PhoneFrom(p.id, message) }

func (p *page) watch() *page {
	p.feed = phone.NewFeed()
	p.send(phone.Watching{Change: 1, Feed: p.feed})
	p.read()
	return p
}

func (p *page) read() (news bool) {
	select {
	case p.snapshot = <-p.feed:
		return true
	default:
		return false
	}
}

func (p *page) cells() []view.Cell {
	p.read()
	return p.snapshot.Board.Cells
}

// move returns the next move, on the puzzle that the page shows.
func (p *page) move(action phone.Action, tool play.Tool, d engine.Digit, cells ...engine.Cell) phone.Move {
	p.numbers++
	return phone.Move{Number: p.numbers, Puzzle: p.snapshot.Puzzle, Action: action, Tool: tool, Digit: d, Cells: cells}
}

func (p *page) put(d engine.Digit, c engine.Cell) { p.send(p.move(phone.Put, play.Numbers, d, c)) }

func TestOnlyAChangeIsNews(t *testing.T) {
	t.Parallel()
	tv := uitest.New(t, uitest.Puzzle).Write("setup.toml", "show_clock = true")
	p := alone(tv)
	background := p.snapshot.Board.Background
	tv.Press("10s blue down back")
	uitest.Expect(t, "news of the clock or a menu", p.read(), false)
	tv.Press("5")
	uitest.Expect(t, "the remote's number", p.cells()[40].Digit, 5)
	uitest.Expect(t, "the background", p.snapshot.Board.Background, background)
}

func TestAMoveGoesToTheGameWhateverTheTVShows(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{"", "ok", "blue", "run:home", "run:settings", "run:enter", "run:hint"} {
		tv := uitest.New(t, uitest.Puzzle)
		p := alone(tv)
		title := tv.Press(keys).Title()
		p.put(4, 2)
		uitest.Expect(t, keys+": the number", tv.Match().Board().Entry(2).Digit, 4)
		uitest.Expect(t, keys+": the screen", tv.Title(), title)
		before := tv.Match().Session().Elapsed
		uitest.Expect(t, keys+": the clock", tv.Stall(time.Minute).Match().Session().Elapsed-before, time.Minute)
	}
}

func TestAMoveWakesTheTVAndCounts(t *testing.T) {
	t.Parallel()
	tv := uitest.New(t, uitest.Puzzle).Write("setup.toml", "dim_after = 5").Send(ui.Surface{TV: true})
	p := alone(tv)
	uitest.Expect(t, "before", tv.Press("6m").View().Shade, view.Dimmed)
	p.put(4, 2)
	uitest.Expect(t, "after", tv.View().Shade, view.Lit)
	uitest.Expect(t, "the number", p.cells()[2].Digit, 4)
}

func TestAMoveThatDoesNotFitThePuzzleIsRefused(t *testing.T) {
	t.Parallel()
	tv := uitest.New(t, uitest.Puzzle)
	p := alone(tv)
	refused := func(what string, m phone.Move) {
		p.send(m)
		p.watch()
		uitest.Expect(t, what+": refused", p.snapshot.Refused, m.Number)
		uitest.Expect(t, what+": done", p.snapshot.Done, m.Number)
		uitest.Expect(t, what+": touched", tv.Match().Board().Touched(), false)
	}
	refused("no cell", p.move(phone.Put, play.Numbers, 4))
	refused("beyond the board", p.move(phone.Put, play.Numbers, 4, 81))
	refused("before the board", p.move(phone.Put, play.Numbers, 4, -1))
	refused("too high", p.move(phone.Put, play.CentreNotes, 10, 2))

	late := p.move(phone.Put, play.Numbers, 4, 2)
	later := p.move(phone.Put, play.Numbers, 4, 2)
	p.send(phone.Watching{Change: -1, Feed: p.feed})
	tv.Upload(uitest.OneLeft(2))
	refused("before the phone has seen the new puzzle", late)
	refused("after it has", later)
	p.put(4, 2)
	p.read()
	uitest.Expect(t, "solved", p.snapshot.Board.Solved, true)
}

func TestAGuestHasNoPartInAGameThatIsPlayedAlone(t *testing.T) {
	t.Parallel()
	tv, pages := together(t, 1)
	guest := pages[0]
	tv.Match().Disband()
	guest.put(4, 2)
	guest.read()
	uitest.Expect(t, "its board", guest.snapshot.Board, nil)
	uitest.Expect(t, "may join", guest.snapshot.MayJoin, false)
	uitest.Expect(t, "touched", tv.Match().Board().Touched(), false)
}

// The network loses, repeats and delays requests, and streams break. A twin of the game gets each move once.
func TestEveryPhoneEndsWithTheTVsBoardAndEachMoveCountsOnce(t *testing.T) {
	t.Parallel()
	const phones = 3
	rapid.Check(t, func(r *rapid.T) {
		tv, pages := together(t, phones)
		twin, _ := together(t, phones)
		type request struct {
			from  int
			moves []phone.Move // those yet to reach the game
		}
		var queues [phones][]phone.Move
		var taken [phones]phone.MoveNumber
		var onTheWay []*request
		arrive := func(from int, m phone.Move) {
			pages[from].send(m)
			if m.Number == taken[from]+1 {
				taken[from]++
				twin.PhoneFrom(pages[from].id, m)
			}
		}
		anyPhone, anyCell := rapid.IntRange(0, phones-1), rapid.SampledFrom([]engine.Cell{0, 2, 3, 5, 40})
		r.Repeat(map[string]func(*rapid.T){
			"play": func(r *rapid.T) {
				i := anyPhone.Draw(r, "phone")
				queues[i] = append(queues[i], pages[i].move(
					rapid.SampledFrom([]phone.Action{phone.Put, phone.Put, phone.Undo, phone.Redo, phone.Point}).Draw(r, "action"),
					rapid.SampledFrom([]play.Tool{play.Numbers, play.CentreNotes, play.CornerNotes}).Draw(r, "tool"),
					engine.Digit(rapid.IntRange(0, 4).Draw(r, "digit")),
					rapid.SliceOfNDistinct(anyCell, 1, 3, rapid.ID).Draw(r, "cells")...))
				onTheWay = append(onTheWay, &request{i, slices.Clone(queues[i])})
			},
			"arrive or get lost": func(r *rapid.T) {
				onTheWay = slices.DeleteFunc(onTheWay, func(q *request) bool { return len(q.moves) == 0 })
				if len(onTheWay) == 0 {
					r.Skip()
				}
				q := rapid.SampledFrom(onTheWay).Draw(r, "request")
				count := rapid.IntRange(0, len(q.moves)).Draw(r, "moves")
				for _, m := range q.moves[:count] {
					arrive(q.from, m)
				}
				q.moves = q.moves[count:]
			},
			"read": func(r *rapid.T) {
				i := anyPhone.Draw(r, "phone")
				pages[i].read()
				queues[i] = slices.DeleteFunc(queues[i], func(m phone.Move) bool { return m.Number <= pages[i].snapshot.Done })
			},
			"drop": func(r *rapid.T) {
				p := pages[anyPhone.Draw(r, "phone")]
				if p.feed != nil {
					p.send(phone.Watching{Change: -1, Feed: p.feed})
				}
				p.feed = nil
			},
			"reconnect": func(r *rapid.T) { pages[anyPhone.Draw(r, "phone")].watch() },
			"remote": func(r *rapid.T) {
				key := rapid.SampledFrom([]string{"1", "2", "0", "left", "right"}).Draw(r, "key")
				tv.Press(key)
				twin.Press(key)
			},
		})
		for i, p := range pages {
			if p.feed == nil {
				p.watch()
			}
			for _, m := range queues[i] {
				arrive(i, m)
			}
		}
		if got, want := tv.Match().Board().History(), twin.Match().Board().History(); !reflect.DeepEqual(got, want) {
			r.Fatalf("the history is %v, want %v", got, want)
		}
		onTV := tv.View().Board.Cells
		for _, p := range pages {
			for c, got := range p.cells() {
				want := onTV[c]
				if got.Digit != want.Digit || got.Notes != want.Notes || got.Corners != want.Corners || got.Incorrect != want.Incorrect {
					r.Fatalf("phone %d has %+v in cell %d, the TV %+v", p.id, got, c, want)
				}
			}
			if p.snapshot.Done != p.numbers || p.snapshot.Refused != 0 {
				r.Fatalf("of %d moves, phone %d has %+v", p.numbers, p.id, p.snapshot)
			}
		}
	})
}
