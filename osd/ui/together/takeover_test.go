package together_test

import (
	"fmt"
	"strings"
	"testing"

	"tvsudoku/engine"
	"tvsudoku/osd/phone"
	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/uitest"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

func snapshotOf(p *uitest.Player, id phone.ID) phone.Snapshot {
	answer := make(chan phone.Snapshot, 1)
	p.PhoneFrom(id, phone.SnapshotRequest{Answer: answer})
	return <-answer
}

func numbersSent(p *uitest.Player, id phone.ID) (count int) {
	if board := snapshotOf(p, id).Board; board != nil {
		for _, c := range board.Cells {
			count += min(1, int(c.Digit))
		}
	}
	return count
}

func takeSeat(p *uitest.Player, id phone.ID) *uitest.Player {
	return p.PhoneFrom(id, phone.SeatRequest{Answer: make(chan error, 1)})
}

// kidAndMum race on phones 1 and 2, Kid with three more givens. The remote watches.
func kidAndMum(t *testing.T) *uitest.Player {
	guest := phone.Joined{Role: phone.Guest}
	p := uitest.New(t, uitest.Puzzle).Press("run:race left").PhoneFrom(1, guest)
	uitest.Expect(t, "Kid", become(p, 1, "Kid"), nil)
	uitest.Expect(t, "the notice", p.View().Panel.Note.Text, "Kid is in.")
	uitest.Expect(t, "Mum", become(p.PhoneFrom(2, guest), 2, "Mum"), nil)
	return p.Press("down*3 right up*9 ok")
}

func restartWithPhone(p *uitest.Player) *uitest.Player {
	return takeSeat(p.Press("2s").Restart("").Press("blue").Connect(phone.Household, 1), 1)
}

func TestAWrongNameInARaceLosesNothingAndShowsNothing(t *testing.T) {
	t.Parallel()
	p := restartWithPhone(kidAndMum(t))
	uitest.Expect(t, "Kid", become(p, 1, "Kid"), play.ErrNeedsConsent)
	p.Phone(phone.Press{Key: remote.OK})
	uitest.Expect(t, "after the phone's own OK", numbersSent(p, 1), 30)
	uitest.Expect(t, "after a refusal", numbersSent(p.Press("2s back"), 1), 30)
	uitest.Expect(t, "asks again at once", become(p, 1, "Kid") == play.ErrNeedsConsent, false)
	uitest.Expect(t, "Mum", become(p, 1, "Mum"), nil)
	uitest.Expect(t, "Dad", become(p, 1, "Dad"), nil)
	all := play.TimeAndToGo(p.Match().Session())
	for _, want := range []string{"Kid: 48 to go", "Mum: 51 to go", "Dad: 51 to go"} {
		uitest.Expect(t, want+" in "+all, strings.Contains(all, want), true)
	}
	uitest.Expect(t, "later", become(p.Press("20s"), 1, "Kid"), play.ErrNeedsConsent)
	uitest.Expect(t, "after OK", numbersSent(p.Press("2s from:new ok"), 1), 33)
	uitest.Expect(t, "goes on to Mum", become(p, 1, "Mum") == nil, false)
}

func TestAFinishedBoardIsNotSentToAPhoneThatTakesItOver(t *testing.T) {
	t.Parallel()
	p := kidAndMum(t)
	for c, d := range uitest.Solution {
		p.Match().SeatOf(phone.ID(2).Sender()).Playing().PutIn([]engine.Cell{engine.Cell(c)}, play.Numbers, engine.Digit(d-'0'))
	}
	uitest.Expect(t, "her own phone", numbersSent(p, 2), 81)
	uitest.Expect(t, "Mum", become(restartWithPhone(p), 1, "Mum"), play.ErrNeedsConsent)
	p.Press("2s ok")
	uitest.Expect(t, "the phone", fmt.Sprint(numbersSent(p, 1), snapshotOf(p, 1).Watches), "0 true")
}

func TestARaceFromTheShelfGivesNoBoardForANameAlone(t *testing.T) {
	t.Parallel()
	p := kidAndMum(t)
	p.Match().SeatOf(phone.ID(2).Sender()).Playing().PutIn([]engine.Cell{2}, play.Numbers, 4)
	p.Press("blue run:generate 2s").PhoneFrom(1, phone.Left{}).Connect(phone.Guest, 3)
	uitest.Expect(t, "Kid", become(takeSeat(p, 3), 3, "Kid"), nil)
	p.Press("run:unfinished").ExpectText("Mum: 50 to go")
	p.Press("ok")
	uitest.Expect(t, "Mum's own phone, and the new one", fmt.Sprint(numbersSent(p, 2), numbersSent(p, 3)), "31 0")
}

func TestAGuestsPhoneGetsAPlayersNameOnlyByOKOnTheTV(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{"2s ok": "Ben", "ok": "Guest 1", "2s back": "Guest 1", "40s": "Guest 1"} {
		p := uitest.New(t, uitest.Puzzle).AddPlayer("Ben").AddPlayer("Ann").Press("run:together")
		p.Phone(phone.Invitation("http://192.0.2.1:8080/#code")).PhoneFrom(1, phone.Joined{Role: phone.Guest})
		roster, _ := store.Household(p.Folder).Roster()
		p.PhoneFrom(1, phone.NameRequest{Person: roster.All[1].Person(), Answer: make(chan error, 1)})
		p.ExpectText("The phone of Guest 1 asks to play as Ben.")
		uitest.Expect(t, keys, p.Press(keys).Match().SeatOf(phone.ID(1).Sender()).Name(), want)
	}
}
