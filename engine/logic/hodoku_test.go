package logic

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/engine/testsets"
)

// hodokuCodes gives the techniques that match each code of HoDoKu's regression library.
var hodokuCodes = map[string][]Technique{
	"0000": {LastCell},
	"0002": {HiddenSingle, LastCell},
	"0003": {NakedSingle},
	"0100": {Pointing},
	"0101": {Claiming},
	"0110": {NakedPair}, "0200": {NakedPair},
	"0111": {NakedTriple}, "0201": {NakedTriple},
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
	"0400": {Skyscraper},
	"0401": {Kite}, "0404": {Kite},
	"0402": {GroupedTurbotFish, TurbotFish}, "0405": {GroupedTurbotFish, TurbotFish},
	"0403": {TurbotFish, Skyscraper, Kite},
	"0500": {XChain}, "0501": {XChain}, "0502": {XChain}, "0701": {XChain},
	"0600": {UniqueRectangle}, "0601": {UniqueRectangle}, "0602": {UniqueRectangle},
	"0603": {UniqueRectangle}, "0604": {UniqueRectangle},
	"0605": {HiddenRectangle}, "0606": {HiddenRectangle},
	"0607": {AvoidableRectangle}, "0608": {AvoidableRectangle},
	"0610": {BUG},
	"0702": {XYChain, RemotePair},
	"0703": {RemotePair},
	"0706": {NiceLoop},
	"0707": {AlternatingChain, NiceLoop}, "0708": {AlternatingChain, NiceLoop},
	"0709": {GroupedLoop},
	"0710": {GroupedChain, GroupedLoop}, "0711": {GroupedChain, GroupedLoop},
	"0800": {XYWing},
	"0801": {XYZWing},
	"0803": {WWing},
	"0901": {ALSXZ},
	"0902": {ALSXYWing},
	"0903": {ALSChain},
	"0904": {DeathBlossom},
	"1101": {SueDeCoq},
	"1201": {Template}, "1202": {Template},
}

// hodokuExceptions has, by their code and candidates, the cases that docs/techniques.md lists.
var hodokuExceptions = map[string][]Technique{
	"0903-1:335":         {ALSXZ},
	"0709-2:291 314 649": {GroupedChain, ForcingChain},
}

var placedDigit = regexp.MustCompile(`\+\d`)

func candidatesOf(text string) (list []Candidate) {
	for word := range strings.FieldsSeq(text) {
		cell := engine.Cell(word[1]-'1')*9 + engine.Cell(word[2]-'1')
		list = append(list, Candidate{cell, engine.Digit(word[0] - '0')})
	}
	return list
}

// templatesInTurn lets what one digit's templates place narrow those of the others, as HoDoKu does in one step.
func templatesInTurn(b *board) (finds []Candidate) {
	before := b.candidates(b.all, b.digits)
	for {
		steps := slices.Concat(b.find(Template), b.find(HiddenSingle), b.find(LastCell))
		if steps == nil {
			return slices.DeleteFunc(before, func(c Candidate) bool { return b.open[c.Cell].Has(c.Digit) })
		}
		b.Apply(steps[0])
	}
}

func TestTechniquesFindWhatHoDoKuExpects(t *testing.T) {
	t.Parallel()
	tried := 0
	for _, line := range testsets.Lines(t, "hodoku-techniques.txt") {
		fields := append(strings.Split(line, ":"), "")
		if fields[0] != "" || len(fields) < 7 {
			continue
		}
		code, variant, _ := strings.Cut(fields[1], "-")
		b := newBoard(engine.Classic(), puzzleOf(t, fields[3]).Givens())
		b.givens = newBoard(engine.Classic(), puzzleOf(t, placedDigit.ReplaceAllString(fields[3], ".")).Givens()).givens
		b.Apply(Step{Remove: candidatesOf(fields[4])})
		var finds []Candidate
		for _, technique := range slices.Concat(hodokuCodes[code], hodokuExceptions[fields[1]+":"+fields[5]]) {
			for _, s := range b.find(technique) {
				finds = slices.Concat(finds, b.lostTo(s), s.Place)
			}
		}
		if slices.Contains(hodokuCodes[code], Template) {
			finds = templatesInTurn(b)
		}
		wanted := candidatesOf(cmp.Or(fields[5], fields[6]))
		missed := slices.DeleteFunc(wanted, func(c Candidate) bool { return slices.Contains(finds, c) })
		tried++
		if variant == "x" && finds != nil || variant != "x" && len(missed) > 0 {
			t.Errorf("%s: missed %v", line, missed)
		}
	}
	t.Logf("%d positions", tried)
	if tried < 550 {
		t.Error("that is too few")
	}
}
