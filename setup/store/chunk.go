package store

import "unique"

// A chunk gathers neighbouring lines for Contents. Chunks with the same text share their memory, so a list that is
// read again after a change, while the earlier reading still shows, is held only once.
type chunk struct {
	contents *Contents
	text     []byte
	lines    int // the last so many of the contents
}

// Within these bounds a chunk ends at a line that its hash picks, so that the ends stay where lines come or go.
const (
	shortestChunk = 16 << 10
	longestChunk  = 256 << 10
	endOdds       = 128
)

func (r *chunk) add(l line) {
	r.contents.lines = append(r.contents.lines, l)
	r.text = append(r.text, l.text...)
	r.lines++
	if len(r.text) >= longestChunk || len(r.text) >= shortestChunk && keyOf(l.text)%endOdds == 0 {
		r.end()
	}
}

func (r *chunk) end() {
	c := r.contents
	shared := unique.Make(string(r.text))
	c.chunks = append(c.chunks, shared)
	rest := shared.Value()
	for i := len(c.lines) - r.lines; i < len(c.lines); i++ {
		length := len(c.lines[i].text)
		c.lines[i].text = rest[:length]
		rest = rest[length:]
	}
	r.text = r.text[:0]
	r.lines = 0
}
