package logic

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/internal/testsets"
)

func puzzleOf(t testing.TB, line string) engine.Puzzle {
	grid := make(engine.Grid, 81)
	for c, char := range strings.ReplaceAll(line, "+", "")[:81] {
		if char != '.' {
			grid[c] = engine.Digit(char - '0')
		}
	}
	p, err := engine.NewPuzzle(engine.Classic(), grid)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// ranks gives equal values the mean of their places.
func ranks(values []Rating) []float64 {
	sorted, result := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, v := range values {
		first, _ := slices.BinarySearch(sorted, v)
		behind, _ := slices.BinarySearch(sorted, v+1)
		result[i] = float64(first+behind-len(values)) / 2
	}
	return result
}

func TestRatingsAgreeWithSudokuExplainer(t *testing.T) {
	lines := testsets.Lines(t, "rated.txt")
	var ours, theirs []Rating
	sameLevel := 0
	for _, line := range lines {
		p, text := puzzleOf(t, line), line[82:]
		steps, err := Explain(t.Context(), p)
		checkSteps(t, p, steps, err)
		got := Hardest(steps).Rating
		if levelOf(t.Context(), p) != got.Level() {
			t.Errorf("%s: rated %v, but its level is %v", line, got, levelOf(t.Context(), p))
		}
		number, err := strconv.ParseFloat(text, 64)
		want := Rating(math.Round(10 * number))
		inRange := text == "<1.5" && got < 15 || text == "1.5-2.3" && got >= 15 && got <= 23
		if err == nil && got.Level() == want.Level() || inRange {
			sameLevel++
		}
		if err == nil && want <= 75 {
			ours = append(ours, got)
			theirs = append(theirs, want)
		}
		if want < 75 && Hardest(steps).Technique == Trial {
			t.Errorf("%s needs a trial", line)
		}
	}
	var both, a, b float64
	theirRanks := ranks(theirs)
	for i, x := range ranks(ours) {
		y := theirRanks[i]
		both += x * y
		a += x * x
		b += y * y
	}
	correlation, share := both/math.Sqrt(a*b), float64(sameLevel)/float64(len(lines))
	t.Logf("rank correlation %.3f, same level %.1f%%", correlation, 100*share)
	if correlation < 0.95 || share < 0.9 {
		t.Error("that is too little")
	}
}

var placedDigit = regexp.MustCompile(`\+\d`)

func candidatesOf(text string) (list []Candidate) {
	for word := range strings.FieldsSeq(text) {
		cell := engine.Cell(word[1]-'1')*9 + engine.Cell(word[2]-'1')
		list = append(list, Candidate{cell, engine.Digit(word[0] - '0')})
	}
	return list
}

func TestTechniquesFindWhatHoDoKuExpects(t *testing.T) {
	codes := map[string][]Technique{
		"0000": {LastCell},
		"0002": {HiddenSingle, LastCell},
		"0003": {NakedSingle},
		"0100": {Pointing},
		"0101": {Claiming},
		"0200": {NakedPair},
		"0201": {NakedTriple},
		"0202": {NakedQuad},
		"0210": {HiddenPair},
		"0211": {HiddenTriple},
		"0212": {HiddenQuad},
		"0300": {XWing},
		"0301": {Swordfish},
		"0302": {Jellyfish},
		"0310": {FinnedFish}, "0311": {FinnedFish}, "0312": {FinnedFish},
		"0320": {SashimiFish}, "0321": {SashimiFish}, "0322": {SashimiFish},
		"03111": {FinnedFish, SashimiFish}, "03121": {FinnedFish, SashimiFish},
		"03211": {FinnedFish, SashimiFish}, "03221": {FinnedFish, SashimiFish},
		"0331": {FrankenFish}, "0332": {FrankenFish}, "0340": {FrankenFish}, "0341": {FrankenFish},
		"0342": {FrankenFish}, "03411": {FrankenFish}, "03421": {FrankenFish},
		"0362": {MutantFish}, "0363": {MutantFish}, "03621": {MutantFish},
		"0110": {NakedPair},
		"0111": {NakedTriple},
		"0402": {GroupedTurbotFish, TurbotFish},
		"0404": {Kite},
		"0405": {GroupedTurbotFish, TurbotFish},
		"0500": {XChain}, "0501": {XChain}, "0502": {XChain},
		"0604": {UniqueRectangle},
		"0605": {HiddenRectangle}, "0606": {HiddenRectangle},
		"0607": {AvoidableRectangle}, "0608": {AvoidableRectangle},
		"0703": {RemotePair},
		"0706": {NiceLoop},
		"0707": {AlternatingChain, NiceLoop},
		"0709": {GroupedLoop},
		"0710": {GroupedChain, GroupedLoop}, "0711": {GroupedChain, GroupedLoop},
		"0901": {ALSXZ},
		"0902": {ALSXYWing},
		"0903": {ALSChain},
		"0904": {DeathBlossom},
		"1101": {SueDeCoq},
		"1201": {Template}, "1202": {Template},
		"0400": {Skyscraper},
		"0401": {Kite},
		"0403": {TurbotFish, Skyscraper, Kite},
		"0600": {UniqueRectangle},
		"0601": {UniqueRectangle},
		"0602": {UniqueRectangle},
		"0603": {UniqueRectangle},
		"0610": {BUG},
		"0701": {XChain},
		"0702": {XYChain},
		"0708": {AlternatingChain},
		"0800": {XYWing},
		"0801": {XYZWing},
		"0803": {WWing},
	}
	tried := 0
	for _, line := range testsets.Lines(t, "hodoku-techniques.txt") {
		fields := append(strings.Split(line, ":"), "")
		code, variant, _ := strings.Cut(fields[1], "-")
		if fields[0] != "" || code == "" {
			continue
		}
		b := newBoard(engine.Classic(), puzzleOf(t, fields[3]).Givens())
		b.givens = newBoard(engine.Classic(), puzzleOf(t, placedDigit.ReplaceAllString(fields[3], ".")).Givens()).givens
		b.apply(Step{Remove: candidatesOf(fields[4])})
		var finds []Candidate
		for _, technique := range codes[code] {
			for _, s := range b.find(technique) {
				finds = slices.Concat(finds, s.Remove, s.Place)
			}
		}
		wanted := candidatesOf(cmp.Or(fields[5], fields[6]))
		missed := slices.DeleteFunc(wanted, func(c Candidate) bool { return slices.Contains(finds, c) })
		tried++
		if variant == "x" && finds != nil || variant != "x" && len(missed) > 0 {
			t.Errorf("%s: missed %v of %s", fields[1], missed, fields[5])
		}
	}
	t.Logf("%d positions", tried)
	if tried < 250 {
		t.Error("that is too few")
	}
}
