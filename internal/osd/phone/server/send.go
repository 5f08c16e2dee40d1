package server

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"strconv"

	"tvsudoku/engine/format"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/exporter"
	"tvsudoku/internal/osd/phone"
	"tvsudoku/internal/printing"
)

const plainText = "text/plain; charset=utf-8"

var errNoGame = phrase.New("there is no game yet")

// download asks the game what it holds, for a handler that sends some of it.
func (s *Server) download(send func(http.ResponseWriter, *http.Request, phone.Holdings) error) handler {
	return s.oneAtATime(func(w http.ResponseWriter, r *http.Request) error {
		answer := make(chan phone.Holdings, 1)
		s.tell(phone.Inquiry{Answer: answer})
		held, err := await(r.Context(), answer)
		if err != nil {
			return err
		}
		return send(w, r, held)
	})
}

// attach takes names of our own only, so nothing needs quoting.
func attach(w http.ResponseWriter, kind, name string) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", "attachment; filename="+name)
}

func sendGame(w http.ResponseWriter, _ *http.Request, held phone.Holdings) error {
	if held.Game == nil {
		return errNoGame
	}
	attach(w, plainText, "sudoku.txt")
	_, err := w.Write([]byte(held.Game.ListLine() + "\n"))
	return err
}

func sendList(w http.ResponseWriter, r *http.Request, held phone.Holdings) error {
	list, _, err := listOf(r.Context(), held)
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

func listOf(ctx context.Context, held phone.Holdings) (list exporter.List, length int, err error) {
	list = exporter.List(held.List().Paths())
	length, err = list.Count(ctx)
	if err == nil && length == 0 {
		err = exporter.ErrEmpty
	}
	return list, length, err
}

func sendPDF(w http.ResponseWriter, r *http.Request, held phone.Holdings) error {
	query := r.URL.Query()
	records, err := toPrint(r.Context(), held, query)
	if err != nil {
		return err
	}
	options := printing.Options{Solutions: query.Has("solutions"), ListNumbers: query.Get("of") == "list"}
	if query.Get("paper") == printing.Letter.String() {
		options.Size = printing.Letter
	}
	options.PerPage, _ = strconv.Atoi(query.Get("per-page")) // none is one
	var document bytes.Buffer
	_, err = held.Printer.PDF(r.Context(), &document, records, options)
	if err != nil {
		return err
	}
	attach(w, "application/pdf", "sudoku.pdf")
	_, err = document.WriteTo(w)
	return err
}

// toPrint returns the game, or a count of the list's puzzles from a number on.
func toPrint(ctx context.Context, held phone.Holdings, query url.Values) ([]format.Record, error) {
	if query.Get("of") != "list" {
		if held.Game == nil {
			return nil, errNoGame
		}
		return []format.Record{*held.Game}, nil
	}
	list, length, err := listOf(ctx, held)
	if err != nil {
		return nil, err
	}
	first, _ := strconv.Atoi(query.Get("first"))
	count, _ := strconv.Atoi(query.Get("count"))
	if first < 1 || first > length {
		return nil, phrase.New("the list has the numbers 1 to %d", length)
	}
	if limit := held.Printer.MaxPuzzles(); count > limit {
		return nil, phrase.New("at most %d puzzles can be printed at once", limit)
	}
	records, _, err := list.Records(ctx, first-1, max(1, count))
	return records, err
}
