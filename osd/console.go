package osd

import (
	"errors"
	"os"
	"time"

	"tvsudoku/osd/display/console"
)

const (
	// loginConsole is where a service leaves the screen, if it knows no better.
	loginConsole = 1
	// switchTimeout is how long the program on the front console may take to let go.
	switchTimeout = 5 * time.Second
)

// takeConsole borrows one, and plays on without if there is none to be had. If it
// does not come to the front, a service says so and waits, and any other game ends.
func (t *tv) takeConsole() error {
	c, switches, err := borrowConsole()
	if err != nil {
		t.loop.log.warn(noConsoleText.Say(err))
		return nil
	}
	if !c.AwaitFront(switchTimeout) {
		trouble := consoleBlockedText.Say(c.Shown(), c)
		if !t.loop.Service {
			return errors.Join(errors.New(trouble), c.Restore())
		}
		t.loop.log.warn(trouble + " Waiting for it.")
		t.blocked = true
	}
	t.console = c
	if t.loop.Service {
		c.ReturnTo(loginConsole)
	}
	t.loop.spawn(func() {
		for {
			select {
			case s := <-switches:
				t.loop.post(t.loop.ctx, func() { t.followSwitch(s) })
			case <-t.loop.ctx.Done():
				return
			}
		}
	})
	return nil
}

func borrowConsole() (*console.Console, <-chan os.Signal, error) {
	c, err := console.Open()
	if err != nil {
		return nil, nil, err
	}
	switches, err := c.Borrow()
	if err != nil {
		_ = c.Restore() // it is refused what Borrow was
		return nil, nil, err
	}
	return c, switches, nil
}

func (t *tv) switchConsole(number int) {
	if t.console != nil {
		_ = t.console.SwitchTo(number) // there may be no such console
	}
}

func (t *tv) followSwitch(s os.Signal) {
	if t.closed {
		return
	}
	if console.Leaving(s) {
		t.loop.hdmi.stop()
		t.loop.remotes.stop()
		t.detach()            // a card is the next program's only once we have closed it
		_ = t.console.LetGo() // for a stray signal it fails, and we stay in front
	} else {
		t.console.Resume()
	}
	t.attach()
}
