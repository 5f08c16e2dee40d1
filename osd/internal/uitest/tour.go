package uitest

import (
	"iter"
	"strings"
	"testing"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/view"
)

// Tour yields, under the key that led to it, a view of every screen and of
// every row's help. Its users' texts are short enough to be shown whole.
func Tour(t testing.TB) iter.Seq2[string, view.View] {
	return func(yield func(string, view.View) bool) {
		p := New(t, Puzzle+" From the paper")
		p.Write("sudoku-list", strings.Repeat(Puzzle+" Good\n", 11)+"55"+Puzzle[2:]+" Bad\n"+Puzzle+":5"+Solution[1:80]+". Begun\n")
		visit := func(keys string) bool {
			for key := range strings.FieldsSeq(keys) {
				if !yield(key, p.Press(key).View()) {
					return false
				}
			}
			return true
		}
		_ = visit("green red right ok back right 7 right 4 ok up back blue 9 green blue 1 back") &&
			visit("blue 3 text:Hello right up green ok down red 2 blue") &&
			visit("blue 2 right back yellow back down*11 ok ok down ok ok blue 3 back down*4 right*4 9 back") &&
			visit("blue yellow down*4 right down right down*2 left "+strings.Repeat("down ", 16)+"green") &&
			visit("info ok blue right down ok down right back KEY_A*4 2s KEY_A KEY_A KEY_A KEY_B KEY_C KEY_D KEY_E KEY_D*18 KEY_E") &&
			yield("devices", p.Send(ui.Problems{Texts: []string{locale.NoKeymap.Say("gpio_ir_recv"), locale.RemoteGrabbed.Say("vc4-hdmi-0")}}).View()) &&
			visit("up") &&
			yield("problems", p.Write("setup.toml", "key_red = jump\nsymetric = no\nmargin = 99\nx = 1\n").View()) &&
			yield("one problem", p.Write("setup.toml", "key_red = jump\n").View()) &&
			yield("waiting", p.held().Press("blue 1 ok 1s").View())
	}
}

func (p *Player) held() *Player {
	p.Hold = true
	return p
}
