package classic

func (b *board) tally(t *tally)      { tallyInVectors(b, t) }
func (b *board) stalePlanes() uint32 { return staleInVectors(b) }

//go:noescape
func tallyInVectors(b *board, t *tally)

//go:noescape
func staleInVectors(b *board) uint32
