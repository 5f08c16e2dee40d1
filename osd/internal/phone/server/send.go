package server

import (
	"bytes"
	"context"
	"net/http"
	"strconv"

	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/osd/internal/paper"
	"tvsudoku/osd/internal/phone"
)

var (
	errNoGame    = phrase.New("there is no game yet")
	errEmptyList = phrase.New("the list is empty")
)

func (s *Server) holdings(ctx context.Context) (phone.Holdings, error) {
	answer := make(chan phone.Holdings, 1)
	s.tell(phone.Inquiry{Answer: answer})
	return await(ctx, answer)
}

// attach takes names of our own only, so nothing needs quoting.
func attach(w http.ResponseWriter, kind, name string) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", "attachment; filename="+name)
}

const plainText = "text/plain; charset=utf-8"

func (s *Server) sendGame(w http.ResponseWriter, r *http.Request) error {
	game, err := s.game(r.Context())
	if err != nil {
		return err
	}
	attach(w, plainText, "sudoku.txt")
	_, err = w.Write([]byte(game[0].ListLine() + "\n"))
	return err
}

func (s *Server) sendList(w http.ResponseWriter, r *http.Request) error {
	held, err := s.holdings(r.Context())
	if err != nil {
		return err
	}
	contents, err := held.List().Read()
	if err != nil {
		return err
	}
	if contents.Len() == 0 {
		return errEmptyList
	}
	attach(w, plainText, "sudoku-list.txt")
	for i := range contents.Len() {
		w.Write([]byte(contents.Entry(i).ListLine() + "\n"))
	}
	return nil
}

func (s *Server) sendPDF(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	source := s.game
	if query.Get("of") == "list" {
		source = s.listed
	}
	records, err := source(r.Context())
	if err != nil {
		return err
	}
	options := paper.Options{Solutions: query.Has("solutions")}
	options.PerPage, _ = strconv.Atoi(query.Get("per-page")) // none is one
	if query.Get("paper") == "letter" {
		options.Size = paper.Letter
	}
	var document bytes.Buffer
	err = paper.PDF(r.Context(), &document, records, options)
	if err != nil {
		return err
	}
	attach(w, "application/pdf", "sudoku.pdf")
	_, err = document.WriteTo(w)
	return err
}

func (s *Server) game(ctx context.Context) ([]format.Record, error) {
	held, err := s.holdings(ctx)
	if err != nil {
		return nil, err
	}
	if held.Game == nil {
		return nil, errNoGame
	}
	return []format.Record{*held.Game}, nil
}

func (s *Server) listed(ctx context.Context) (records []format.Record, err error) {
	held, err := s.holdings(ctx)
	if err != nil {
		return nil, err
	}
	contents, err := held.List().Read()
	if err != nil {
		return nil, err
	}
	if contents.Len() > paper.MaxPuzzles {
		return nil, paper.ErrTooMany
	}
	for i := range contents.Len() {
		if entry := contents.Entry(i); entry.Err == nil {
			records = append(records, entry.Record)
		}
	}
	if len(records) == 0 {
		return nil, errEmptyList
	}
	return records, nil
}
