package reader

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/internal/phrase"
)

// readOpenSudoku reads the games after the root's tag, and streams.
func readOpenSudoku(t *xmlFeed) error {
	s := t.session
	s.beginPuzzle()
	open, name, count := []string{"opensudoku"}, "", 0
	for len(open) > 0 && !s.out.stopped {
		token, err := t.decoder.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			switch token.Name.Local {
			case "folder":
				name, count = attribute(token, "name", "folder_name"), 0
			case "game", "puzzle":
				count++
				r, err := parseOpenSudokuGame(token)
				r.Description = notation.OneLine(cmp.Or(attribute(token, "note", "user_note"), numbered(name, count)))
				s.emit(t.line.number, r, err)
			}
		case xml.CharData:
			if len(open) == 2 && open[1] == "name" && string(token) != "tvsudoku" {
				name = strings.TrimSpace(string(token))
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		}
		if err := t.endToken(len(open)); err != nil {
			return err
		}
	}
	return nil
}

func parseOpenSudokuGame(game xml.StartElement) (format.Record, error) {
	shape := engine.Classic()
	data := strings.TrimSpace(attribute(game, "cells_data", "data", "original_values"))
	original := strings.TrimSpace(attribute(game, "original_values"))
	var r format.Record
	var err error
	switch {
	case strings.HasPrefix(data, "version"):
		r, err = parseOpenSudokuCells(data)
	case original != "" && original != data:
		r, err = recordOfPlayed(notation.CellsOf(original, shape.Size(), notation.OneOf(notation.AllBlanks)), data)
	default:
		r, err = recordOfWord(strings.Join(strings.Fields(data), ""), shape)
	}
	r.Elapsed = format.DurationOf(attribute(game, "time"), time.Millisecond)
	return r, err
}

func recordOfPlayed(givens engine.Grid, numbers string) (format.Record, error) {
	shape := engine.Classic()
	var entries []engine.Entry
	for _, d := range notation.CellsOf(numbers, shape.Size(), notation.OneOf(notation.AllBlanks)) {
		entries = append(entries, engine.Entry{Digit: d})
	}
	if len(entries) != shape.Area() {
		return format.Record{}, notation.WrongCount(len(entries), shape)
	}
	return format.NewRecord(shape, givens, entries)
}

// openSudokuFields has the fields of a cell by version. The first is its number, the
// second its notes, and the last a 1 if it is the player's. Version 4 adds notes in the centre.
var openSudokuFields = map[string]int{"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}

func parseOpenSudokuCells(data string) (format.Record, error) {
	shape := engine.Classic()
	words := strings.FieldsFunc(strings.TrimPrefix(data, "version:"), notation.OneOf("| \t\r\n"))
	if len(words) == 0 || openSudokuFields[words[0]] == 0 {
		return format.Record{}, phrase.New("the cells are from a newer OpenSudoku; export the puzzles as .sdm")
	}
	version, words, width := words[0], words[1:], openSudokuFields[words[0]]
	if len(words) != width*shape.Area() {
		return format.Record{}, notation.WrongCount(len(words)/width, shape)
	}
	givens, entries := make(engine.Grid, shape.Area()), make([]engine.Entry, shape.Area())
	for c := range givens {
		fields := words[c*width:][:width]
		number, err := strconv.ParseUint(fields[0], 10, 8)
		if err != nil {
			return format.Record{}, notation.NoNumber(fields[0])
		}
		entries[c] = engine.Entry{Digit: engine.Digit(number), Notes: notesOfBits(fields[1])}
		if version == "1" {
			entries[c].Notes = notation.DigitsOf(fields[1], shape.Size())
		}
		if width > 3 {
			entries[c].Corners, entries[c].Notes = entries[c].Notes, notesOfBits(fields[2])
		}
		if fields[width-1] == "0" {
			givens[c] = entries[c].Digit
		}
	}
	return format.NewRecord(shape, givens, entries)
}

func notesOfBits(text string) engine.DigitSet {
	bits, _ := strconv.ParseUint(text, 10, 16) // a dash stands for none
	return engine.DigitSet(bits)
}

func numbered(name string, count int) string {
	if name == "" {
		return ""
	}
	return fmt.Sprint(name, " ", count)
}

// attribute returns the value of the first named attribute that has one.
func attribute(element xml.StartElement, names ...string) string {
	for _, name := range names {
		for _, a := range element.Attr {
			if a.Name.Local == name && a.Value != "" {
				return a.Value
			}
		}
	}
	return ""
}
