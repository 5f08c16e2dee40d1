package document

import (
	"cmp"
	"slices"
	"strings"

	"tvsudoku/engine/format/tree"
)

func (p *page) takeScript(text string) {
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") {
		p.takeTree(&tree.Node{Text: text, Kind: tree.String, Line: p.source.Line()})
		return
	}
	p.takeMembers(valuesOfScript(text, p.source.Line()))
}

func (p *page) takeAttributes(element *tree.Node) {
	var members []*tree.Node
	for _, a := range element.Children {
		isData := strings.HasPrefix(a.Name, "data") || a.Name == "value" || a.Name == "href" && len(a.Text) > 81
		if len(a.Text) < fewestCells || !isData && !containsAny(a.Name, gridWords) {
			continue
		}
		member := *a
		member.Name = strings.TrimPrefix(a.Name, "data-")
		if a.Name == "value" {
			member.Name = element.Get("name", "id").Value()
		}
		members = append(members, &member)
	}
	p.takeMembers(members)
}

// takeMembers reads the values of one tag or script. A lone full grid or mask waits,
// since its partner may be in the next tag.
func (p *page) takeMembers(members []*tree.Node) {
	var boards []board
	for _, n := range members {
		if b := boardOf(n, n.Key()); b.role != noRole {
			boards = append(boards, b)
		}
	}
	switch {
	case len(boards) != 1 || boards[0].role == numbersRole && !boards[0].isFull():
	case p.unpaired.node != nil && p.unpaired.role != boards[0].role:
		members = append(members, p.unpaired.node)
		p.unpaired = board{}
	default:
		p.flushUnpaired()
		p.unpaired = boards[0]
		members = slices.DeleteFunc(members, func(n *tree.Node) bool { return n == p.unpaired.node })
	}
	if len(members) > 0 {
		p.takeTree(&tree.Node{Kind: tree.Object, Children: members})
	}
}

func (p *page) flushUnpaired() {
	if p.unpaired.node != nil {
		p.takeTree(p.unpaired.node)
	}
	p.unpaired = board{}
}

func (p *page) takeTree(root *tree.Node) {
	if found := p.source.Find(root); len(found) > 0 {
		title := p.flushWords()
		for _, result := range found {
			result.Description = cmp.Or(result.Description, title)
			p.emitOnce(result)
		}
	}
}
