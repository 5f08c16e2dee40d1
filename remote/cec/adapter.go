package cec

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"

	"tvsudoku/internal/ioctl"
)

// Adapters is the pattern of the devices.
const Adapters = "/dev/cec[0-9]*"

// A State says whether an adapter can pass keys, or why not.
type State uint8

// The states.
const (
	Ready     State = iota
	NotSetUp        // or left without key passthrough
	NoTV            // it is set up, and waits for the TV's line
	NoAddress       // it is set up, but has found no address free, or is still looking
	InUse           // by another program
	Unsuited        // it is a TV's or an amplifier's, or cannot pass keys
)

// An adapter is an open /dev/cecN.
type adapter struct {
	file *os.File
	source
	listening bool
	retries   int // of other kinds, in this round of looking for an address
}

func openAdapter(path string) (*adapter, error) {
	// Non-blocking, so that the kernel claims an address and transmits in the background.
	file, err := os.OpenFile(path, os.O_RDWR|unix.O_NONBLOCK|unix.O_NOCTTY, 0)
	if err != nil {
		return nil, err
	}
	return &adapter{file: file, source: newSource()}, nil
}

// Inspect returns an adapter's state, and changes nothing.
func Inspect(path string) (State, error) {
	a, err := openAdapter(path)
	if err != nil {
		return 0, err
	}
	defer a.file.Close()
	if id, at, err := a.identity(); err == nil && id.isOurs() && id.lacksAddress(at) {
		return NoAddress, nil // also while a game runs it
	}
	return a.state(), nil
}

// Release clears the adapters that a killed game has left set up.
func Release() {
	paths, _ := filepath.Glob(Adapters) // the pattern is valid
	for _, path := range paths {
		if a, err := openAdapter(path); err == nil {
			a.release()
		}
	}
}

func (a *adapter) identity() (id identity, at physicalAddress, err error) {
	err = ioctl.Call(a.file, getIdentity, &id)
	if err == nil {
		err = ioctl.Call(a.file, getPhysicalAddress, &at)
	}
	return id, at, err
}

func (a *adapter) state() State {
	const needed = canIdentify | canTransmit | canPassKeys
	var can capabilities
	id, at, err := a.identity()
	if err == nil {
		err = ioctl.Call(a.file, getCapabilities, &can)
	}
	foreign := id.count > 0 && (id.addressTypes[0] == tvType || id.addressTypes[0] == audioAddressType)
	switch {
	case err != nil, can.flags&needed != needed, at == rootAddress, foreign:
		return Unsuited
	case !a.free():
		return InUse
	case id.count == 0 || id.flags&passKeys == 0 || id.addresses[0] == broadcast:
		return NotSetUp
	case at == invalidAddress:
		return NoTV
	case id.lacksAddress(at):
		return NoAddress
	}
	return Ready
}

// free reports whether no other program runs the adapter. Kodi's libcec holds it
// exclusively, and another tvsudoku holds its lock. We are exclusive only for the
// moment of asking, so that Kodi can take over at any time.
func (a *adapter) free() bool {
	taken := errors.Is(ioctl.Call(a.file, setMode, new(exclusive)), unix.EBUSY)
	a.listen(a.listening)
	return !taken && unix.Flock(a.fd(), unix.LOCK_EX|unix.LOCK_NB) != unix.EWOULDBLOCK
}

func (a *adapter) fd() int { return int(a.file.Fd()) }

func (a *adapter) listen(on bool) {
	a.listening = on
	wanted := eventsOnly
	if on {
		wanted = sharing
	}
	_ = ioctl.Call(a.file, setMode, &wanted) // it fails only once the adapter is gone
}

// setUp makes the adapter a playback device whose keys reach the input device.
// The kernel claims an address as soon as there is a TV, and again after each standby.
func (a *adapter) setUp() (done bool) {
	// One that is something else is only cleared for now. A message of its own may
	// still be on the wire, whose end the kernel would take for a rival's answer.
	if old, _, err := a.identity(); err != nil || old.count > 0 {
		_ = a.clear()
		return false
	}
	a.retries = 0
	return a.claim(kinds[0]) == nil
}

// tryNextKind looks for an address of another kind, if the last claim has failed. The
// adapter's state does not tell that from a claim under way, but then the kernel refuses a new one.
func (a *adapter) tryNextKind(id identity) {
	err := a.claim(id.nextKind())
	if err == nil {
		a.retries++
	}
}

func (a *adapter) claim(k kind) error { return ioctl.Call(a.file, setIdentity, new(ourIdentity(k))) }

// release closes the adapter, and clears it if we have set it up. Otherwise the
// TV's keys would type on the console, and its Power key would switch the box off.
func (a *adapter) release() {
	defer a.file.Close()
	if id, _, err := a.identity(); err != nil || !id.isOurs() || !a.free() {
		return
	}
	// A claim that is under way cannot be cleared. An event tells of its end.
	const claimTime = 3 * time.Second
	for limit := time.Now().Add(claimTime); time.Now().Before(limit); {
		a.takeEvents()
		err := a.clear()
		if !errors.Is(err, unix.EBUSY) {
			return
		}
		events := []unix.PollFd{{Fd: int32(a.fd()), Events: unix.POLLPRI}}
		_, _ = unix.Poll(events, int(claimTime.Milliseconds()))
	}
}

func (a *adapter) clear() error { return ioctl.Call(a.file, setIdentity, &identity{}) }

// takeEvents reports whether the adapter's addresses may have changed.
func (a *adapter) takeEvents() (changed bool) {
	for ioctl.Call(a.file, dequeueEvent, &kernelEvent{}) == nil {
		changed = true
	}
	return changed
}

// next returns a waiting message. It skips polls, and reports on our own.
func (a *adapter) next() (m message, ok bool) {
	for {
		var e kernelMessage
		if ioctl.Call(a.file, receive, &e) != nil {
			return message{}, false
		}
		if e.transmitStatus == 0 && e.length >= 2 {
			header := e.bytes[0]
			return message{address(header >> 4), address(header & 15), opcode(e.bytes[1]), e.bytes[2:e.length]}, true
		}
	}
}

// flush sends the source's outbox. A message that does not get through is
// lost, as on the bus itself; the TV asks again.
func (a *adapter) flush() {
	for _, m := range a.outbox {
		e := kernelMessage{length: uint32(2 + len(m.operands))}
		e.bytes[0], e.bytes[1] = byte(m.from<<4|m.to), byte(m.opcode)
		copy(e.bytes[2:], m.operands)
		_ = ioctl.Call(a.file, transmit, &e)
	}
	a.outbox = nil
}
