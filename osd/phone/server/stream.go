package server

import (
	"encoding/json"
	"fmt"
	"image/color"
	"io"
	"net/http"
	"time"

	"tvsudoku/engine"
	"tvsudoku/internal/text"
	"tvsudoku/osd/phone"
	"tvsudoku/osd/view"
)

// heartbeat is how long a stream is silent at most, so that the page can tell a quiet game from a lost network.
const heartbeat = 2 * time.Second

// stream sends a line for each state of the phone's board. Each is whole, so catching up is just reconnecting.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, from *member) error {
	feed := phone.NewFeed()
	s.tell(from, phone.Watching{Change: 1, Feed: feed})
	defer s.tell(from, phone.Watching{Change: -1, Feed: feed})
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("Connection", "close")
	connection := http.NewResponseController(w)
	connection.SetReadDeadline(time.Time{})
	for {
		var line []byte
		select {
		case snapshot, open := <-feed:
			if !open {
				return nil
			}
			line, _ = json.Marshal(stateOf(snapshot)) // it has nothing that JSON lacks
		case <-time.After(heartbeat):
		case <-r.Context().Done():
			return nil
		}
		allowTime(w, requestTime)
		w.Write(line)
		io.WriteString(w, "\n")
		if err := connection.Flush(); err != nil {
			return nil
		}
	}
}

func allowTime(w http.ResponseWriter, limit time.Duration) {
	http.NewResponseController(w).SetWriteDeadline(time.Now().Add(limit))
}

func sendJSON[T any](w http.ResponseWriter, value T) error {
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(value)
}

// A state is a phone.Snapshot as the page reads it.
type state struct {
	Puzzle     phone.PuzzleNumber `json:"puzzle"`
	Background int                `json:"background"` // 0 without a board
	Cells      []cell             `json:"cells"`
	Cursor     engine.Cell        `json:"cursor"`
	Solved     bool               `json:"solved"`
	People     []person           `json:"people"`
	MayJoin    bool               `json:"mayJoin"`
	Watches    bool               `json:"watches"`
	Done       phone.MoveNumber   `json:"done"`
	Refused    phone.MoveNumber   `json:"refused"`
}

// In a cell's sets, the lowest bit stands for 1.
type cell struct {
	Digit    engine.Digit    `json:"digit,omitzero"`
	Notes    engine.DigitSet `json:"notes,omitzero"`
	Corners  engine.DigitSet `json:"corners,omitzero"`
	Possible engine.DigitSet `json:"possible,omitzero"`
	Colour   engine.Colour   `json:"colour,omitzero"`
	Given    bool            `json:"given,omitzero"`
	Wrong    bool            `json:"wrong,omitzero"`
	Marked   bool            `json:"marked,omitzero"`
	Fog      bool            `json:"fog,omitzero"`
}

type person struct {
	Name    string      `json:"name"`
	Initial string      `json:"initial"`
	Fill    string      `json:"fill"`
	Ink     string      `json:"ink"`
	Cursor  engine.Cell `json:"cursor"`
	Own     bool        `json:"own"`
}

func stateOf(snapshot phone.Snapshot) state {
	s := state{
		Puzzle: snapshot.Puzzle, Cursor: snapshot.Cursor, MayJoin: snapshot.MayJoin, Done: snapshot.Done, Refused: snapshot.Refused,
		Watches: snapshot.Watches, Cells: []cell{}, People: []person{},
	}
	if snapshot.Board == nil {
		return s
	}
	s.Background, s.Solved = snapshot.Board.Background.Number, snapshot.Board.Solved
	for _, c := range snapshot.Board.Cells {
		s.Cells = append(s.Cells, cell{
			Digit: c.Digit, Notes: c.Notes, Corners: c.Corners, Possible: c.Possible, Colour: c.Colour,
			Given: c.Tone == view.Given, Wrong: c.Incorrect, Marked: c.Marked, Fog: c.InFog,
		})
	}
	for _, p := range snapshot.People {
		colour := p.Badge.Colour
		s.People = append(s.People, person{text.Printable(p.Name), p.Badge.Initial, css(colour.RGB()), css(colour.Ink()), p.Cell, p.Own})
	}
	return s
}

func css(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
