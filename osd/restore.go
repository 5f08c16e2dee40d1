package osd

import (
	"errors"
	"fmt"

	"tvsudoku/osd/display/console"
	"tvsudoku/osd/display/screen"
	"tvsudoku/remote/cec"
)

// Restore puts the console back in text mode after a game was killed: the one
// that the caller is on, or else the one that the screen shows. For a service,
// whose console has no login, it also switches to the first. It clears a CEC
// adapter that the game has left set up.
func Restore(service bool) error {
	for _, path := range screen.Paths() {
		s, err := screen.Open(path, nil)
		if err == nil {
			s.Close()
		}
		if errors.Is(err, screen.ErrInUse) && !service {
			return screenTrouble(err) // that game is alive, and needs its console
		}
	}
	cec.Release()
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
