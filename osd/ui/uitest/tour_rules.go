package uitest

import (
	"strings"

	"tvsudoku/osd/view"
)

// EveryLine and EveryClue have the rules of f-puzzles that Sudoku1 lacks.
const (
	EveryLine = "tv2|9|whispers@0,10,2=5|renban@3,4,5|nabner@6,16,8|palindrome@18,28,37|between@20,21,22,23|" +
		"lockout@24,25,26|entropic@36,45,54|modular@39,40,41|region-sum@42,43,52,61|zipper@63,64,65|" +
		"double-arrow@66,67,68,69|slow-rising@72,73,74|pill-arrow@79,80,71,62,53=2|drawn-line@56,57,58,50|" + emptyNine
	EveryClue = "tv2|9|sandwich@0,1,2,3,4,5,6,7,8=12|x-sum@9,10,11,12,13,14,15,16,17=21|" +
		"skyscraper@4,13,22,31,40,49,58,67,76=3|minimum@20|maximum@24|one-of@28#1,5,9|cage@36,37,45|" +
		"column-indexer@54|row-indexer@56|box-indexer@58|difference@39,40=3|ratio@42,43=3|anti-knight|anti-king|" +
		"disjoint-groups|all-xv|drawn-cage@70,71#65|drawn-shade@72,73|drawn-label#17,11,9675|drawn-label#0,16,65|" + emptyNine
	emptyNine = "_________+_________+_________+_________+_________+_________+_________+_________+_________"
)

// EveryMark and EveryTwin have the rarer rules of Sudoku1.
const (
	EveryMark = "tv2|9|frame@0,1,2=12|frame-product@9,10,11=42|frame-digits@18,19,20#4,9|" +
		"odd-view@27,28,29,30,31,32,33,34,35=3|distance@4,13,22,31,40,49,58,67,76=3#2,5|" +
		"frame@6,15,24=15|outside-sum@7,17=9|outside-sum@5,13,21,29,37,45=30|" +
		"kimo@7,8=3#10|dan@15,16,25,26=4|wheel@40#1,2,0,4|quad-least@36,37,45,46|quad-greatest@43,42,51,52|" +
		"magic-square@54,55,56,63,64,65,72,73,74|sum-line@57,66,75|consecutive-line@58,67,76|zigzag@59,68,77|" +
		"trio@60=1#1,2,3|trio@61=2#4,5,6|trio@62=3#7,8,9|clock@69=67|domino@70=273|roman@71=4|numeral@78=101#1,3,5|" +
		"same-parity@79|same-parity-pair@47,48|" + emptyNine
	EveryTwin = "tv2|4|grids@0,0,0,5|different-twins|substituted-twins#2,3,4,1|twin-boxes@0,1,8,9,22,23,30,31|" +
		"equal@3,12|____+____+____+____+____+____+____+____"
)

// todaysRules visits the panel of each of their cells, and their rules.
func todaysRules(start func(line string) *Player, yield func(string, view.View) bool) bool {
	for _, line := range []string{EveryLine, EveryClue, EveryMark, EveryTwin} {
		p := start(line).Write("setup.toml", "wrap_cursor = yes")
		if !p.visitAll(strings.Repeat("right*2 right*2 right*2 down ", 9)+"pageup"+strings.Repeat(" right", 7), yield) {
			return false
		}
	}
	return true
}

// newVariants visits several grids, a hint of each new kind, and typing in cages and regions.
func newVariants(start func(line string) *Player, yield func(string, view.View) bool) bool {
	for _, variant := range []string{"samurai", "twins"} {
		p := start(Puzzle).Write("setup.toml", "level = easy\nvariant = "+variant).Press("run:generate")
		if !p.visitAll("right*9 down*4 ok back info info info back blue back pageup", yield) {
			return false
		}
	}
	longest := map[string]view.View{}
	for _, variant := range []string{"thermo", "arrow", "sandwich", "skyscraper", "frame", "twins", "anti-knight"} {
		playByHints(start(Puzzle).Write("setup.toml", "size = 6\nlevel = medium\nvariant = "+variant), longest)
	}
	const typing = "run:enter ok |Kind| left ok ok right ok ok right ok up back back " +
		"ok |Kind| left down left*5 ok ok ok right ok back back back green"
	return yieldSorted(longest, yield) && start(Puzzle).visitAll(typing, yield) &&
		start(Puzzle).visitAll("run:new-game down"+strings.Repeat(" left", 16)+" down*2"+strings.Repeat(" left", 14), yield)
}
