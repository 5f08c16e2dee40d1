// Package tree holds a JSON or XML document in one form, and hands out a long one in parts.
package tree

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// A Kind is what a node is.
type Kind uint8

// An element of XML is an Object, or a String if it has nothing but text.
const (
	Literal Kind = iota // a number, true, false or null, as it is written
	String
	Attribute
	List
	Object
)

// A Node is a value. The methods take nil for one that is missing.
type Node struct {
	Name     string // its key or tag
	Text     string
	Children []*Node
	Line     int
	Kind     Kind
}

// Key returns KeyOf the node's name.
func (n *Node) Key() string { return KeyOf(n.Name) }

// KeyOf returns a name in lower case and without punctuation, so that is_fixed and isFixed are one.
func KeyOf(name string) string {
	return strings.Map(func(char rune) rune {
		if char == '_' || char == '-' || char == ' ' {
			return -1
		}
		return char
	}, strings.ToLower(name))
}

// Get returns the child that has one of the keys, or nil. An earlier key wins.
func (n *Node) Get(keys ...string) (found *Node) {
	for _, child := range n.All() {
		if at := slices.Index(keys, child.Key()); at >= 0 {
			found, keys = child, keys[:at]
		}
	}
	return found
}

// All returns the children.
func (n *Node) All() []*Node {
	if n == nil {
		return nil
	}
	return n.Children
}

// Items returns a list's children, or those of an element if they all have one tag.
func (n *Node) Items() (items []*Node) {
	if n == nil || n.Kind == List {
		return n.All()
	}
	for _, child := range n.Children {
		if child.Kind == Attribute {
			continue
		}
		if len(items) > 0 && child.Name != items[0].Name {
			return nil
		}
		items = append(items, child)
	}
	if len(items) == 1 {
		return nil
	}
	return items
}

// Value returns the text without space around it, and "" for null.
func (n *Node) Value() string {
	if n == nil || n.Kind == Literal && n.Text == "null" {
		return ""
	}
	return strings.TrimSpace(n.Text)
}

// Int returns the value, or -1 if it is no whole number.
func (n *Node) Int() int {
	number, err := strconv.ParseUint(n.Value(), 10, 31)
	if err != nil {
		return -1
	}
	return int(number)
}

// IsEmpty reports whether the node is missing, empty, zero or false.
func (n *Node) IsEmpty() bool {
	return len(n.All()) == 0 && slices.Contains([]string{"", "false", "0", "no"}, strings.ToLower(n.Value()))
}

// AppendJSON appends a node that came from JSON.
func (n *Node) AppendJSON(text []byte) []byte {
	switch n.Kind {
	case Literal:
		return append(text, n.Text...)
	case String, Attribute:
		return appendQuoted(text, n.Text)
	}
	brackets := "[]"
	if n.Kind == Object {
		brackets = "{}"
	}
	text = append(text, brackets[0])
	for i, child := range n.Children {
		if i > 0 {
			text = append(text, ',')
		}
		if n.Kind == Object {
			text = append(appendQuoted(text, child.Name), ':')
		}
		text = child.AppendJSON(text)
	}
	return append(text, brackets[1])
}

func appendQuoted(text []byte, value string) []byte {
	quoted, _ := json.Marshal(value) // a string cannot fail
	return append(text, quoted...)
}
