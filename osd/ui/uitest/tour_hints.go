package uitest

import (
	"fmt"
	"strings"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/view"
)

// Hardest begins with a forcing chain that has cases, and chains within them.
const Hardest = "98.76.5..5....8.....7.5....4.6..97....8..76......3..4..2......1..9..52.....2...6."

// ReadHint asks for one and returns all its pages, with every fold opened. It stops on the last.
func (p *Player) ReadHint() (pages []view.View) {
	for {
		v := p.Press("info").View()
		pages = append(pages, v)
		if page, count, _ := strings.Cut(v.Panel.Corner, "/"); page == count {
			return pages
		}
	}
}

// playByHints solves a new puzzle, and notes the fullest pages of each technique.
func playByHints(p *Player, longest map[string]view.View) {
	for p.Press("blue 1"); p.View().Panel.Title != locale.Congratulate.Say(); p.Press("ok") {
		noteLongest(p.ReadHint(), longest)
	}
}

func noteLongest(pages []view.View, longest map[string]view.View) {
	for i, v := range pages {
		key := fmt.Sprint(pages[1].Panel.Cards[0].Text, " ", min(i, 2))
		if len(Words(v.Panel)) > len(Words(longest[key].Panel)) {
			longest[key] = v
		}
	}
}

// hints plays hard puzzles by hints, and yields each technique's fullest pages.
func hints(start func(line string) *Player, yield func(string, view.View) bool) bool {
	longest := map[string]view.View{}
	p := start(Puzzle).Write("setup.toml", "level = extreme\ngivens_count = 27")
	for range 8 {
		playByHints(p, longest)
		if !yield("solved", p.View()) {
			return false
		}
		p.Press("back")
	}
	noteLongest(start(Hardest).ReadHint(), longest)
	return yieldSorted(longest, yield)
}
