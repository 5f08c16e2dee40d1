package phone

import (
	"net/netip"
	"time"
)

// IdleTime is how long the box listens after the code appears, or the phone last did something.
const IdleTime = 15 * time.Minute

// A DesiredState says what the server should be doing. Server and Invitation are serial
// numbers: a new one asks for a replacement, and 0 for none.
type DesiredState struct {
	Server, Invitation int
	Address            netip.AddrPort // as the settings had it when the server started
}

// A Connection is what the game knows of the phone. Its zero value is closed.
type Connection struct {
	Desired   DesiredState
	Connected bool

	serial int
	until  time.Time
}

// Deadline returns when an idle connection ends, or the zero time.
func (c Connection) Deadline() time.Time { return c.until }

// KeepAlive postpones the deadline.
func (c *Connection) KeepAlive(now time.Time) { c.until = now.Add(IdleTime) }

// Invite asks for a new code, and for a server if there is none.
func (c *Connection) Invite(now time.Time, address netip.AddrPort) {
	c.serial++
	c.Desired.Invitation = c.serial
	if c.Desired.Server == 0 {
		c.Desired.Server = c.serial
		c.Desired.Address = address
	}
	c.KeepAlive(now)
}

// Withdraw cancels the invitation, and keeps the server only if a phone is connected.
func (c *Connection) Withdraw() {
	c.Desired.Invitation = 0
	if !c.Connected {
		c.Close()
	}
}

// Close asks for the server to stop.
func (c *Connection) Close() { *c = Connection{serial: c.serial} }
