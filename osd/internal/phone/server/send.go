package server

import (
	"bytes"
	"context"
	"net/http"
	"strconv"

	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/exporter"
	"tvsudoku/osd/internal/paper"
	"tvsudoku/osd/internal/phone"
)

var errNoGame = phrase.New("there is no game yet")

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
	list, _, err := s.list(r.Context())
	if err != nil {
		return err
	}
	attach(w, plainText, "sudoku-list.txt")
	_, err = list.Write(r.Context(), w)
	if err != nil {
		panic(http.ErrAbortHandler) // the only way to tell a browser that it has just a part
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

func (s *Server) list(ctx context.Context) (list exporter.List, length int, err error) {
	held, err := s.holdings(ctx)
	if err != nil {
		return nil, 0, err
	}
	list = held.List().Paths()
	length, err = list.Count(ctx)
	if err == nil && length == 0 {
		err = exporter.ErrEmpty
	}
	return list, length, err
}

func (s *Server) listed(ctx context.Context) ([]format.Record, error) {
	list, length, err := s.list(ctx)
	if err != nil {
		return nil, err
	}
	if length > paper.MaxPuzzles {
		return nil, paper.ErrTooMany
	}
	records, _, err := list.Records(ctx, 0, length)
	return records, err
}
