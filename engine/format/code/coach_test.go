package code

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"fmt"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
)

func readCoach(head, text string) format.Result {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write([]byte(text)) // a buffer takes all
	_ = packer.Close()
	found, _ := parseCoach(head + strings.ToLower(strings.TrimRight(base32.HexEncoding.EncodeToString(packed.Bytes()), "=")))
	return found
}

var coachRules = map[string]string{
	`"antiKnight"`: "anti-knight[]0",
	`"thermometer","segments":[{"cells":[2,1,0]}]`:                                            "rising[2 1 0]0",
	`"greaterLess","segments":[{"cells":[1,0]}]`:                                              "less[1 0]0",
	`"pillArrow","segments":[{"cells":[1,0,9,10]}]`:                                           "pill-arrow[0 1 9 10]2",
	`"odd","segments":[{"cells":[4,5]}]`:                                                      "odd[4]0 odd[5]0",
	`"cage","segments":[{"cells":[0,1],"parameters":{"sum":""}}]`:                             "cage[0 1]0",
	`"cage","segments":[{"cells":[0,1],"parameters":{"sum":"x"}}]`:                            `"cage": "x" is no number`,
	`"cage","segments":[{"cells":[0,81],"parameters":{"sum":3}}]`:                             `"cage": the code is cut short or damaged`,
	`"twoCellSum","segments":[{"cells":[0,1],"parameters":{"sum":10}}]`:                       "ten[0 1]0",
	`"ratio","segments":[{"cells":[0,1],"parameters":{"ratio":3}}]`:                           "ratio[0 1]3",
	`"difference","settings":{"negativeConstraint":true}`:                                     "all-white-dots[]0",
	`"whisper","segments":[{"cells":[0,1,10,9,0]}],"settings":{"difference":4}`:               "whispers[0 1 10 9]4 whispers[9 0]4",
	`"renban","segments":[{"cells":[0,1]},{"cells":[2,3]},{"cells":[1,2]}]`:                   "renban[0 1 2 3]0",
	`"regionSumLine","segments":[{"cells":[2,3,12,11,2]}]`:                                    "region-sum[3 12 11 2]0",
	`"quadruple","segments":[{"cells":[0],"parameters":{"digits":"12"}}]`:                     "quadruple[0 1 9 10]0",
	`"sandwich","segments":[{"parameters":{"side":"top","index":1,"value":0}}]`:               "sandwich[1 10 19 28 37 46 55 64 73]0",
	`"littleKiller","segments":[{"cells":[[3,-1]],"parameters":{"value":9,"positive":true}}]`: "outside-sum[2 10 18]9",
	`"globalEntropy"`: `"globalEntropy": this game does not know that rule`,
}

func coachWith(constraint string) string {
	return `{"gridSize":9,"givenConstraints":[{"type":` + constraint + `}]}`
}

func TestCoachRules(t *testing.T) {
	t.Parallel()
	for constraint, want := range coachRules {
		found := readCoach("SCv7_32_", coachWith(constraint))
		got := fmt.Sprint(found.Err)
		if found.Err == nil {
			var list []string
			for _, r := range found.Game.Puzzle().Shape().Rules() {
				list = append(list, fmt.Sprintf("%v%d%d", r.Kind, r.Cells, r.Value))
			}
			got = strings.Join(list, " ")
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", constraint, got, want)
		}
	}
}

func TestCoachProgress(t *testing.T) {
	t.Parallel()
	state := `{"gridSize":4,"userCellCandidates":"6","userBoxCandidates":"16","userColours":"7,,2","userCellCandidatesColours":"0+2+2"}`
	want := engine.Entry{Notes: 0b11, Corners: 0b1000, Colour: 1}
	want.NoteColours[1] = 0b10
	for head, text := range map[string]string{"SCv7_32_": state, "32_": fmt.Sprintf(`{"i":1,"a":["{}",%q]}`, state)} {
		if found := readCoach(head, text); found.Err != nil || found.Game.Entry(0) != want {
			t.Errorf("%s: got %+v", head, found)
		}
	}
}

func TestCoachDrawingsAndFog(t *testing.T) {
	t.Parallel()
	found := readCoach("SCv7_32_", coachWith(`"fog","segments":[{"cells":[3]}]},`+
		`{"type":"cosmeticText","segments":[{"cells":[[0.5,-0.5]],"parameters":{"text":"A"}}]`))
	if found.Err != nil {
		t.Fatal(found.Err)
	}
	shape := found.Game.Puzzle().Shape()
	drawings := shape.Drawings()
	if shape.StartsInFog(3) || !shape.StartsInFog(4) || len(drawings) != 1 || drawings[0].Points[0] != (engine.Point{Y: 50, X: -50}) {
		t.Errorf("got %+v", shape.Annotations())
	}
}

func TestCoachCodeThatUnpacksToTooMuch(t *testing.T) {
	t.Parallel()
	found := readCoach("SCv7_32_", `{"gridSize":9`+strings.Repeat(" ", notation.TextLimit)+"}")
	if !strings.Contains(fmt.Sprint(found.Err), "unpacks to more than") {
		t.Errorf("got %v", found.Err)
	}
}

// FuzzCoach changes the JSON, which a fuzzer of the code would not get past the checksum.
func FuzzCoach(f *testing.F) {
	for constraint := range coachRules {
		f.Add(coachWith(constraint))
	}
	f.Fuzz(func(t *testing.T, text string) {
		found := readCoach("SCv7_32_", text)
		if found.Err != nil {
			return
		}
		if back, err := format.ParseListLine(found.ListLine()); err == nil && !back.Game.SameBoard(found.Game) {
			t.Errorf("%s does not read back", found.ListLine())
		}
	})
}
