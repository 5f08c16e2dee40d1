package ui_test

import (
	"errors"
	"strings"
	"testing"

	"tvsudoku/engine/format"
	"tvsudoku/internal/osd/phone"
	"tvsudoku/internal/osd/ui"
	"tvsudoku/internal/osd/uitest"
	"tvsudoku/internal/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

func listens(p *uitest.Player) bool { return p.PhoneLine().Wish.Line != 0 }

func deliver(t *testing.T, p *uitest.Player, lines ...string) phone.Receipt {
	answer := make(chan phone.Receipt, 1)
	delivery := phone.Delivery{Batch: &store.Batch{}, Answer: answer}
	delivery.First, _ = format.ParseListLine(lines[0])
	for _, line := range lines {
		record, _ := format.ParseListLine(line)
		expect(t, "taking", delivery.Batch.Take(record, ""), nil)
	}
	p.Phone(delivery)
	expect(t, "answers", len(answer), 1)
	return <-answer
}

func TestTheBoxListensOnlyFromThePhoneScreenUntilTheEnd(t *testing.T) {
	const join = "join"
	for _, c := range []struct {
		steps []string
		want  bool
	}{
		{[]string{"run:home"}, false},
		{[]string{"run:phone"}, true},
		{[]string{"run:phone back"}, false},
		{[]string{"run:phone menu"}, false},
		{[]string{"run:phone 14m"}, true},
		{[]string{"run:phone 15m"}, false},
		{[]string{"run:phone 10m", join, "14m"}, true},
		{[]string{"run:phone", join, "10m up 5m"}, false}, // the TV's remote is no use of the phone
		{[]string{"run:phone", join, "run:phone back"}, true},
		{[]string{"run:phone", join, "run:phone ok"}, false},
		{[]string{"run:phone back", join}, false},
	} {
		p := uitest.New(t, puzzle)
		for _, step := range c.steps {
			if step == join {
				p.Phone(phone.Joined{})
			} else {
				p.Press(step)
			}
		}
		what := strings.Join(c.steps, ", ")
		expect(t, what, listens(p), c.want)
		expect(t, what+": the sign", p.View().Phone, c.want && len(c.steps) > 1)
		expect(t, what+": the code", p.PhoneLine().Wish.Invitation != 0, title(p) == "Phone")
	}
}

func TestEachOpeningAsksForANewLineOrCode(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:phone")
	first := p.PhoneLine().Wish
	second := p.Phone(phone.Joined{}).Press("run:phone").PhoneLine().Wish
	expect(t, "the line of a phone that is in", second.Line, first.Line)
	expect(t, "the same code", second.Invitation == first.Invitation, false)
	expect(t, "the same line after its end", p.Press("ok menu run:phone").PhoneLine().Wish.Line == first.Line, false)
}

func TestTheSettingEndsAndForbidsTheConnection(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:phone").Phone(phone.Joined{})
	expect(t, "listening", listens(p.Write("setup.toml", "phone_address = off")), false)
	expectText(t, p.Press("run:phone"), "switched off")
	expect(t, "listening", listens(p), false)
}

func TestThePhoneOutlastsAChangeOfPlayersAndItsOwnBack(t *testing.T) {
	p := uitest.New(t, puzzle).Write("setup.toml", `phone_address = "127.0.0.1"`)
	p.Press("run:phone").Phone(phone.Joined{})
	p.Press("run:players").Choose("New player").Press("text:Ann ok")
	expect(t, "player", p.Machine.Player().Name, "Ann")
	for range 5 {
		p.Phone(phone.Press{Key: remote.Back})
	}
	expectText(t, p, "choose Exit")
	expect(t, "connected", p.View().Phone && !p.Done(), true)
}

func TestSendingTheGameAgainChangesNothing(t *testing.T) {
	p := uitest.New(t, puzzle).Press("5 run:phone").Phone(phone.Joined{})
	before := numbers(p)
	deliver(t, p, puzzle)
	deliver(t, p, p.Game().Session().ListLine())
	expect(t, "numbers", numbers(p), before)
	expect(t, "shelved", len(shelvedTiles(p.Press("run:unfinished"))), 0)
}

func TestAnAddressThatCannotBeHadIsTold(t *testing.T) {
	p := uitest.New(t, puzzle).Press("run:phone").Phone(phone.Unreachable{Err: errors.New("no cable")})
	expectText(t, p, "No cable.")
	expect(t, "listening", listens(p), false)
}

func TestThePhoneIsARemoteUntilItLeaves(t *testing.T) {
	five := phone.Press{Key: remote.Digit0 + 5}
	p := uitest.New(t, puzzle).Press("run:phone").Phone(phone.Joined{})
	expect(t, "the centre", p.Phone(five).View().Board.Cells[centre].Digit, 5)
	p.Press("green").Phone(phone.Left{})
	expectText(t, p, "no longer connected")
	expect(t, "the numbers", numbers(p.Phone(five)), puzzle)
}

func TestWhatArrivesShowsAtOnceAndShelvesTheGame(t *testing.T) {
	other := solution[:9] + puzzle[9:]
	p := uitest.NewWith(t, puzzle, ui.Config{Service: true}).Press("5 run:phone").Phone(phone.Joined{})
	before := numbers(p)
	p.Press("back") // to standby
	expect(t, "one puzzle", deliver(t, p, other), phone.Receipt{})
	expect(t, "shade", p.View().Shade, view.Lit)
	expect(t, "numbers", numbers(p), other)
	expect(t, "list", p.Read("sudoku-list"), "")
	expect(t, "the earlier game", numbers(p.Press("up run:unfinished ok")), before)

	expect(t, "a collection", deliver(t, p.Press("blue"), other+" A", puzzle+" B"), phone.Receipt{Added: 2})
	expect(t, "numbers", numbers(p), other)
	expect(t, "lines", strings.Count(p.Read("sudoku-list"), "\n"), 2)
}

func TestACollectionIsRefusedWhileTheListIsInDoubt(t *testing.T) {
	p := uitest.New(t, almost).Write("setup.toml", "list_fil = x").Press("run:phone").Phone(phone.Joined{})
	before := numbers(p)
	expect(t, "refused", deliver(t, p, puzzle, solution[:9]+puzzle[9:]).Err != nil, true)
	expect(t, "list", p.Read("sudoku-list"), "")
	expect(t, "numbers", numbers(p), before)
}
