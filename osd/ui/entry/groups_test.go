package entry_test

import (
	"strings"
	"testing"

	"tvsudoku/engine/format/listline"
	"tvsudoku/engine/variants"
	"tvsudoku/osd/ui/uitest"
)

func typedHead(p *uitest.Player) string { return listline.OwnHead(p.View().Board.Shape) }

func TestAKillerIsTypedInWithFiveKeysOrWithDigits(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:enter ok").Choose("Kind").Press("left down left*5 ok")
	p.Press("ok right ok ok left*2 ok ok right ok 7 ok")
	uitest.Expect(t, "two cages", typedHead(p), "tv2|4|distinct-cages|sum@0,1=3|sum@2,3=7|")
	p.Press("ok right ok 9 ok").ExpectText("add up to 3 at least, and 7 at most")
	uitest.Expect(t, "a sum that is too great", typedHead(p.Press("1 5 ok")), "tv2|4|distinct-cages|sum@0,1=3|sum@2,3=7|")
	p.Press("back back up ok ok right ok")
	uitest.Expect(t, "corrected", typedHead(p), "tv2|4|distinct-cages|sum@0,1=6|sum@2,3=7|")
	p.Press("back back 5s").Restart("").Press("run:enter ok").Choose("Kind").Press("ok")
	uitest.Expect(t, "kept", typedHead(p), "tv2|4|distinct-cages|sum@0,1=6|sum@2,3=7|")
}

func TestAJigsawIsTypedInRegionByRegion(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:enter ok").Choose("Kind").Press("right*2 down left*5 ok")
	p.Press("back green").ExpectText("Draw the regions first.")
	p.Press("ok right ok right ok left*2 down ok ok down ok left ok left ok ok right ok down ok left ok")
	uitest.Expect(t, "regions", typedHead(p), "tv2|4|regions@0,0,0,1,0,1,1,1,2,2,3,3,2,2,3,3|")
	p.Press("1 2 3 0 0 0 1 0 2 1 4 3 green")
	p.ExpectText("Jigsaw 4×4")
}

func TestFiveKeysTakeAPickedCellBack(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:enter ok").Choose("Kind").Press("left down left*5 ok")
	p.Press("ok right ok right ok up").Choose("Take a cell back").Press("left ok ok")
	uitest.Expect(t, "a cage of two", typedHead(p), "tv2|4|distinct-cages|sum@0,1=5|")
}

func TestRegionsThatAreAllRowsAreRefusedAndTheOthersStay(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:enter ok").Choose("Kind").Press("right*2 down left*5 ok")
	p.Press(strings.Repeat("ok right ok right ok right ok ", 3))
	p.ExpectText("The regions cannot all be rows.")
	p.ExpectText("8 cells are open")
}

func TestQuickIsMentionedOnlyWhereThePadHasIt(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:enter")
	p.ExpectText("“Quick”")
	p.Press("ok").Choose("Kind").Press("down right*3 ok")
	uitest.Expect(t, "at 12×12", strings.Contains(uitest.Words(p.View().Panel), "Quick"), false)
}

func TestAnySizeIsTypedInAndOnlyAQuestionDropsNumbers(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:enter 5 ok").Choose("Kind").Press("right ok")
	uitest.Expect(t, "diagonal", p.View().Board.Cells[0].Digit, 5)
	uitest.Expect(t, "asked", p.Press("ok").Choose("Kind").Press("down right*3 ok").Title(), "Drop the changes?")
	uitest.Expect(t, "larger", p.Press("ok 1 2").View().Board.Cells[0].Digit, 12)
	uitest.Expect(t, "kind", variants.KindOf(p.View().Board.Shape), variants.Kind{Size: 12, Variant: variants.Diagonal})
}
