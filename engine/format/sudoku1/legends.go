package sudoku1

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/rules"
	"tvsudoku/internal/phrase"
	"tvsudoku/internal/text"
)

// legends read the lines that define what rules refer to: regions, a divisor, classes and names.
var legends = map[string]func(sec *Section, rest string) error{
	"B": func(sec *Section, rest string) error {
		numbers, err := Numbers(rest)
		if err != nil {
			return err
		}
		return sec.TakeBlock(numbers[min(1, len(numbers)):])
	},
	"&": func(sec *Section, rest string) error {
		numbers, err := Numbers(rest)
		if err := cmp.Or(err, needs(1, numbers)); err != nil {
			return err
		}
		sec.divisor = numbers[0]
		return within(sec.divisor, 1, 1000)
	},
	"%": func(sec *Section, rest string) error {
		sec.classes = strings.NewReplacer(";", "", " ", "").Replace(rest)
		if len(sec.classes) < sec.plain.Size() {
			return phrase.New("the line needs %d numbers, and has %d", sec.plain.Size(), len(sec.classes))
		}
		return nil
	},
	"H": func(sec *Section, rest string) error {
		digit, name, _ := strings.Cut(rest, ";")
		numbers, err := Numbers(digit)
		if err := cmp.Or(err, needs(1, numbers)); err != nil {
			return err
		}
		if err := within(numbers[0], 1, len(sec.names)-1); err != nil {
			return err
		}
		sec.names[numbers[0]] = strings.Trim(name, "; \t")
		return nil
	},
}

// completers finish the rules that depend on a legend.
var completers = map[*engine.RuleKind]func(*Section, engine.Rule) (engine.Rule, error){
	rules.Sum: func(sec *Section, r engine.Rule) (engine.Rule, error) {
		switch {
		case sec.divisor > 0:
			r.Kind, r.Value, r.Values = rules.Kimo, r.Value%sec.divisor, []int64{sec.divisor}
		case r.Value == 0 && len(r.Cells) > 0:
			return r, errValue
		}
		return r, nil
	},
	rules.Trio: func(sec *Section, r engine.Rule) (engine.Rule, error) {
		size := sec.plain.Size()
		band := (size + 1) / 3
		usual := strings.Repeat("1", band) + strings.Repeat("2", size-2*band) + strings.Repeat("3", band)
		classes := cmp.Or(sec.classes, usual)
		r.Values = sec.digitsWhere(func(d int) bool { return int64(classes[d-1]-'0') == r.Value })
		if r.Values == nil {
			return r, phrase.New("no number is of the class %d", r.Value)
		}
		return r, nil
	},
	rules.Numeral: func(sec *Section, r engine.Rule) (engine.Rule, error) {
		r.Values = sec.digitsWhere(func(d int) bool { return strings.ContainsRune(sec.names[d], rune(r.Value)) })
		if r.Values == nil {
			return r, phrase.New("no H line has a name with the character of code %d", r.Value)
		}
		return r, nil
	},
}

// legendsFor returns the lines that some rules of one grid depend on.
func legendsFor(size int, list []engine.Rule) (lines []string) {
	classes, names := bytes.Repeat([]byte{'0'}, size), make([]string, size)
	for _, r := range list {
		for _, value := range r.Values {
			switch {
			case r.Kind == rules.Kimo:
				lines = []string{fmt.Sprint("&", value)}
			case r.Kind == rules.Trio:
				classes[value-1] = '0' + byte(r.Value)
			case r.Kind == rules.Numeral && !strings.ContainsRune(names[value-1], rune(r.Value)):
				names[value-1] += text.Printable(string(rune(r.Value)))
			}
		}
	}
	if bytes.ContainsAny(classes, "1234") {
		lines = append(lines, "%"+string(classes))
	}
	for i, name := range names {
		if name != "" {
			lines = append(lines, fmt.Sprintf("H%d;%s", i+1, name))
		}
	}
	return lines
}
