package macro

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const countLimit = 1<<31 - 1

// field takes the next parameter, which may be empty. Whatever no command takes is a remark.
func (p *parser) field() string {
	next := p.peek()
	p.fields = p.fields[min(1, len(p.fields)):]
	return next
}

func (p *parser) peek() string {
	if len(p.fields) == 0 {
		return ""
	}
	return strings.TrimSpace(p.fields[0])
}

func (p *parser) refuse(name, typed, wanted string) {
	if typed == "" {
		p.fail("%s is missing: use %s", name, wanted)
	} else {
		p.fail("%s cannot be %.40q: use %s", name, typed, wanted)
	}
}

func (p *parser) number(name string, lowest, highest int) int {
	typed := p.field()
	n, err := strconv.Atoi(typed)
	if err != nil || n < lowest || n > highest {
		p.refuse(name, typed, strconv.Itoa(lowest)+" to "+strconv.Itoa(highest))
		return lowest
	}
	return n
}

// numberOr reads a parameter that may be left out.
func (p *parser) numberOr(standard int, name string, lowest, highest int) int {
	if p.peek() == "" {
		p.field()
		return standard
	}
	return p.number(name, lowest, highest)
}

// numberOrRemark reads a last parameter, in whose place a remark may stand.
func (p *parser) numberOrRemark(name string, lowest, highest int) int {
	p.dropRemark()
	return p.numberOr(0, name, lowest, highest)
}

func (p *parser) dropRemark() {
	if strings.IndexFunc(p.peek(), unicode.IsLetter) == 0 {
		p.fields = nil
	}
}

// choice returns the index of a word.
func (p *parser) choice(name string, words ...string) int {
	typed := p.field()
	i := slices.Index(words, strings.ToUpper(typed))
	if i < 0 {
		p.refuse(name, typed, strings.Join(words, ", "))
	}
	return max(0, i)
}

// answers has French ones too, as Sudoku1 is French.
var answers = map[string]bool{
	"Y": true, "YES": true, "O": true, "OUI": true, "1": true, "N": false, "NO": false, "NON": false, "0": false,
}

func (p *parser) yes() bool {
	typed := p.field()
	answer, ok := answers[strings.ToUpper(typed)]
	if !ok {
		p.refuse("the answer", typed, "Y or N")
	}
	return answer
}

// highest returns the highest number that the board can be known to take.
func (p *parser) highest() int {
	if p.off {
		return 16
	}
	return cmp.Or(p.size, 16)
}

// lastCell returns the highest cell that the board can be known to have. A file brings at most five grids.
func (p *parser) lastCell() int {
	if p.off || p.size == 0 {
		return 5*16*16 - 1
	}
	return p.size*p.size - 1
}
