package paint

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/osd/view"
)

// inLargePrint leaves out the views that repeat an earlier one's words.
func inLargePrint(views []view.View) (large []view.View) {
	seen := map[string]bool{}
	for _, v := range views {
		words := fmt.Sprint(uitest.Words(v.Panel), v.Keys, v.Style.Calm)
		if !seen[words] {
			v.Style.LargeText = true
			large = append(large, v)
		}
		seen[words] = true
	}
	return large
}

// A largeShare counts the views in large print, and those of them that had to do with a smaller zoom.
type largeShare struct{ all, smaller int }

func (l *largeShare) count(v view.View, s *scene) {
	if !v.Style.LargeText || hasPagesInLargePrint(v.Panel) {
		return
	}
	l.all++
	if s.leastZoom < zooms[0] {
		l.smaller++
	}
}

// hasPagesInLargePrint reports whether a list of keys or rules is longer than its screen makes it in large print.
func hasPagesInLargePrint(p view.Panel) bool {
	return len(p.Rows) == view.PageRows && p.Rows[0].Fixed || len(p.Cards) > 2 && p.Cards[0].Label != ""
}

func (l largeShare) expectEnough(t *testing.T, size image.Point) {
	if l.all < 100 { // another language has this screen's turn
		return
	}
	t.Logf("%v: %d of %d views are enlarged less", size, l.smaller, l.all)
	percent := 3
	if pictureAspect("", size) > 1.7 {
		percent = 1
	}
	if 100*l.smaller > percent*l.all {
		t.Errorf("%v: over %d%% of the views are enlarged less", size, percent)
	}
}

// heightsOf returns the height of a capital in each text of a scene.
func heightsOf(s *scene) map[string]float64 {
	heights := map[string]float64{}
	for _, text := range shapesOf[drawing.Text](s) {
		heights[text.Words] = float64(drawing.Ink("H", text.Face).Dy())
	}
	return heights
}

func TestLargePrintEnlargesTheTextAndLeavesTheBoard(t *testing.T) {
	p := New(image.Pt(1920, 1080))
	for _, keys := range []string{"right", "ok", "blue", "run:setup down*9"} {
		player := uitest.New(t, uitest.Puzzle)
		normal := p.compose(player.Press(keys).View())
		large := p.compose(uitest.New(t, uitest.Puzzle).Write("setup.toml", "text_size = large").Press(keys).View())
		if was, is := shapesOf[frame](normal)[0].hole, shapesOf[frame](large)[0].hole; was != is {
			t.Errorf("%s: the board is %v, and was %v", keys, is, was)
		}
		before := heightsOf(normal)
		for words, height := range heightsOf(large) {
			if len(words) > 1 && height < 1.25*before[words] { // the pad's digits are large anyway
				t.Errorf("%s: %q grew from %v to %v", keys, words, before[words], height)
			}
		}
	}
}

func TestAMenuInLargePrintFollowsItsFocus(t *testing.T) {
	player, p := uitest.New(t, uitest.Puzzle).Write("setup.toml", "text_size = large").Press("blue"), New(screens[0])
	for range view.PageRows {
		v := player.Press("down").View()
		shown := heightsOf(p.compose(v))
		if focus := v.Panel.Rows[focusedRow(v.Panel.Rows)].Label; shown[focus] == 0 {
			t.Errorf("%q is out of sight", focus)
		}
	}
}

func TestThePadInLargePrintFollowsItsFocusAndHasOneSizeOfWords(t *testing.T) {
	player := uitest.New(t, uitest.Puzzle).Write("setup.toml", "text_size = large\nsize = 16\nlevel = easy\nlanguage = de")
	player.Press("run:generate ok")
	p := New(screens[0])
	for range len(player.View().Panel.Buttons) {
		v := player.Press("down").View()
		shown, sizes := heightsOf(p.compose(v)), map[float64]bool{}
		for _, b := range slices.Concat(v.Panel.Buttons...) {
			if b.Focus && shown[b.Label] == 0 {
				t.Errorf("%q is out of sight", b.Label)
			}
			if !b.Large && shown[b.Label] > 0 && !slices.Contains(v.Keys[:], b.Label) {
				sizes[shown[b.Label]] = true
			}
		}
		if len(sizes) > 1 {
			t.Errorf("the words have the sizes %v", sizes)
		}
	}
}

