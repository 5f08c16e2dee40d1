package tree

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// nodeWeight is about the bytes that a node takes without its texts.
const nodeWeight = 96

// A Builder grows a tree from its tokens.
type Builder struct {
	Root    *Node
	open    []*Node
	weights []int // by open node: that of its finished children
	weight  int
	key     *string // of the coming JSON value
}

// Depth returns how many nodes are open.
func (b *Builder) Depth() int { return len(b.open) }

// Done reports whether the root is finished.
func (b *Builder) Done() bool { return b.Root != nil && len(b.open) == 0 }

// InMember reports whether a JSON key waits for its value.
func (b *Builder) InMember() bool { return b.key != nil }

// Weight returns about the bytes that the tree takes.
func (b *Builder) Weight() int { return b.weight }

// Open begins a node below the present one.
func (b *Builder) Open(n *Node) {
	if last := len(b.open) - 1; last >= 0 {
		b.open[last].Children = append(b.open[last].Children, n)
	} else {
		b.Root = n
	}
	b.open, b.weights = append(b.open, n), append(b.weights, 0)
}

// Close finishes the present node, with a text, and returns it.
func (b *Builder) Close(text string) *Node {
	last := len(b.open) - 1
	n := b.open[last]
	n.Text = text
	own := nodeWeight + len(n.Name) + len(text)
	b.weight += own
	if last > 0 {
		b.weights[last-1] += own + b.weights[last]
	}
	b.open, b.weights = b.open[:last], b.weights[:last]
	return n
}

// TakeJSON takes a token of a decoder that uses json.Number.
func (b *Builder) TakeJSON(token json.Token, line int) {
	if token == json.Delim('}') || token == json.Delim(']') {
		b.Close("")
		return
	}
	text, isString := token.(string)
	if isString && b.key == nil && len(b.open) > 0 && b.open[len(b.open)-1].Kind == Object {
		b.key = &text
		return
	}
	n := &Node{Line: line}
	if b.key != nil {
		n.Name, b.key = *b.key, nil
	}
	b.Open(n)
	switch token := token.(type) {
	case json.Delim:
		n.Kind = List
		if token == '{' {
			n.Kind = Object
		}
	case string:
		n.Kind = String
		b.Close(token)
	case json.Number:
		b.Close(strings.TrimSuffix(token.String(), ".0"))
	case bool:
		b.Close(strconv.FormatBool(token))
	default:
		b.Close("null")
	}
}

// Heaviest returns the open node that has the most of what is finished.
func (b *Builder) Heaviest() *Node { return b.open[b.heaviest()] }

func (b *Builder) heaviest() int { return slices.Index(b.weights, slices.Max(b.weights)) }

// Shed takes what is finished out of the tree, down to the heaviest node,
// and returns that as a tree of its own. A collection is so never held whole.
func (b *Builder) Shed() *Node {
	var shed *Node
	for depth := b.heaviest(); depth >= 0; depth-- {
		n := b.open[depth]
		finished := len(n.Children)
		if depth < len(b.open)-1 {
			finished--
		}
		part := *n
		part.Children = slices.Clone(n.Children[:finished])
		if shed != nil {
			part.Children = append(part.Children, shed)
		}
		shed = &part
		n.Children = slices.Clone(n.Children[finished:])
		b.weight -= b.weights[depth]
		b.weights[depth] = 0
	}
	return shed
}
