//go:build !arm64

package classic

func (b *board) tally(t *tally)      { tallyPortably(b, t) }
func (b *board) stalePlanes() uint32 { return stalePortably(b) }
