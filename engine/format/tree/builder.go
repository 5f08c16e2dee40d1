package tree

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// nodeMemory is about the bytes that a node takes without its texts.
const nodeMemory = 96

// A Builder grows a tree from its tokens.
type Builder struct {
	Root    *Node
	HasKeys bool // it has had a JSON key

	open           []*Node
	finishedMemory []int // by open node: the memory of its finished children
	memory         int
	key            *string // of the coming JSON value
}

// Depth returns how many nodes are open.
func (b *Builder) Depth() int { return len(b.open) }

// Done reports whether the root is finished.
func (b *Builder) Done() bool { return b.Root != nil && len(b.open) == 0 }

// Memory returns about the bytes of memory that the tree takes.
func (b *Builder) Memory() int { return b.memory }

// Open begins a node below the present one.
func (b *Builder) Open(n *Node) {
	if last := len(b.open) - 1; last >= 0 {
		b.open[last].Children = append(b.open[last].Children, n)
	} else {
		b.Root = n
	}
	b.open, b.finishedMemory = append(b.open, n), append(b.finishedMemory, 0)
}

// Close finishes the present node, with a text, and returns it.
func (b *Builder) Close(text string) *Node {
	last := len(b.open) - 1
	n := b.open[last]
	n.Text = text
	own := nodeMemory + len(n.Name) + len(text)
	b.memory += own
	if last > 0 {
		b.finishedMemory[last-1] += own + b.finishedMemory[last]
	}
	b.open, b.finishedMemory = b.open[:last], b.finishedMemory[:last]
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
		b.key, b.HasKeys = &text, true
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

// Largest returns the open node whose finished children take the most memory.
func (b *Builder) Largest() *Node { return b.open[b.largest()] }

func (b *Builder) largest() int { return slices.Index(b.finishedMemory, slices.Max(b.finishedMemory)) }

// TakeFinished moves the finished nodes, down to the largest list, into a tree of their own and returns it. A long
// collection is thus never held whole.
func (b *Builder) TakeFinished() *Node {
	var taken *Node
	for depth := b.largest(); depth >= 0; depth-- {
		n := b.open[depth]
		finished := len(n.Children)
		if depth < len(b.open)-1 {
			finished--
		}
		part := *n
		part.Children = slices.Clone(n.Children[:finished])
		if taken != nil {
			part.Children = append(part.Children, taken)
		}
		taken = &part
		n.Children = slices.Clone(n.Children[finished:])
		b.memory -= b.finishedMemory[depth]
		b.finishedMemory[depth] = 0
	}
	return taken
}
