package store

import "unique"

// A chunk gathers neighbouring lines for Contents. Chunks with the same text share their memory, so a list that is
// read again after a change, while the earlier reading still shows, is held only once.
type chunk struct {
	contents *Contents
	text     []byte
	lines    int // how many of the contents' last lines it holds
}

// Within these bounds a line's hash decides where a chunk ends, so that inserting or deleting lines moves few ends.
const (
	shortestChunk = 16 << 10
	longestChunk  = 256 << 10
	endOdds       = 128
)

func (c *chunk) add(l line) {
	c.contents.lines = append(c.contents.lines, l)
	c.text = append(c.text, l.text...)
	c.lines++
	if len(c.text) >= longestChunk || len(c.text) >= shortestChunk && keyOf(l.text)%endOdds == 0 {
		c.end()
	}
}

func (c *chunk) end() {
	contents := c.contents
	shared := unique.Make(string(c.text))
	contents.chunks = append(contents.chunks, shared)
	rest := shared.Value()
	for i := len(contents.lines) - c.lines; i < len(contents.lines); i++ {
		length := len(contents.lines[i].text)
		contents.lines[i].text = rest[:length]
		rest = rest[length:]
	}
	c.text = c.text[:0]
	c.lines = 0
}
