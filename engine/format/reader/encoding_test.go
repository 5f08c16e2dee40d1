package reader

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestPlainFilesInEachEncoding(t *testing.T) {
	t.Parallel()
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(dotted + " Süd ½\r\n")
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(dotted + " Süd ½\r\n")
	expectReadings(t, []reading{
		{"UTF-16", little, "1 P Süd ½"},
		{"UTF-16, big-endian", big, "1 P Süd ½"},
		{"Windows-1252", dotted + " \x84S\xfcd\x93 \xbd \x80", "1 P „Süd“ ½ €"},
		{"UTF-8 with a late accent", strings.Repeat("\n", 100_000) + dotted + " Café", "100001 P Café"},
		{"UTF-8 late in a line", dotted + strings.Repeat(" ", 2000) + "Café", "1 P Café"},
	})
	if got := readOne(t, small+"=\xbd \x8cuvre").Description; got != "½ Œuvre" {
		t.Errorf("Sudoku1's description is %q", got)
	}
}

func TestAListMixesISO885915WithUTF8(t *testing.T) {
	t.Parallel()
	list := givens + " 5 \xa4\n" + givens + " 5 €\n" + givens + " \x93\xbcuvre\x94 \x96 \xa8\n"
	expectReadings(t, []reading{{"by its lines", list, "1 P 5 € / 2 P 5 € / 3 P “Œuvre” – š"}})
	if got := readOne(t, "tv1|4|1__4+34__+_14_+___1 5 \xa4").Description; got != "5 €" {
		t.Errorf("a variant's description is %q", got)
	}
	got := readAll(zeroed+" Caf\xe9 5 \xa4\n", Options{Name: "old/sudoku-list"})
	if len(got) != 1 || got[0] != "1 P Café 5 €" {
		t.Errorf("a list that only its name tells gave %q", got)
	}
}

func TestDocumentsNameTheirEncoding(t *testing.T) {
	t.Parallel()
	const easy = "\xcb\xe5\xe3\xea\xee" // in windows-1251
	declared := func(name string) string { return `<?xml version="1.0" encoding="` + name + `"?>` }
	game := func(note string) string {
		return `<opensudoku><game data="` + zeroed + `" note="` + note + `"/></opensudoku>`
	}
	body := "<body><div data-puzzle=\"" + zeroed + "\"></div></body></html>"
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	wide, _ := utf16.NewEncoder().String(declared("UTF-16") + game("Легко"))
	expectReadings(t, []reading{
		{"XML", declared("windows-1251") + "\n" + game(easy), "2 P Легко"},
		{"XML on one line", declared("windows-1251") + game(easy), "1 P Легко"},
		{"any XML", declared("KOI8-R") + "<sudoku title='\xec\xc5' grid='" + zeroed + "'/>", "1 P Ле"},
		{"Shift JIS", declared("Shift_JIS") + game("\x90\x94\x93\xc6"), "1 P 数独"},
		{"UTF-16", wide, "1 P Легко"},
		{"saved again as UTF-8", declared("windows-1251") + game("Легко"), "1 P Легко"},
		{"an unknown name", declared("ANSI") + game("S\xfcd"), "1 P Süd"},
		{"text behind it", declared("windows-1251") + game(easy) + "\n" + dotted + " S\xfcd", "1 P Легко / 2 P Süd"},
		{"HTML", "<html>\n<title>" + easy + "</title>\n<meta charset=windows-1251>\n" + body, "4 P Легко"},
		{"XHTML", declared("windows-1251") + "\n<html><title>" + easy + "</title>" + body, "2 P Легко"},
		{"HTML in UTF-8 without a name", "<html>" + strings.Repeat(" ", 2000) + "<title>Süd</title>" + body, "1 P Süd"},
	})
}
