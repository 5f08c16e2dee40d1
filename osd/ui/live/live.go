// Package live is the game's end of the phones' boards: what each is shown, and their moves.
package live

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"tvsudoku/engine"
	"tvsudoku/internal/phrase"
	"tvsudoku/osd/phone"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/host"
)

var errNoSeat = phrase.New("this phone has no seat")

// Phones has what the game remembers of each phone's board. Its zero value has none.
type Phones struct {
	clients     map[*phone.Member]*client
	backgrounds int // how many have been made
}

// A client lasts for as long as its phone is connected, through any loss of the network.
type client struct {
	*phone.Member
	feed phone.Feed // nil while no page listens
	sent *phone.Snapshot

	source source
	board  *phone.Board
	puzzle phone.PuzzleNumber

	done, refused phone.MoveNumber

	quietUntil time.Time // it may put no question on the TV before
}

// Handle acts on a connected phone's message, if it is about the board. It reports whether someone has played.
func (p *Phones) Handle(h *host.Host, from phone.ID, message phone.Message) (played bool) {
	c := p.clientOf(h.Phone.Member(from))
	switch message := message.(type) {
	case phone.Watching:
		c.watch(message)
	case phone.Move:
		return c.take(h, message)
	case phone.SnapshotRequest:
		message.Answer <- p.snapshotOf(h, c)
	case phone.SeatRequest:
		message.Answer <- c.join(h)
	case phone.PeopleRequest:
		message.Answer <- c.people(h)
	case phone.NameRequest:
		message.Answer <- c.become(h, message)
	}
	return false
}

func (p *Phones) clientOf(m *phone.Member) *client {
	if p.clients == nil {
		p.clients = map[*phone.Member]*client{}
	}
	if p.clients[m] == nil {
		p.clients[m] = &client{Member: m}
	}
	return p.clients[m]
}

// watch keeps only a phone's newest feed. The server cannot tell that a lost network has ended an older one.
func (c *client) watch(w phone.Watching) {
	switch {
	case w.Change > 0 && c.feed != nil:
		close(c.feed)
		fallthrough
	case w.Change > 0:
		c.feed, c.sent = w.Feed, nil
	case c.feed == w.Feed:
		c.feed = nil
	}
}

// Publish feeds the phones that listen, and whose snapshot has changed.
func (p *Phones) Publish(h *host.Host) {
	maps.DeleteFunc(p.clients, func(m *phone.Member, _ *client) bool { return h.Phone.Member(m.ID) != m })
	for _, c := range p.clients {
		if c.feed == nil {
			continue
		}
		snapshot := p.snapshotOf(h, c)
		if !reflect.DeepEqual(c.sent, &snapshot) {
			c.sent = &snapshot
			c.feed.Put(snapshot)
		}
	}
}

// snapshotOf looks only through the phone's own seat, since another's may have another board.
func (p *Phones) snapshotOf(h *host.Host, c *client) phone.Snapshot {
	snapshot := phone.Snapshot{MayJoin: c.mayJoin(h), Done: c.done, Refused: c.refused}
	seat := c.playing(h)
	if seat == nil {
		snapshot.Watches = c.seat(h) != nil
		return snapshot
	}
	match := seat.Match()
	p.follow(h, c, match)
	snapshot.Board, snapshot.Puzzle, snapshot.Cursor = c.board, c.puzzle, seat.Cursor()
	if match.Joint() {
		for _, s := range match.Seats() {
			snapshot.People = append(snapshot.People, phone.Person{Cursor: host.CursorOf(s), Own: s == seat})
		}
	}
	return snapshot
}

// take makes a move once, and only on the puzzle that it was meant for.
func (c *client) take(h *host.Host, move phone.Move) (played bool) {
	if move.Number <= c.done {
		return false
	}
	c.done = move.Number
	seat := c.playing(h)
	if seat == nil || move.Puzzle != c.puzzle || !c.source.samePuzzle(sourceOf(h, seat.Match())) || !fits(move, seat) {
		if move.Action != phone.Point {
			c.refused = move.Number
		}
		return false
	}
	if !h.Match.Joint() {
		h.Presses++ // or a remote's second digit would take this move back with its first
	}
	switch move.Action {
	case phone.Point:
		seat.MoveCursor(move.Cells[len(move.Cells)-1])
	case phone.Put:
		seat.PutIn(move.Cells, move.Tool, move.Digit)
	case phone.Undo:
		seat.Undo()
	case phone.Redo:
		seat.Redo()
	}
	return true
}

func fits(move phone.Move, seat *play.Seat) bool {
	shape := seat.Match().Shape()
	isOff := func(c engine.Cell) bool { return c < 0 || int(c) >= shape.Area() }
	hasCells := len(move.Cells) > 0 || move.Action == phone.Undo || move.Action == phone.Redo
	return hasCells && !slices.ContainsFunc(move.Cells, isOff) && int(move.Digit) <= shape.Size()
}