func TestHebrewProseIsAlignedToTheRight(t *testing.T) {
	v, p := uitest.New(t, uitest.Puzzle).View(), New(screens[0])
	v.Panel = view.Panel{Page: true, Cards: []view.Card{{Text: "שלום"}, {Text: "Hello"}}}
	v.Keys = [4]string{}
	texts := shapesOf[drawing.Text](p.compose(v))
	hebrew, latin := texts[0].Pen.X, texts[1].Pen.X
	if hebrew < screens[0].X*3/4 || latin > screens[0].X/4 {
		t.Errorf("Hebrew begins at %d, and Latin at %d", hebrew, latin)
	}
}

func TestTheKeysAreAllListedInLargePrint(t *testing.T) {
	p, shown := New(screens[0]), map[string]float64{}
	player := uitest.New(t, uitest.Puzzle).Write("setup.toml", "text_size = large")
	for _, key := range []string{"run:keys", "ok"} {
		maps.Copy(shown, heightsOf(p.compose(player.Press(key).View())))
	}
	for _, row := range uitest.New(t, uitest.Puzzle).Press("run:keys").View().Panel.Rows {
		if shown[row.Label] == 0 {
			t.Errorf("%q is on neither page", row.Label)
		}
	}
}

func TestLargePrintMagnifiesTheCursorsNotes(t *testing.T) {
	player := uitest.New(t, uitest.Puzzle).Write("setup.toml", "text_size = large")
	v := player.Press("up*9 left*9 right*2 run:notes 1 4 run:notes").View()
	for _, size := range screens {
		cells := shapesOf[cell](New(size).compose(v))
		last := cells[len(cells)-1]
		var parts drawing.List
		last.AddTo(&parts)
		var notes strings.Builder
		for _, text := range shapesOf[drawing.Text](&scene{List: parts}) {
			notes.WriteString(text.Words)
		}
		if notes.String() != "14" || 2*last.whole.Dy() < 3*cells[0].whole.Dy() {
			t.Errorf("%v: %q in %v, beside cells of %v", size, notes.String(), last.whole.Size(), cells[0].whole.Size())
		}
	}
}

func TestTeachingARemoteMagnifiesNoCell(t *testing.T) {
	v := uitest.New(t, uitest.Puzzle).Write("setup.toml", "text_size = large").Press("run:teach").View()
	uitest.Expect(t, "cells", len(shapesOf[cell](New(image.Pt(1280, 720)).compose(v))), 81)
}

func TestTheMagnifiedCellHasItsCagesSum(t *testing.T) {
	p := uitest.New(t, "tv2|4|sum@0,1=3|___4+34__+_14_+___1").Write("setup.toml", "text_size = large")
	for _, c := range []struct {
		cell   engine.Cell
		labels int
	}{{0, 2}, {1, 2}, {2, 1}} {
		s := New(image.Pt(1920, 1080)).compose(p.GoTo(c.cell).View())
		uitest.Expect(t, fmt.Sprint("labels at ", c.cell), len(shapesOf[corner](s)), c.labels)
	}
}

func TestARowOfButtonsTakesItsRoomFromTallTiles(t *testing.T) {
	p := uitest.New(t, uitest.OneLeft(uitest.Centre)).Write("setup.toml", "text_size = large").Press("5 up")
	for _, open := range []func() *uitest.Player{
		func() *uitest.Player { return p.Press("run:scoreboard") },
		func() *uitest.Player { return p.Press("run:history") },
		func() *uitest.Player { return p.Press("run:players").Choose("Picture and colour") },
	} {
		v := open().View()
		v.Keys = [4]string{}
		shown := heightsOf(New(image.Pt(720, 576)).compose(v))
		uitest.Expect(t, v.Panel.Title+" shows Close", shown["Close"] > 0, true)
	}
}

