package remote

import (
	"cmp"
	"maps"
	"time"
)

const (
	echoWindow = 100 * time.Millisecond
	// echoesToTrust in a row show that two routes are one remote, though each has been heard alone.
	echoesToTrust = 3
)

// A route is one way by which presses come: an event device or a socket.
type route struct {
	path   string
	sender Sender // the device, which may have several routes
	kind   routeKind
}

type routeKind uint8

const (
	remoteRoute routeKind = iota
	keyboardRoute
	gamepadRoute
)

// mayEcho reports whether one button could reach us by both routes. Two people often press the same key at once.
func (r route) mayEcho(other route) bool {
	isPersonal := r.kind == gamepadRoute || other.kind == gamepadRoute || r.kind == keyboardRoute && other.kind == keyboardRoute
	return r.path != other.path && (r.sender == other.sender || !isPersonal)
}

// Echoes spots one press arriving by two routes, and from then on gives both the same sender.
// It never filters a single route by time, because text entry needs quick taps.
type Echoes struct {
	last    map[Key]arrival
	senders map[Sender]Sender // of all that were heard, the one that each stands for
	streaks map[[2]Sender]int // how many presses in a row two have both brought
}

type arrival struct {
	route
	at      time.Time
	settled bool // its echo has come, or its lack has been counted
}

// NewEchoes returns a filter that knows no route.
func NewEchoes() *Echoes {
	return &Echoes{last: map[Key]arrival{}, senders: map[Sender]Sender{}, streaks: map[[2]Sender]int{}}
}

// note returns the sender of a press, or reports that it only repeats one from another route.
func (f *Echoes) note(press Press, by route, now time.Time) (sender Sender, isEcho bool) {
	first := f.last[press.Key]
	if press.Key != None && now.Sub(first.at) < echoWindow && by.mayEcho(first.route) {
		if !press.Repeat {
			f.pair(first.sender, by.sender)
		}
		first.settled = true
		f.last[press.Key] = first
		return "", true
	}
	f.senders[by.sender] = cmp.Or(f.senders[by.sender], by.sender)
	f.endStreaks(by.sender)
	if by.kind != gamepadRoute { // it must not hide another remote's press from its echo
		f.last[press.Key] = arrival{route: by, at: now}
	}
	return f.senders[by.sender], false
}

// pair notes an echo. A route that is first heard as an echo is no remote of its own.
func (f *Echoes) pair(first, second Sender) {
	both := [2]Sender{min(first, second), max(first, second)}
	f.streaks[both]++
	if f.senders[second] == "" || f.streaks[both] >= echoesToTrust {
		f.senders[second] = f.senders[first]
	}
}

// endStreaks forgets a sender's echoes if a press of it has gone without one.
func (f *Echoes) endStreaks(sender Sender) {
	for key, a := range f.last {
		if a.sender != sender || a.settled {
			continue
		}
		a.settled = true
		f.last[key] = a
		maps.DeleteFunc(f.streaks, func(both [2]Sender, _ int) bool { return both[0] == sender || both[1] == sender })
	}
}
