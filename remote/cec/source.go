package cec

import "time"

// An Event is something that the TV did.
type Event uint8

// The events.
const (
	nothing Event = iota
	// Sleep says that the TV goes to standby.
	Sleep
	// Selected says that the TV turns to the box's input.
	Selected
	// KeyUp ends a key in the way of some Samsung sets, which the kernel ignores.
	KeyUp
)

// requestLifetime is how long a TV may take to come on. After that, nobody is waiting.
const requestLifetime = time.Minute

// A source is our part on the bus: a device that is active while the
// TV shows it. It answers the messages that the kernel leaves to a program, and does no I/O itself.
type source struct {
	address  address // broadcast, while the adapter has none
	physical physicalAddress
	modern   bool // CEC 2.0 wants to hear of each change of power

	shown          physicalAddress // the input that the TV shows, as far as we have heard
	asleep         bool
	requestedUntil time.Time // a person wants to play, and the TV cannot hear us yet

	outbox []message
}

func newSource() source {
	return source{address: broadcast, physical: invalidAddress, shown: invalidAddress}
}

func (s *source) online() bool { return s.address != broadcast && s.physical != invalidAddress }
func (s *source) active() bool { return s.online() && s.shown == s.physical }

func (s *source) send(to address, op opcode, operands ...byte) {
	s.outbox = append(s.outbox, message{s.address, to, op, operands})
}

// present switches the TV on and to our input, unless it is there.
func (s *source) present(now time.Time) {
	if s.active() && !s.asleep {
		return
	}
	// A TV whose line is down may still hear this one message.
	s.send(theTV, imageViewOn)
	if !s.online() {
		s.requestedUntil = now.Add(requestLifetime)
		return
	}
	s.requestedUntil = time.Time{}
	s.becomeActive()
}

// moved takes the adapter's new addresses.
func (s *source) moved(to address, at physicalAddress, now time.Time) {
	s.address, s.physical = to, at
	if s.online() && now.Before(s.requestedUntil) {
		s.shown = invalidAddress // what we knew is from before the TV was off
		s.present(now)
	}
}

func (s *source) becomeActive() {
	s.shown = s.physical
	s.setAsleep(false)
	s.send(broadcast, activeSource, s.physical.operands()...)
	s.send(theTV, menuStatus, menuActive) // some sets pass keys only to an open menu
}

func (s *source) setAsleep(asleep bool) {
	changed := asleep != s.asleep
	s.asleep = asleep
	if changed && s.modern {
		s.reportPower(broadcast)
	}
}

func (s *source) reportPower(to address) {
	if s.asleep {
		s.send(to, reportPowerStatus, powerStandby)
	} else {
		s.send(to, reportPowerStatus, powerOn)
	}
}

// handle takes a message to us or to everyone.
func (s *source) handle(m message) Event {
	switch m.opcode {
	case standby:
		s.setAsleep(true)
		return Sleep
	case activeSource:
		s.shown = m.physicalAddressAt(0)
	case setStreamPath, routingInformation:
		return s.routed(m.physicalAddressAt(0))
	case routingChange:
		return s.routed(m.physicalAddressAt(2))
	case requestActiveSource:
		// The TV asks when it wakes. An answer to another device could switch it on.
		if m.from == theTV || !s.asleep {
			return s.routed(s.shown)
		}
	case keyPressed:
		s.pressed(m)
	case vendorKeyReleased:
		return KeyUp
	case keyReleased, featureAbort, reportPowerStatus:
	default:
		s.answer(m)
	}
	return nothing
}

func (s *source) routed(to physicalAddress) Event {
	s.shown = to
	if !s.active() {
		return nothing
	}
	s.becomeActive()
	return Selected
}

// pressed learns from a key, which reaches the game through the kernel's input device.
func (s *source) pressed(m message) {
	if m.to == broadcast || len(m.operands) == 0 {
		return
	}
	switch m.operands[0] {
	case powerOffKey:
		s.setAsleep(true)
	case powerToggleKey:
		s.setAsleep(!s.asleep)
	case powerKey, powerOnKey:
		s.setAsleep(false)
	default:
		s.setAsleep(false)
		if m.from == theTV {
			s.shown = s.physical // a TV passes keys only to what it shows
		}
	}
}

func (s *source) answer(m message) {
	if m.to == broadcast || m.from == broadcast {
		return
	}
	switch m.opcode {
	case givePowerStatus:
		s.reportPower(m.from)
	case menuRequest:
		s.send(m.from, menuStatus, menuActive) // the game always wants the keys
	default:
		// The kernel does this only while no program listens.
		s.send(m.from, featureAbort, byte(m.opcode), unrecognised)
	}
}