func TestThePadsHelpIsLargeOrLeftOut(t *testing.T) {
	v := uitest.New(t, uitest.Puzzle).Write("setup.toml", "text_size = large").Press("ok").View()
	v.Panel.Note.Text = "Help"
	large := heightsOf(New(image.Pt(720, 576)).compose(v))["Help"]
	uitest.Expect(t, "a short help shows", large > 0, true)
	for range 12 {
		v.Panel.Note.Text += " Help"
		for words, height := range heightsOf(New(image.Pt(720, 576)).compose(v)) {
			if strings.HasPrefix(words, "Help") && height < large {
				t.Errorf("%q has shrunk from %v to %v", v.Panel.Note.Text, large, height)
			}
		}
	}
}

func TestLargePrintEnlargesCageSumsAsFarAsTheyCoverNothing(t *testing.T) {
	for _, settings := range []string{"", "theme = paper", "show_possibles_digits = true"} {
		player := uitest.New(t, uitest.Puzzle).Write("setup.toml", "level = easy\nvariant = killer\n"+settings).Press("run:generate")
		for _, keys := range []string{"up*9 left*9", "run:fill-notes"} {
			v := player.Press(keys).View()
			v.Style.LargeText = true
			for _, size := range []image.Point{{720, 576}, {1920, 1080}} {
				s := New(size).compose(v)
				uitest.Expect(t, "it has sums", len(shapesOf[corner](s)) > 9, true)
				for _, c := range shapesOf[cell](s)[:81] {
					if len(c.labels) > 0 {
						expectLargestLabel(t, c, (*s.cornerOf(c).labels)[0])
					}
				}
			}
		}
	}
}

func expectLargestLabel(t *testing.T, c cell, label cornerLabel) {
	t.Helper()
	var items drawing.List
	c.AddTo(&items)
	digits, usual := shapesOf[drawing.Text](&scene{List: items}), c.labels[0]
	if len(digits) == 0 && 4*label.text.Clip.Dy() < 5*usual.text.Clip.Dy() {
		t.Errorf("%s is %v in an empty cell, and usually %v", label.text.Words, label.text.Clip, usual.text.Clip)
	}
	for _, digit := range digits {
		if label != usual && label.plate.Overlaps(digit.Clip) {
			t.Errorf("%s covers the %s", label.text.Words, digit.Words)
		}
	}
}

func TestLargePrintEnlargesOutsideCluesAndRowNumbers(t *testing.T) {
	for _, variant := range []string{"sandwich", "little-killer", "skyscraper"} {
		v := uitest.New(t, uitest.Puzzle).Write("setup.toml", "level = easy\nvariant = "+variant).Press("run:generate").View()
		v.Board.Label()
		v.Panel, v.Keys = view.Panel{Narrow: true}, [4]string{}
		for _, size := range []image.Point{{720, 576}, {1920, 1080}} {
			texts := func(large bool) []drawing.Text {
				v.Style.LargeText = large
				s := New(size).compose(v)
				var clues drawing.List
				clues.AddFlat(drawing.List{shapesOf[cell](s)[0].plan.signs}, image.Rectangle{Max: size})
				return shapesOf[drawing.Text](&scene{List: append(clues, s.List...)})
			}
			normal, large := texts(false), texts(true)
			uitest.Expect(t, variant+" has clues", len(normal) > 18, true)
			for i, text := range large {
				if text.Clip.Dy() <= normal[i].Clip.Dy() && text.Words != "" {
					t.Errorf("%s at %v: %q has not grown", variant, size, text.Words)
				}
				if slices.ContainsFunc(large[:i], func(other drawing.Text) bool { return other.Clip.Overlaps(text.Clip) }) {
					t.Errorf("%s at %v: %q overlaps another", variant, size, text.Words)
				}
			}
		}
	}
}
