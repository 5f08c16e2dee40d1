package store

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/listline"
)

func encodeStep(step engine.Step) string {
	moves := make([]string, len(step))
	for i, m := range step {
		moves[i] = encodeMove(m)
	}
	return strings.Join(moves, " ")
}

// encodeMove spells a move, as in "40=5" or "40=0*+#2~3.10/1a//8@1u3". Only the first part is always there:
//
//	40=0    the cell, from 0, and its number
//	* +     it is marked, it is summed
//	#2      its colour
//	~3.10   its lines and its crosses, as hexadecimal masks
//	/1a//8  its listline.NoteSets, likewise
//	@1      the author
//	u3, r3  the move undoes or redoes the step that lies 3 back
func encodeMove(m engine.Move) string {
	text := fmt.Sprintf("%d=%d", m.Cell, m.Digit)
	if m.Marked {
		text += "*"
	}
	if m.Summed {
		text += "+"
	}
	if m.Colour != 0 {
		text += fmt.Sprintf("#%d", m.Colour)
	}
	if m.Lines|m.Crosses != 0 {
		text += fmt.Sprintf("~%x.%x", m.Lines, m.Crosses)
	}
	for _, set := range listline.NoteSets(&m.Entry) {
		text += "/"
		if *set != 0 {
			text += strconv.FormatUint(uint64(*set), 16)
		}
	}
	text = strings.TrimRight(text, "/")
	switch {
	case m.Undoes > 0:
		text += fmt.Sprintf("@%du%d", m.Author, m.Undoes)
	case m.Redoes > 0:
		text += fmt.Sprintf("@%dr%d", m.Author, m.Redoes)
	case m.Author != 0:
		text += fmt.Sprintf("@%d", m.Author)
	}
	return text
}

func decodeStep(text string) (step engine.Step, err error) {
	for word := range strings.FieldsSeq(text) {
		move, ok := decodeMove(word)
		if !ok {
			return nil, fmt.Errorf("%.20q is no move", word)
		}
		step = append(step, move)
	}
	return step, nil
}

func decodeMove(word string) (m engine.Move, ok bool) {
	word, author, _ := strings.Cut(word, "@")
	author, undoes, _ := strings.Cut(author, "u")
	author, redoes, _ := strings.Cut(author, "r")
	cell, entry, _ := strings.Cut(word, "=")
	entry, masks, _ := strings.Cut(entry, "/")
	entry, strokes, _ := strings.Cut(entry, "~")
	lines, crosses, _ := strings.Cut(strokes, ".")
	entry, colour, _ := strings.Cut(entry, "#")
	entry, summed := strings.CutSuffix(entry, "+")
	digit, marked := strings.CutSuffix(entry, "*")
	c, cellErr := strconv.Atoi(cell)
	d, digitErr := strconv.ParseUint(digit, 10, 8)
	k, colourErr := strconv.ParseUint("0"+colour, 10, 8)
	a, authorErr := strconv.ParseUint("0"+author, 10, 16)
	l, linesErr := strconv.ParseUint("0"+lines, 16, 8)
	x, crossesErr := strconv.ParseUint("0"+crosses, 16, 8)
	u, undoesErr := strconv.ParseUint("0"+undoes, 10, 16)
	r, redoesErr := strconv.ParseUint("0"+redoes, 10, 16)
	m.Undoes, m.Redoes = uint16(u), uint16(r)
	m.Cell, m.Author = engine.Cell(c), engine.Author(a)
	m.Entry = engine.Entry{Digit: engine.Digit(d), Marked: marked, Summed: summed, Colour: engine.Colour(k)}
	m.Lines, m.Crosses = engine.Strokes(l), engine.Strokes(x)

	sets := listline.NoteSets(&m.Entry)
	for i, mask := range strings.SplitN(masks, "/", len(sets)) {
		digits, err := strconv.ParseUint("0"+mask, 16, 16)
		if err != nil {
			return m, false
		}
		*sets[i] = engine.DigitSet(digits)
	}
	return m, errors.Join(cellErr, digitErr, colourErr, authorErr, undoesErr, redoesErr, linesErr, crossesErr) == nil
}
