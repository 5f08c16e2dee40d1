package play_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

type placed struct {
	digit  engine.Digit
	author engine.Author
}

func numbersOf(board engine.Game) map[engine.Cell]placed {
	all := map[engine.Cell]placed{}
	for c := range board.Puzzle().Shape().Cells() {
		if author, ok := board.PlacedBy(c); ok {
			all[c] = placed{board.Entry(c).Digit, author}
		}
	}
	return all
}

func TestNoOrderOfMovesUndosAndRestartsLosesAnothersNumber(t *testing.T) {
	t.Parallel()
	cells, tools := []engine.Cell{0, 2, 3, 5}, []play.Tool{play.Numbers, play.Numbers, play.CentreNotes, play.CellColours}
	for seed := range uint64(12) {
		rng := rand.New(rand.NewPCG(seed, 0))
		p := uitest.New(t, uitest.Puzzle)
		for step := range 250 {
			match, device := p.Match(), remote.SeatSender(1+rng.IntN(4))
			match.Gather()
			seat, err := match.Join(device, nil)
			if err != nil {
				t.Fatal(err)
			}
			board, person := match.Board(), seat.Person()
			before, mustStay := numbersOf(board), func(placed) bool { return true }
			others := func(n placed) bool { return !match.Session().People[n.author].Is(person) }
			switch n := rng.IntN(100); {
			case n < 45:
				c := cells[rng.IntN(len(cells))]
				seat.PutIn([]engine.Cell{c}, tools[rng.IntN(len(tools))], engine.Digit(rng.IntN(4)))
				delete(before, c)
			case n < 70:
				seat.Undo()
				if mustStay = others; !match.Board().SameBoard(board) && rng.IntN(2) == 0 {
					seat.Redo()
					uitest.Expect(t, "a redo after an undo restores the board", match.Board().SameBoard(board), true)
				}
			case n < 85:
				seat.Redo() // it may replace a number again, but none that was placed since the undo
				mustStay = func(n placed) bool { return false }
			case n < 90:
				seat.Reset()
				mustStay = others
			case n < 98:
				match.Unseat(device)
			default:
				people := match.Session().People
				p.Press("2s").Restart("")
				uitest.Expect(t, "the saved board", p.Match().Board().SameBoard(board), true)
				uitest.Expect(t, "the saved people", len(people) < 2 || len(p.Match().Session().People) == len(people), true)
			}
			after := numbersOf(p.Match().Board())
			for c, number := range before {
				if mustStay(number) && after[c] != number {
					t.Fatalf("seed %d, step %d: cell %d has %v in place of %v", seed, step, c, after[c], number)
				}
			}
		}
	}
}

func TestUndoingInReverseOrderPassesThroughEveryBoard(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 0))
	match := uitest.New(t, uitest.Puzzle).Match()
	match.Gather()
	var boards []engine.Game
	var movers []*play.Seat
	for range 300 {
		seat, _ := match.Join(remote.SeatSender(1+rng.IntN(3)), nil)
		board := match.Board()
		seat.PutIn([]engine.Cell{engine.Cell(rng.IntN(6)), 2}, play.Tool(rng.IntN(5)), engine.Digit(rng.IntN(4)))
		if !match.Board().SameBoard(board) {
			boards, movers = append(boards, board), append(movers, seat)
		}
	}
	for i, seat := range slices.Backward(movers) {
		if seat.Undo(); !match.Board().SameBoard(boards[i]) {
			t.Fatalf("undoing step %d gives another board", i)
		}
	}
}

func TestNamesNeverMakeAGameThatCannotBeLoaded(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle)
	match, names := p.Match(), 0
	match.Gather()
	people := func() int { return len(match.Session().People) }
	for id := range 40 {
		seat, err := match.Join(remote.PhoneSender(id+1), nil)
		if err != nil {
			break
		}
		before := people()
		for range 20 {
			names++
			_ = seat.Become(store.Person{Player: "7"}) // the counts below show the refusals
			_ = seat.Become(store.Person{Guest: true, Name: fmt.Sprint("g", names)})
			seat.PutIn([]engine.Cell{2}, play.Numbers, engine.Digit(1+names%2))
		}
		uitest.Expect(t, "one phone adds few", people()-before <= 8, true)
		match.RemoveSeat(seat)
	}
	uitest.Expect(t, "people", people(), store.PeopleLimit)
	uitest.Expect(t, "people after a restart", len(p.Press("2s").Restart("").Match().Session().People), store.PeopleLimit)

	tooMany := match.Session()
	for i := range engine.HistoryLimit {
		tooMany.People = append(tooMany.People, store.Person{Guest: true, Name: fmt.Sprint("more", i)})
	}
	uitest.Expect(t, "saved", store.Folder(t.TempDir()).Save(tooMany) == nil, false)
}

func TestThoseWhoCannotBeRefusedInheritNoMovesInAFullGame(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle)
	match := p.Match()
	match.SeatOnly([]store.Player{{ID: "first", Name: "First"}})
	match.Seats()[0].PutIn([]engine.Cell{3}, play.Numbers, 1)
	for i := range store.PeopleLimit - 1 {
		seat, err := match.AddSeat(store.Person{Guest: true, Name: fmt.Sprint("g", i)})
		if err != nil {
			t.Fatal(err)
		}
		seat.PutIn([]engine.Cell{2}, play.Numbers, engine.Digit(1+i%2))
		match.RemoveSeat(seat)
	}
	whoPlaced := func(c engine.Cell) string {
		author, _ := p.Match().Board().PlacedBy(c)
		return p.Match().Session().People[author].Name
	}

	match.Disband()
	match.Gather()
	match.Seats()[0].Undo()
	uitest.Expect(t, "after the owner's undo", match.Board().Entry(3).Digit, 1)

	match.SeatOnly([]store.Player{{ID: "anna", Name: "Anna"}, {ID: "ben", Name: "Ben"}})
	match.Seats()[1].PutIn([]engine.Cell{5}, play.Numbers, 2)
	p.Press("2s").Restart("")
	uitest.Expect(t, "the first number", whoPlaced(3), "First")
	uitest.Expect(t, "the last number", whoPlaced(5), "Ben")
}
