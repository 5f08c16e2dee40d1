package format

import (
	"strconv"
	"strings"

	"tvsudoku/engine"
)

// variantMark starts the list line of another size or variant, which the plug-in
// would misread. The size and Sudoku1's rules follow, each ended by a bar. The
// 1 is the version.
const variantMark = "tv1|"

func cutShape(dump string) (shape *engine.Shape, rest string, err error) {
	if !strings.HasPrefix(dump, variantMark) {
		return engine.Classic(), dump, nil
	}
	head, _, _ := strings.Cut(dump, ":")
	end := strings.LastIndex(head, "|")
	parts := append(strings.Split(head[:end], "|"), "")
	size, _ := strconv.Atoi(parts[1])
	var book ruleBook
	book.shape, err = engine.NewShape(size, nil)
	for _, rule := range parts[2:] {
		if err == nil && rule != "" {
			err = book.take(rule, nil)
		}
	}
	if err == nil {
		shape, err = book.build()
	}
	return shape, dump[end+1:], err
}

func shapeText(shape *engine.Shape) string {
	if shape == engine.Classic() {
		return ""
	}
	return variantMark + strings.Join(append([]string{strconv.Itoa(shape.Size())}, spellRules(shape)...), "|") + "|"
}

func (p *parser) takeVariantLine(text string) bool {
	if !strings.HasPrefix(text, variantMark) {
		return false
	}
	p.endBlock()
	p.heading = nil
	r, err := ParseListLine(text)
	p.emit(p.number, r, err)
	return true
}
