package remote

import "errors"

// An Event is a Press, a ConsoleSwitch, an Interrupt or a Survey.
type Event interface{ remoteEvent() }

// ConsoleSwitch is Alt with a function key: the user asks for that console.
type ConsoleSwitch int

// Interrupt is Ctrl+C.
type Interrupt struct{}

// A Survey lists the devices that are, or might be, remotes. One comes at the
// start, and another whenever it changes. The first has every device that is there.
type Survey []Device

// A Device is one source of keys.
type Device struct {
	Path  string
	Name  string // empty if it could not be opened
	Lircd bool   // it is that daemon's socket, not an event device
	Err   error  // why its keys do not arrive, or nil
}

// What a Device's Err can be, besides the error of opening it.
var (
	ErrGrabbed     = errors.New("another program has grabbed it")
	ErrNoKeymap    = errors.New("it sends scancodes that its keymap lacks")
	ErrNoKnownKeys = errors.New("it has no keys to play with")
)

func (Press) remoteEvent()         {}
func (ConsoleSwitch) remoteEvent() {}
func (Interrupt) remoteEvent()     {}
func (Survey) remoteEvent()        {}
