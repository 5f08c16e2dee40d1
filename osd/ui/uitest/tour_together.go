package uitest

import (
	"tvsudoku/osd/phone"
	"tvsudoku/osd/view"
)

// jointGames visits who is in and the board, with two seats that take turns and then with eight, and a guest's question.
func jointGames(start func(line string) *Player, yield func(string, view.View) bool) bool {
	const few = "down ok ok back up*9 down*2 up*2 ok 5 6 green green ok down*5 left back back down ok down ok " +
		"pagedown run:notes back run:notes run:reset"
	const many = "@3 ok @4 ok @5 ok @6 ok @7 ok @8 ok from:last ok from:ninth ok @3 ok @4 info @5 blue @6 blue @5 back " +
		"run:together down*9 ok back back back back"
	for _, settings := range []string{"", NewLook + "paper"} {
		p := start(Puzzle).Write("setup.toml", settings).Press("run:together").Phone(phone.Invitation("http://192.0.2.1:8080/#code"))
		if !yield("together", p.View()) || !p.visitAll(few+" "+many, yield) {
			return false
		}
		p = start(Puzzle).Write("setup.toml", settings)
		others := p.Admit("Anna", "Ben")
		p.Press("run:together").Phone(phone.Invitation("http://192.0.2.1:8080/#code")).PhoneFrom(1, phone.Joined{Role: phone.Guest})
		p.PhoneFrom(1, phone.NameRequest{Person: others[1].Person(), Answer: make(chan error, 1)})
		if !yield("a phone asks for a name", p.View()) {
			return false
		}
	}
	return true
}

// races visits the line-up, the standings, and two boards with their pads among eight racers.
func races(start func(line string) *Player, yield func(string, view.View) bool) bool {
	for _, settings := range []string{"", NewLook + "paper"} {
		p := start(Puzzle).Write("setup.toml", settings).Press("run:race").Phone(phone.Invitation("http://192.0.2.1:8080/#code"))
		for id := range phone.ID(6) {
			p.PhoneFrom(id+1, phone.Joined{Role: phone.Guest})
		}
		const keys = "down*2 left right right*9 up*2 ok @2 ok ok @1 ok info back back back 2s"
		if !p.visitAll(keys, yield) || !yield("standings", p.Press("run:race left*12 @2 left @1 ok").View()) {
			return false
		}
		away := p.Match().SeatOf(phone.ID(2).Sender())
		away.Playing().ToggleMark()
		p.PhoneFrom(2, phone.Left{}).PhoneFrom(3, phone.NameRequest{Person: away.Person(), Answer: make(chan error, 1)})
		if !yield("a phone asks for a board", p.View()) {
			return false
		}
	}
	return true
}
