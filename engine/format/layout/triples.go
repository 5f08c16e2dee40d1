package layout

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/notation"
)

// A triple is a cell of a list as it is written: its row, its column and its value, in some order.
type triple [3]int

// mostRepeats is how many cells a list may name twice, and still be taken for one.
const mostRepeats = 2

// A cellList is the triples of so many lines.
type cellList struct {
	triples []triple
	lines   int
	first   string // its first line
	damaged string // a line of it that is no triple
}

// gatherList returns the triples from the first line on. A part after an empty or damaged line
// belongs to the list, unless it names a cell again: then it is the next list.
func gatherList(lines Lines) (list cellList) {
	const longest = engine.MaxSize*engine.MaxSize + 1
	var aboveGap cellList
	skipped := "" // the line with numbers, if that is what the gap is
	for i, text := range lines {
		more := triplesOf(text)
		if more == nil {
			if i == 0 || i > list.lines+1 || !isGap(text) && !isNumbers(text) {
				break
			}
			if isDamagedTriple(text) {
				list.damaged, list.lines = text, i+1
			} else if !isGap(text) {
				skipped = text
			}
			aboveGap = list
			continue
		}
		if slices.ContainsFunc(more, aboveGap.names) {
			return aboveGap
		}
		list.triples, list.lines = append(list.triples, more...), i+1
		list.first, list.damaged = cmp.Or(list.first, text), cmp.Or(list.damaged, skipped)
		if len(list.triples) > longest {
			return cellList{}
		}
	}
	return list
}

// names reports whether the list has a triple that starts as another does.
func (l cellList) names(t triple) bool {
	return slices.ContainsFunc(l.triples, func(own triple) bool { return own[0] == t[0] && own[1] == t[1] })
}

func isNumbers(text string) bool {
	return strings.ContainsFunc(text, notation.IsNumeral) && !notation.HasLetter(text)
}

// isDamagedTriple reports whether a spreadsheet's line has three fields, of which one is no number.
func isDamagedTriple(text string) bool {
	fields := notation.ColumnsOf(text, notation.SeparatorOf(text))
	isNumber := func(field string) bool { return field != "" && notation.ConsistsOf(field, "0123456789") }
	return len(fields) == len(triple{}) && len(slices.DeleteFunc(fields, isNumber)) == 1
}

// isPacked reports whether a line's triples are words of three digits, as 125 for r1c2=5.
func isPacked(text string) bool {
	for word := range strings.FieldsFuncSeq(text, notation.IsFrame) {
		if len(word) != len(triple{}) || !notation.ConsistsOf(word, "0123456789") {
			return false
		}
	}
	return true
}

// hasBlankCells reports whether a line is a grid's row, which may have three numbers too.
func hasBlankCells(text string) bool {
	const fewest = 5
	for _, blank := range "._-*xX?#@" {
		if strings.Count(text, string(blank)) >= fewest {
			return true
		}
	}
	return notation.HasTwoBlanks(text)
}

// triplesOf returns nil unless a line has three small numbers, or several such groups that are marked as such.
func triplesOf(text string) (triples []triple) {
	text = strings.ReplaceAll(text, ".0", "") // as a spreadsheet may write whole numbers
	packed := isPacked(text)
	var t triple
	count, length := 0, 0
	for i := range len(text) + 1 {
		isInNumber := i < len(text) && notation.IsNumeral(rune(text[i]))
		if isInNumber {
			t[count], length = 10*t[count]+int(text[i]-'0'), length+1
			isSigned := length == 1 && i > 0 && text[i-1] == '-' && (i == 1 || !notation.IsNumeral(rune(text[i-2])))
			if t[count] > engine.MaxSize || length > 2 || isSigned {
				return nil
			}
		}
		if length > 0 && (packed || !isInNumber) {
			count, length = count+1, 0
		}
		if count == len(t) {
			triples, t, count = append(triples, t), triple{}, 0
		}
	}
	if len(triples) == 1 && hasBlankCells(text) {
		return nil
	}
	marksEach := func(sign string) bool { return strings.Count(text, sign) >= len(triples) }
	if count > 0 || len(triples) > 1 && !packed && !slices.ContainsFunc([]string{"(", "[", "{", "="}, marksEach) {
		return nil
	}
	return triples
}
