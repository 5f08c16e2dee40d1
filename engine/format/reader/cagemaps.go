package reader

import (
	"cmp"
	"slices"

	"tvsudoku/engine/format/cagemap"
	"tvsudoku/engine/format/notation"
)

// A cageMapReader reads killers whose cages are a map. Givens or sums may stand above the map, so
// it looks for the next map some way ahead of the present line. It looks at each line once.
type cageMapReader struct {
	lines   []*cagemap.Line // from the present one on
	seenTo  int             // the number of the last line that has been looked at
	checked int             // how many of the lines are known to end no map
	tries   map[int]int     // by line: how often it was tried as the end of a map
	next    *cagemap.Killer // the coming one, if it has been found
}

func newCageMapReader() *cageMapReader { return &cageMapReader{tries: map[int]int{}} }

func (r *cageMapReader) look(s *session, l *line) claim {
	if l.unended || l.continued || s.sudoku1.isAmidPuzzle() {
		return claim{}
	}
	r.dropLinesBefore(l.number, s.in.search)
	if r.next == nil {
		r.search(s)
	}
	if r.next == nil || r.next.First != l.number {
		return claim{}
	}
	k := r.next
	return claimLines(k.Last-k.First+1, func() {
		k.Description = cmp.Or(k.Description, s.beginPuzzle())
		s.hold(k.First, k.Record, k.Err)
	})
}

// dropLinesBefore forgets the lines that the session has passed. Their work counts only now, or looking
// ahead could reach the work limit before a puzzle above them is found.
func (r *cageMapReader) dropLinesBefore(number int, search *search) {
	for len(r.lines) > 0 && r.lines[0].Number < number {
		search.work += cageMapWork * r.tries[r.lines[0].Number]
		delete(r.tries, r.lines[0].Number)
		r.lines, r.checked = r.lines[1:], max(0, r.checked-1)
	}
	r.seenTo = max(r.seenTo, number-1)
	if r.next != nil && r.next.First < number { // it has been taken, or another reader has taken a part of it
		r.next, r.checked = nil, 0
	}
}

func (r *cageMapReader) search(s *session) {
	for r.next == nil {
		if r.checked >= len(r.lines) && r.checked < cagemap.Reach {
			r.addLine(s.in, false)
		}
		if r.checked >= len(r.lines) {
			return
		}
		r.checked++
		if cagemap.EndWithMap(r.lines[:r.checked]) {
			r.read(s)
		}
	}
}

func (r *cageMapReader) read(s *session) {
	below := func(i int) *cagemap.Line {
		for r.checked+i >= len(r.lines) {
			if i >= cagemap.Reach {
				return nil
			}
			if added := r.addLine(s.in, true); !added {
				return nil
			}
		}
		return r.lines[r.checked+i]
	}
	r.tries[r.lines[r.checked-1].Number]++
	if k, ok := cagemap.Read(s.ctx, slices.Clip(r.lines[:r.checked]), below); ok {
		r.next = &k
	}
}

// addLine adds the next line that is neither empty nor a border, and reports false if there is none within reach.
// Unless waits is set, it does not wait for input, since the sender may be waiting for an answer.
func (r *cageMapReader) addLine(in *input, waits bool) bool {
	var above *cagemap.Line
	if len(r.lines) > 0 {
		above = r.lines[len(r.lines)-1]
		waits = waits || above.MayBeRowOfMap()
	}
	for ahead := r.seenTo + 1 - in.present.number; ahead < 4*cagemap.Reach; ahead++ {
		l := in.present
		if ahead > 0 {
			if ahead > len(in.ahead) && !in.scanned.buffered && !waits {
				return false
			}
			l = in.peek(ahead)
		}
		if l == nil || l.unended || l.number != r.seenTo+1 {
			return false
		}
		r.seenTo++
		if added := cagemap.NewLine(notation.Unquoted(l.text()), l.number, above); added != nil {
			r.lines = append(r.lines, added)
			return true
		}
	}
	return false
}
