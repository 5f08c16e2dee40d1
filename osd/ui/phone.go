package ui

import (
	"tvsudoku/osd/phone"
	"tvsudoku/osd/ui/pairing"
	"tvsudoku/remote"
)

// Phone brings a message from the phone's server.
type Phone struct{ phone.Message }

func (e Phone) apply(m *Machine) {
	if m.done {
		return
	}
	switch e.Message.(type) {
	case phone.Joined, phone.Upload: // someone wants to see it
		Return{}.apply(m)
	}
	handled := pairing.Handle(m.host, e.Message)
	if press, ok := e.Message.(phone.Press); ok && handled {
		m.phoneBack = press.Key == remote.Back
		m.press(remote.Press(press))
		m.phoneBack = false
	}
}

// OpenPhone shows the Phone screen, as soon as a game has begun.
type OpenPhone struct{}

func (OpenPhone) apply(m *Machine) {
	if m.onceBegun == nil {
		pairing.Open(m.host)
		return
	}
	m.onceBegun = func() { pairing.Open(m.host) }
}

// PhoneConnection returns the state of the connection.
func (m *Machine) PhoneConnection() phone.Connection { return m.host.Phone }
