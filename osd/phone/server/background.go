package server

import (
	"bytes"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"sync"

	"tvsudoku/engine"
	"tvsudoku/internal/text"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/phone"
	"tvsudoku/osd/render/paint"
	"tvsudoku/osd/view/layout"
	"tvsudoku/setup"
)

// A cell gets about as many pixels as a phone gives it, while the picture stays small enough for a box's memory.
const cellPixels, leastBoardPixels, mostBoardPixels = 80, 1000, 1400

// A background is a picture, which unlike paths holds nothing that the fog hides, and where its cells are.
type background struct {
	Number int    `json:"number"`
	PNG    []byte `json:"png"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Pitch  int    `json:"pitch"` // the side of a cell

	Places  []place  `json:"places"`  // by cell
	Symbols []string `json:"symbols"` // of the numbers, from 1
	Rules   []string `json:"rules"`
	Title   string   `json:"title"`
	Text    string   `json:"text"`
}

type place struct {
	Row      int   `json:"row"` // from 1
	Column   int   `json:"column"`
	X        int   `json:"x"`
	Y        int   `json:"y"`
	Labelled bool  `json:"labelled,omitzero"`
	Rules    []int `json:"rules,omitzero"` // indices of the background's
}

// backgrounds paints one at a time, and keeps the last of each theme for the other phones.
type backgrounds struct {
	mutex sync.Mutex
	last  map[setup.Theme]background
}

func (b *backgrounds) get(of *phone.Background, theme setup.Theme) (background, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if last := b.last[theme]; last.Number == of.Number {
		return last, nil
	}
	painted, err := paintBackground(of, theme)
	if err != nil {
		return background{}, err
	}
	if b.last == nil {
		b.last = map[setup.Theme]background{}
	}
	b.last[theme] = painted
	return painted, nil
}

func (s *Server) sendBackground(w http.ResponseWriter, r *http.Request, from *member) error {
	answer := make(chan phone.Snapshot, 1)
	s.tell(from, phone.SnapshotRequest{Answer: answer})
	snapshot, err := await(r.Context(), answer)
	if err != nil {
		return err
	}
	if snapshot.Board == nil {
		return errNoGame
	}
	theme := setup.Theme("paper")
	if r.URL.Query().Has("dark") {
		theme = "night"
	}
	allowTime(w, workTime)
	painted, err := s.backgrounds.get(snapshot.Board.Background, theme)
	if err != nil {
		return err
	}
	return sendJSON(w, struct {
		background
		Puzzle phone.PuzzleNumber `json:"puzzle"`
	}{painted, snapshot.Puzzle})
}

func paintBackground(of *phone.Background, theme setup.Theme) (background, error) {
	shape, style := of.Board.Shape, of.Style
	style.Calm, style.Palette = true, setup.Settings{Theme: theme}.Palette()
	style.Palette.ColourBlind = of.Style.Palette.ColourBlind
	spots := layout.Of(shape).Size
	picture := paint.Alone(of.Board, style, min(max(cellPixels*max(spots.X, spots.Y), leastBoardPixels), mostBoardPixels))
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture.Image)
	b := background{
		Number: of.Number, PNG: file.Bytes(),
		Width: picture.Image.Rect.Dx(), Height: picture.Image.Rect.Dy(), Pitch: picture.Cells[0].Area.Dx(),
		Title: text.Printable(of.Title), Text: rulesText(of, picture.Legend), Rules: []string{},
	}
	for d := range engine.DigitsUpTo(shape.Size()).All() {
		b.Symbols = append(b.Symbols, of.Board.Symbols.Of(d))
	}
	for c := range shape.Cells() {
		row, column := shape.Locate(c)
		at := picture.Cells[c]
		b.Places = append(b.Places, place{Row: row + 1, Column: column + 1, X: at.Area.Min.X, Y: at.Area.Min.Y, Labelled: at.Labelled})
	}
	for _, k := range of.Seen.Constraints() {
		if k.Implied {
			continue
		}
		for _, c := range k.Cells {
			b.Places[c].Rules = append(b.Places[c].Rules, len(b.Rules))
		}
		b.Rules = append(b.Rules, locale.TextSentence(k.Why()))
	}
	return b, err
}

// rulesText has the author's words or else ours, and what the picture leaves out.
func rulesText(of *phone.Background, legend string) string {
	shape := of.Board.Shape
	var paragraphs []string
	for line := range strings.Lines(shape.Prose()) {
		paragraphs = append(paragraphs, strings.TrimSpace(text.Printable(line)))
	}
	if paragraphs == nil {
		paragraphs = append(paragraphs, locale.HouseRule(shape))
		for _, rule := range locale.RulesOf(of.Seen) {
			paragraphs = append(paragraphs, rule.Name+": "+rule.Text)
		}
	}
	return strings.TrimSpace(strings.Join(slices.Concat(paragraphs, locale.Undrawn(shape), []string{legend}), "\n"))
}
