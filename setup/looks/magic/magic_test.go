package magic

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// whole returns a file with every line, each formatted from its value and its comment.
func whole(format string) (text string) {
	for i, name := range Order() {
		switch {
		case name == Animation:
			text += "bêtes.ani\r\n"
		case name == Background:
			text += "background\\sea.jpg\r\n"
		case name == MixOrder:
			text += fmt.Sprintf(format, "3", "")
		case name.IsColour():
			text += fmt.Sprintf(format, "00bb8801", name+"-0BGR")
		default:
			text += fmt.Sprintf(format, fmt.Sprint(i), name)
		}
	}
	return text
}

func TestLinesGoByTheirNameOrElseTheirPlace(t *testing.T) {
	saved, bare := whole("%s ;%s\r\n"), whole("%s%.0s\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved)
	lacking := func(names ...Name) []Name {
		return slices.DeleteFunc(Order(), func(n Name) bool { return slices.Contains(names, n) })
	}
	for i, c := range []struct {
		text string
		want []Name
	}{
		{saved, Order()}, {wide, Order()}, {bare, Order()}, {strings.ToUpper(saved) + "\x1a", Order()},
		{whole("\t%s; colour of mine%.0s\n\n; a remark\n"), Order()},
		{strings.Replace(bare, "bêtes.ani", "", 1), lacking(Animation)},
		{strings.NewReplacer("bêtes.ani", "", `background\sea.jpg`, "").Replace(bare), lacking(Animation, Background)},
		{"0,07 ;PrefBardX\n00bb8801 ;ColorBad-0BGR", []Name{"PrefBardX", "ColorBad"}},
	} {
		file, err := Read(strings.NewReader(c.text))
		if err != nil || file.Problems != nil {
			t.Fatal(i, err, file.Problems)
		}
		if !slices.EqualFunc(file.Entries, c.want, func(e Entry, n Name) bool { return e.Name == n }) {
			t.Errorf("%d: got %v", i, file.Entries)
		}
		if got := file.Entries[len(file.Entries)-1].Number; got != 0x0188bb {
			t.Errorf("%d: the colour is %06x", i, got)
		}
	}
}

func TestBadLinesAreNamed(t *testing.T) {
	file, _ := Read(strings.NewReader("x ;PrefDrag\n1 ;PrefNew\n1\n ;PrefAnimGif\n01000000 ;ColorBorder\n7"))
	want := `[line 1: PrefDrag cannot be "x": use a number line 2: PrefNew is left out: there is no such setting ` +
		`line 4: PrefAnimGif cannot be "": use a number ` +
		`line 5: ColorBorder cannot be "01000000": use a colour like 00bb8800 ` +
		`line 6: "7" stands behind the last preference]`
	good := []Entry{{3, "PrefAnimParasit", "1", 1}}
	if got := fmt.Sprint(file.Problems); got != want || !slices.Equal(file.Entries, good) {
		t.Errorf("got %s and %v", got, file.Entries)
	}
	if _, err := Read(strings.NewReader(strings.Repeat("\n", sizeLimit+1))); err == nil {
		t.Error("there is no limit")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(whole("%s ;%s\r\n"))
	f.Add("NaN\n1e99\na.ani\n\xff")
	f.Fuzz(func(t *testing.T, text string) {
		file, _ := Read(strings.NewReader(text))
		for _, e := range file.Entries {
			if !slices.Contains(Order(), e.Name) || e.Name.IsColour() && e.Number>>24 != 0 {
				t.Errorf("got %v", e)
			}
		}
	})
}
