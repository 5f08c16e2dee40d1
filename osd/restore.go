package osd

import (
	"fmt"

	"tvsudoku/osd/internal/console"
	"tvsudoku/osd/internal/fbdev"
)

// Restore puts the console back in text mode after a game was killed: the one
// that the caller is on, or else the one that the screen shows. For a service,
// whose console has no login, it also switches to the first.
func Restore(service bool) error {
	for _, path := range framebuffers() {
		if device, err := fbdev.Open(path, nil); err == nil {
			err = device.Reserve()
			if device.Close(); err == fbdev.ErrInUse && !service {
				return screenTrouble(path, err) // that game is alive, and needs its console
			}
		}
	}
	c, err := console.Open()
	if err == nil {
		if service {
			c.ReturnTo(loginConsole)
		}
		err = c.Restore()
	}
	if err != nil {
		return fmt.Errorf("cannot restore the console: %w; run this on the console itself, or as root", err)
	}
	return nil
}
