package together_test

import (
	"testing"

	"tvsudoku/osd/ui/uitest"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

func BenchmarkViewOfAKillerWithEverySeatTaken(b *testing.B) {
	p := uitest.New(b, uitest.Puzzle).Write("setup.toml", "level = easy\nvariant = killer").Press("run:generate")
	p.Match().Gather()
	for i := range store.SeatLimit - 1 { // the owner has one
		if _, err := p.Match().Join(remote.SeatSender(i+1), nil); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		p.View()
	}
}
