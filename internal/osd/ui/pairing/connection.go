// Package pairing has the Phone screen, and the game's end of the connection to a phone.
package pairing

import (
	"tvsudoku/internal/osd/phone"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
)

// End stops the listening, and sends the phone away.
func End(h *host.Host) {
	if h.Phone.Connected {
		h.Notify(endedText.Say())
	}
	h.Phone.Close()
	closeScreen(h)
}

// FollowSettings ends a connection that the settings no longer allow.
func FollowSettings(h *host.Host) {
	if s := h.Settings.Current(); s.PhoneOff || s.PhoneAddress != h.Phone.Desired.Address {
		End(h)
	}
}

// Hear acts on a message, unless the connection has ended meanwhile. Keys are left to the caller.
func Hear(h *host.Host, message phone.Message) (heard bool) {
	if h.Phone.Desired.Server == 0 {
		return false
	}
	h.Phone.KeepAlive(h.Now)
	switch message := message.(type) {
	case phone.Invitation:
		if s, ok := widget.Find[*screen](h.Stack); ok {
			s.show(message)
		}
	case phone.Unreachable:
		End(h)
		h.FailWith(Title, message.Err)
	case phone.Joined:
		h.Phone.Connected = true
		h.CloseAll()
		h.Notify(joinedText.Say())
	case phone.Left:
		End(h)
	case phone.Upload:
		take(h, message)
	case phone.DownloadRequest:
		message.Answer <- downloads(h)
	}
	return true
}

func downloads(h *host.Host) phone.Downloads {
	held := phone.Downloads{List: h.List()}
	if h.Match.Started() {
		held.Game = new(h.Match.Session().Record)
	}
	return held
}
