package osd

import (
	"context"

	"tvsudoku/osd/files/watch"
	"tvsudoku/osd/ui"
	"tvsudoku/remote"
	"tvsudoku/remote/cec"
	"tvsudoku/setup"
)

// hdmi is the game's part on the CEC bus, which it has while it plays on a TV and reads the remotes.
type hdmi struct {
	follower *cec.Follower // nil while it does not run
	halt     func()
	// unattended is set while the TV may be off or on another input: after a
	// service's start, after its or the TV's standby, and after a time off the bus.
	unattended bool
	keyUps     chan struct{}
}

func (h *hdmi) stop() {
	if h.follower != nil {
		h.halt()
		h.follower = nil
	}
}

// beginCEC switches the TV to a game that a person has started, as a service is not.
func (l *loop) beginCEC() {
	l.followCEC(l.machine.Settings())
	l.hdmi.unattended = l.Service
	if !l.Service && l.hdmi.follower != nil {
		l.hdmi.follower.Present()
	}
}

func (l *loop) followCEC(settings setup.Settings) {
	h := &l.hdmi
	_, onTV := l.display.(*tv)
	// Keys that we do not read would reach the console, and logind.
	if !onTV || !settings.CEC || !l.display.wantsRemotes() {
		h.stop()
	} else if h.follower == nil {
		l.startCEC()
	}
	h.unattended = h.unattended || l.machine.Standby() || h.follower == nil
}

func (l *loop) startCEC() {
	follower, err := cec.NewFollower()
	if err != nil {
		return // out of descriptors; the next event tries again
	}
	stopWatching := l.watch(cec.Adapters, watch.DevicesAndUsers(cec.Adapters), follower.Rescan)
	stopFollowing := l.background(func(ctx context.Context) {
		follower.Run(ctx, func(e cec.Event) { l.hearTV(ctx, e) })
	})
	l.hdmi.follower = follower
	l.hdmi.halt = func() {
		stopWatching()
		stopFollowing()
	}
}

// hearTV runs beside the loop.
func (l *loop) hearTV(ctx context.Context, e cec.Event) {
	switch e {
	case cec.KeyUp: // it must reach the listener before the next key does
		select {
		case l.hdmi.keyUps <- struct{}{}:
		default:
		}
	case cec.Sleep:
		l.post(ctx, func() {
			l.hdmi.unattended = true
			l.update(ui.Away{})
		})
	case cec.Selected:
		l.post(ctx, func() { l.update(ui.Return{}) })
	}
}

// presentAtFirstKey switches the TV to the box at the first key after a start or a standby.
// Power and keys without a meaning may be meant for the TV.
func (l *loop) presentAtFirstKey(p remote.Press) {
	h := &l.hdmi
	if h.follower != nil && h.unattended && p.Key != remote.None && p.Key != remote.Power {
		h.unattended = false
		h.follower.Present()
	}
}
