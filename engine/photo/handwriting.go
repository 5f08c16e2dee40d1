package photo

import (
	"math"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/photo/cell"
	"tvsudoku/engine/photo/grey"
)

// weighHandwriting uses what the model cannot see in one cell. Without other handwriting, a lone written number is
// likelier a stain. With it, a number is printed if another looks exactly alike, which handwriting never does.
func (s gridOdds) weighHandwriting(patches []cell.Patch) {
	const few = 3
	givens := s.likeliestGivens()
	if written := s.count() - givens.Filled(); written < few {
		for c := range s {
			for d := engine.Digit(1); d <= 9; d++ {
				s[c].written[d] *= 0.05 * float64(1+written)
			}
		}
		return
	}
	likeness := map[int]float32{} // to the most similar other cell with that given
	var all []float32
	for c := range s {
		d := likeliest(s[c].number)
		for other, given := range givens {
			if other != c && d != engine.Empty && given == d {
				likeness[c] = max(likeness[c], correlationOf(&patches[c], &patches[other]))
			}
		}
		if like, ok := likeness[c]; ok && givens[c] != engine.Empty {
			all = append(all, like)
		}
	}
	if len(all) < few {
		return
	}
	usual := 1 - grey.Quantile(all, 0.6) // the difference between two prints of one digit
	for c, like := range likeness {
		switch difference := 1 - like; {
		case difference < 1.5*usual:
			s[c].favourWritten(0.1)
		case difference > 3*usual+0.05:
			s[c].favourWritten(100)
		}
	}
}

// favourWritten multiplies the odds of handwriting against print. The chance of each number stays.
func (o *cellOdds) favourWritten(factor float64) {
	for d := engine.Digit(1); d <= 9; d++ {
		if total := o.number(d); total > 0 {
			o.written[d] = total * o.written[d] * factor / (o.written[d]*factor + o.printed[d])
			o.printed[d] = max(total-o.written[d], 0)
		}
	}
}

// correlationOf returns how two patches' middles correlate, at the best of some shifts.
func correlationOf(a, b *cell.Patch) float32 {
	const margin, reach = 7, 2
	var correlations []float32
	for shift := range (2*reach + 1) * (2*reach + 1) {
		offset := (shift/(2*reach+1)-reach)*cell.Side + shift%(2*reach+1) - reach
		var n, sumA, sumB, aa, bb, ab float32
		for y := margin; y < cell.Side-margin; y++ {
			for i := y*cell.Side + margin; i < (y+1)*cell.Side-margin; i++ {
				u, v := a[i], b[i+offset]
				n, sumA, sumB, aa, bb, ab = n+1, sumA+u, sumB+v, aa+u*u, bb+v*v, ab+u*v
			}
		}
		spread := math.Sqrt(float64(max((aa-sumA*sumA/n)*(bb-sumB*sumB/n), 1e-6)))
		correlations = append(correlations, (ab-sumA*sumB/n)/float32(spread))
	}
	return slices.Max(correlations)
}
