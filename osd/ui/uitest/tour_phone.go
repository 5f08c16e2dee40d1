package uitest

import (
	"tvsudoku/osd/phone"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/view"
)

// Phone passes on a message as the server would.
func (p *Player) Phone(message phone.Message) *Player { return p.Send(ui.Phone{Message: message}) }

// phones visits the code with the longest address, and the sign of a connection.
func phones(start func(line string) *Player, yield func(string, view.View) bool) bool {
	const longest phone.Invitation = "http://[fd12:3456:789a:bcde:f012:3456:789a:bcde]:54321/#WWMMWWMMWWMMWWMMWWMMWWMMWW"
	p := start(Puzzle)
	return yield("code", p.Press("run:phone").Phone(longest).View()) &&
		yield("joined", p.Phone(phone.Joined{}).View()) &&
		yield("second code", p.Press("run:phone").Phone(longest).View()) &&
		yield("ended", p.Press("ok").View()) &&
		yield("off", p.Write("setup.toml", "phone_address = off").Press("menu run:phone").View())
}
