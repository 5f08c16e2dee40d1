package reader

import (
	"io"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
)

func TestTheFirstReaderWithAClaimTakesItsLines(t *testing.T) {
	t.Parallel()
	var taken []string
	claims := func(name, text string, lines int) reader {
		return func(s *session, l *line) claim {
			if !strings.Contains(l.text(), text) || lines > 1 && s.in.peek(lines-1) == nil {
				return claim{}
			}
			return claim{lines: lines, take: func() { taken = append(taken, name+" "+l.text()+" to "+s.in.present.text()) }}
		}
	}
	s := newSession(t.Context(), strings.NewReader("a\nb\nc\nd\ne\nb"), engine.Classic(), nil)
	s.readers = []reader{claims("three", "b", 3), claims("one", "b", 1), claims("any", "", 1)}
	s.readAll()
	if want := []string{"any a to a", "three b to d", "any e to e", "one b to b"}; !slices.Equal(taken, want) {
		t.Errorf("got %q, want %q", taken, want)
	}
}

// A sender writes a puzzle at a time, and counts those that it has sent.
type sender struct {
	puzzle      string
	sent, total int
}

func (s *sender) Read(room []byte) (int, error) {
	if s.sent == s.total {
		return 0, io.EOF
	}
	s.sent++
	return copy(room, s.puzzle), nil
}

func TestEachPuzzleIsAnsweredBeforeTheNextIsSent(t *testing.T) {
	t.Parallel()
	link, _ := format.Named("link")
	packed, _ := link.Text(readOne(t, dotted))
	for _, puzzle := range []string{
		dotted + "\n", dotted + " Title\n", givens + "\n", nineRows + "\n", packed,
		`{"puzzle":"` + zeroed + "\"}\n", `<sudoku grid="` + zeroed + "\"/>\n",
		"<html><p>" + dotted + "</p></html>\n",
	} {
		source, answered := &sender{puzzle: puzzle, total: 7}, 0
		for _, err := range Read(t.Context(), source, Options{}) {
			answered++
			if err != nil || source.sent != answered {
				t.Errorf("%.30q: answer %d came behind puzzle %d: %v", puzzle, answered, source.sent, err)
			}
		}
		if answered != source.total {
			t.Errorf("%.30q has %d answers", puzzle, answered)
		}
	}
}

func TestADocumentWithoutPuzzlesMovesNoLine(t *testing.T) {
	t.Parallel()
	expectReadings(t, []reading{{"between bare lines", dotted + "\n{\"a\":1}\n" + dotted, "1 P / 3 P"}})
}
