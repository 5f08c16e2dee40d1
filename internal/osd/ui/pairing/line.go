// Package pairing has the Phone screen, and the game's end of the line to a phone.
package pairing

import (
	"net/netip"
	"time"

	"tvsudoku/internal/osd/phone"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
)

// idleTime is how long the box listens after the code appears, or the phone last did something.
const idleTime = 15 * time.Minute

// A Wish is what the game wants of the server. Each number is new when the thing that it stands for
// has to be, and 0 for none.
type Wish struct {
	Line, Invitation int
	Address          netip.AddrPort // as the settings had it when the line opened
}

// A Line is the state of the connection. Its zero value is closed.
type Line struct {
	Wish      Wish
	Connected bool

	serial int
	until  time.Time
}

// LineOf returns the game's, which outlasts a change of players.
func LineOf(h *host.Host) *Line { return host.Memory[Line](h) }

// Deadline returns when an idle line ends, or the zero time.
func (l Line) Deadline() time.Time { return l.until }

func (l *Line) invite(now time.Time, address netip.AddrPort) {
	l.serial++
	l.Wish.Invitation = l.serial
	if l.Wish.Line == 0 {
		l.Wish.Line = l.serial
		l.Wish.Address = address
	}
	l.until = now.Add(idleTime)
}

// withdraw keeps the line only for a phone that is in.
func (l *Line) withdraw() {
	l.Wish.Invitation = 0
	if !l.Connected {
		l.close()
	}
}

func (l *Line) close() { *l = Line{serial: l.serial} }

// End stops the listening, and sends the phone away.
func End(h *host.Host) {
	line := LineOf(h)
	if line.Connected {
		h.Notify(endedText.Say())
	}
	line.close()
	closeScreen(h)
}

// FollowSettings ends a line that they no longer allow.
func FollowSettings(h *host.Host) {
	if s := h.Settings.Current(); s.PhoneOff || s.PhoneAddress != LineOf(h).Wish.Address {
		End(h)
	}
}

// Hear acts on a message, unless the line has ended meanwhile. Keys are left to the caller.
func Hear(h *host.Host, message phone.Message) (heard bool) {
	line := LineOf(h)
	if line.Wish.Line == 0 {
		return false
	}
	line.until = h.Now.Add(idleTime)
	switch message := message.(type) {
	case phone.Invitation:
		if s, ok := widget.Find[*screen](h.Desk); ok {
			s.show(message)
		}
	case phone.Unreachable:
		End(h)
		h.FailWith(Title, message.Err)
	case phone.Joined:
		line.Connected = true
		h.CloseAll()
		h.Notify(joinedText.Say())
	case phone.Left:
		End(h)
	case phone.Delivery:
		take(h, message)
	case phone.Inquiry:
		message.Answer <- holdings(h)
	}
	return true
}

func holdings(h *host.Host) phone.Holdings {
	held := phone.Holdings{List: h.List()}
	if h.Game.Started() {
		held.Game = new(h.Game.Session().Record)
	}
	return held
}
