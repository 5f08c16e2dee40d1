package child_test

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"tvsudoku/engine/logic"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/setup/store"
)

func makeChild(p *uitest.Player) *uitest.Player {
	return p.Press("run:players").Choose("Child").Choose("Child")
}

// household has an adult with a game and a list, and Kim, a child, at Home.
func household(t *testing.T) *uitest.Player {
	p := uitest.New(t, uitest.Puzzle).Write("sudoku-list", uitest.Puzzle+" Shared\n").Press("5 2s")
	return makeChild(p.AddPlayer("Kim")).Press("2s")
}

func passGate(p *uitest.Player) *uitest.Player {
	p.Choose("For adults")
	return p.Press(p.SumKeys())
}

func filesWithout(t *testing.T, p *uitest.Player, skipped string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(p.Folder), ".", func(name string, _ fs.DirEntry, err error) error {
		if !strings.HasPrefix(name, skipped) {
			files[name] = p.Read(name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func mash(p *uitest.Player, seed uint64, count int) {
	keys := strings.Fields("up down left right up down left right ok ok ok ok ok back menu info red green yellow blue " +
		"pageup pagedown 0 1 2 3 4 5 6 7 8 9 text:b KEY_A KEY_A*5 +ok 2s")
	random := rand.New(rand.NewPCG(seed, 0))
	for range count {
		p.Press(keys[random.IntN(len(keys))])
	}
}

func TestRandomKeysChangeNothingOutsideTheChildsFolder(t *testing.T) {
	t.Parallel()
	p := household(t)
	own := "players/" + string(p.Machine.Player().ID)
	before := filesWithout(t, p, own)
	for seed := range uint64(3) {
		mash(p, seed, 1000)
		uitest.Expect(t, "quit", p.Done(), false)
		uitest.Expect(t, "player", p.Machine.Player().Name, "Kim")
		p.Restart("")
	}
	uitest.Expect(t, "the others' files are the same", maps.Equal(before, filesWithout(t, p, own)), true)
	uitest.Expect(t, "still a child", p.Settings().Child, true)
}

func TestOnlyListedCommandsRun(t *testing.T) {
	t.Parallel()
	p := household(t).Press("ok")
	numbers := p.Numbers()
	for _, id := range strings.Fields("generate load save setup exit players settings import export phone together teach") {
		p.Write("players/"+string(p.Machine.Player().ID)+"/setup.toml", "child = true\nkey_red = "+id).Press("red")
		uitest.Expect(t, id, p.Title()+p.Numbers(), "Kim"+numbers)
	}
	uitest.Expect(t, "a phone's code", p.Send(ui.OpenPhone{}).PhoneConnection().Desired.Server, 0)
}

func TestTheLadderEarnsEveryStickerAndKeepsThem(t *testing.T) {
	t.Parallel()
	p := household(t)
	stickers, sizes := 0, map[int]int{}
	for range 24 {
		sizes[p.Press("ok").Match().Shape().Size()]++
		uitest.Expect(t, "title", p.WinAsChild().Title(), "Well done!")
		stickers += strings.Count(uitest.Words(p.View().Panel), "A new sticker!")
	}
	uitest.Expect(t, "stickers", stickers, 12)
	uitest.Expect(t, "games of each size", maps.Equal(sizes, map[int]int{4: 8, 6: 8, 9: 8}), true)
	p.Press("2s").Restart("").ExpectText("12/12")
}

func TestWellDoneShowsTheFullBoard(t *testing.T) {
	t.Parallel()
	p := household(t).Press("ok").WinAsChild()
	uitest.Expect(t, "empty cells beside "+p.Title(), strings.Count(p.Numbers(), "."), 0)
}

func TestTheHintLeadsToAWrongNumberAndThenRemovesIt(t *testing.T) {
	t.Parallel()
	p := household(t).Press("ok")
	numbers, cell := p.Numbers(), p.Seat().Cursor()
	solution, _ := p.Match().Board().Puzzle().Solve(t.Context())
	p.Seat().Enter(solution[cell]%4 + 1)
	p.Seat().MoveCursor((cell + 1) % 16)
	p.Press("yellow").ExpectText("not right")
	uitest.Expect(t, "the board", p.Press("yellow").Numbers(), numbers)
	uitest.Expect(t, "the card", p.View().Panel.Cards[0].Text, "That was not right. Try another!")
}

func TestTheHintShowsWhyUntilTheNextKey(t *testing.T) {
	t.Parallel()
	p := household(t).Press("right ok down down ok")
	for range 5 {
		step, _, _ := logic.Advise(t.Context(), p.Match().Board(), logic.SolverOf(t.Context(), p.Match().Board().Puzzle()))
		v := p.Press("yellow").View()
		uitest.Expect(t, "the cursor", v.Board.Cursor, step.Place[0].Cell)
		uitest.Expect(t, "a cross is spoken of", strings.Contains(v.Panel.Cards[0].Text, "cross"), v.Board.Sightlines != nil)
		uitest.Expect(t, "a frame", len(v.Board.Houses), 1)
		v = p.Press(strconv.Itoa(int(step.Place[0].Digit))).View()
		uitest.Expect(t, "the number", v.Board.Cells[step.Place[0].Cell].Digit, step.Place[0].Digit)
		uitest.Expect(t, "frames afterwards", len(v.Board.Houses), 0)
	}
	uitest.Expect(t, "the second hint fills", p.Press("yellow").Filled()+1, p.Press("yellow").Filled())
}

func TestTheHintForAHiddenSingleHasLinesAndASentence(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("5 2s").Write("setup.toml", "child = true").Press("ok")
	p.Press("yellow").ExpectText("cross")
	uitest.Expect(t, "lines", p.View().Board.Sightlines != nil, true)
}

func TestWithSpeechThePadReadsAloud(t *testing.T) {
	t.Parallel()
	p := household(t).Press("ok ok")
	uitest.Expect(t, "without speech", strings.Contains(uitest.Words(p.View().Panel), "Say"), false)
	p.Write("players/"+string(p.Machine.Player().ID)+"/setup.toml", "child = true\nspeech = true")
	said := p.Choose("Say").Choose("Say the row").TakeUtterance().Words
	uitest.Expect(t, said, strings.HasPrefix(said, "Row "), true)
}

func TestARacersPadHasNoHint(t *testing.T) {
	t.Parallel()
	p := passGate(household(t)).Choose("Players").Choose(store.FirstName).Press("run:race @2 ok @1").Choose("Start the race")
	for _, seat := range p.Press("5s @1 ok @2 ok").View().Panel.Seats {
		pad := fmt.Sprint(seat.Buttons)
		uitest.Expect(t, seat.Name+" has Undo", strings.Contains(pad, "Undo"), true)
		uitest.Expect(t, seat.Name+" has Hint", strings.Contains(pad, "Hint"), false)
	}
}

func TestOnlyCellsWithANumberAreFlagged(t *testing.T) {
	t.Parallel()
	p := household(t).Press("ok")
	for _, digit := range strings.Fields("1 2 3 4") {
		for c := range p.Match().Shape().Cells() {
			p.Seat().MoveCursor(c)
			for at, cell := range p.Press(digit).View().Board.Cells {
				if cell.Incorrect && cell.Digit == 0 {
					t.Fatalf("%s in cell %d flags the empty cell %d", digit, c, at)
				}
			}
			p.Press("red")
		}
	}
}

func TestARungGoesOnWithItsUnfinishedGame(t *testing.T) {
	t.Parallel()
	const small, large = "right ok ok", "right ok down down ok"
	p := household(t).Press(large + " yellow yellow")
	begun := p.Numbers()
	uitest.Expect(t, "the present game", p.Press("blue "+large).Numbers(), begun)
	uitest.Expect(t, "another size", p.Press("blue "+small).Match().Shape().Size(), 4)
	uitest.Expect(t, "told of the shelf", strings.Contains(uitest.Words(p.View().Panel), "Unfinished"), false)
	uitest.Expect(t, "the shelved game", p.Press("2s").Restart("").Press(large).Numbers(), begun)
}

func TestAPlayerWithGamesIsNotMadeAChildByOKAlone(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("5 run:players").Choose("Child")
	p.ExpectText("become the child's")
	uitest.Expect(t, "after OK", p.Press("ok").Settings().Child, false)
	uitest.Expect(t, "when chosen", p.Choose("Child").Choose("Child").Settings().Child, true)
}

func TestAnAdultGetsOutWithArrowsAndOK(t *testing.T) {
	t.Parallel()
	p := household(t).Choose("For adults")
	for digit := range strings.FieldsSeq(p.SumKeys()) {
		p.Choose(digit)
	}
	p.Choose("Players").Choose(store.FirstName)
	uitest.Expect(t, "a child", p.Settings().Child, false)
	p.Press("blue").ExpectText("Load a puzzle")
}

func TestTheGateShutsAgainBehindTheAdult(t *testing.T) {
	t.Parallel()
	p := passGate(household(t)).Press("menu menu")
	p.ExpectText("Stickers")
	passGate(p).Choose("Players").Choose("Child")
	uitest.Expect(t, "switched off", p.Restart("").Settings().Child, false)
}

func TestAFirstPlayerWhoIsAChildCanHaveAnAdultAdded(t *testing.T) {
	t.Parallel()
	p := passGate(makeChild(uitest.New(t, uitest.Puzzle))).Choose("Players").Choose("New player").Press("text:Dad ok")
	uitest.Expect(t, "Dad is a child", p.Settings().Child, false)
	p.SwitchTo(store.FirstName).AskWho().ExpectText("Stickers")
}

func TestAChildsSeatInAnAdultsGameOpensNoMenu(t *testing.T) {
	t.Parallel()
	p := passGate(household(t)).Choose("Players").Choose(store.FirstName).Press("run:together @2 ok @1 menu 2s")
	uitest.Expect(t, "the second seat", p.Match().Seats()[1].Name(), "Kim")
	before := filesWithout(t, p, "game")
	p.Press("@1 5 @2 red 4")
	mine := p.Match().Seats()[0].Cursor()
	for seed := range uint64(60) {
		mash(p, seed, 10)
		if panel := p.View().Panel; panel.Seats == nil {
			t.Fatalf("seed %d opens %q", seed, panel.Title)
		}
	}
	uitest.Expect(t, "the files are the same", maps.Equal(before, filesWithout(t, p, "game")), true)
	uitest.Expect(t, "the adult's number", p.Match().Board().Entry(mine).Digit, 5)
	p.Press("menu").Press(p.SumKeys()).ExpectText("Who is in")
}

func TestAChildsSeatInARaceOpensNoMenu(t *testing.T) {
	t.Parallel()
	p := passGate(household(t)).Choose("Players").Choose(store.FirstName).Press("run:race @2 ok @1").Choose("Start the race")
	uitest.Expect(t, "racing", p.Match().Racing(), true)
	title := p.Press("5s @2").Title()
	for seed := range uint64(30) {
		mash(p, seed, 10)
		uitest.Expect(t, "title", p.Title(), title)
	}
}

func TestAnOwnerWhoIsAChildNoMoreGetsTheMenusOfAJointGame(t *testing.T) {
	t.Parallel()
	p := uitest.New(t, uitest.Puzzle).Press("run:together @2 ok @1 menu 2s").Write("setup.toml", "child = true").Restart("")
	p.Press("@1 up @2 up 2s")
	uitest.Expect(t, "seats", len(p.Match().Seats()), 2)
	p.Write("setup.toml", "child = false").Press("@1 blue").ExpectText("Generate a new puzzle")
}
