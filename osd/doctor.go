package osd

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"tvsudoku/osd/internal/console"
	"tvsudoku/osd/internal/fbdev"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

const (
	// surveyTime lets each remote try its grab before the doctor judges it.
	surveyTime = 300 * time.Millisecond
	listenTime = 10 * time.Second
)

// Doctor writes what it finds of screens, console, settings and
// remotes, with a cure for each problem. It then shows keys as they are pressed,
// until none has come for a while. Config and inputs are as in Options.
// It reports whether all is well.
func Doctor(ctx context.Context, out io.Writer, config string, inputs []string) (healthy bool) {
	ctx, stop := signal.NotifyContext(ctx, endingSignals...)
	defer stop()
	d := &doctor{out: out}
	d.screens()
	d.console()
	d.remotes(ctx, remoteOptions(inputs, d.settings(config)))
	return len(d.problems) == 0
}

type doctor struct {
	out      io.Writer
	problems []string
}

func (d *doctor) say(format string, values ...any) {
	fmt.Fprintln(d.out, strings.Map(view.Printable, fmt.Sprintf(format, values...)))
}

func (d *doctor) problem(text string) {
	if !slices.Contains(d.problems, text) {
		d.problems = append(d.problems, text)
		d.say("  PROBLEM: %s", text)
	}
}

func (d *doctor) screens() {
	d.say("Screens")
	for _, path := range framebuffers() {
		device, err := fbdev.Open(path, nil)
		if err == nil {
			d.say("  %s: %s", path, device)
			err = device.Reserve()
			device.Close()
		}
		if err != nil {
			d.problem(screenTrouble(path, err).Error())
		}
	}
}

// console is no problem when it is missing: the doctor mostly runs over ssh.
func (d *doctor) console() {
	d.say("Console")
	c, err := console.Open()
	if err != nil {
		d.say("  %s", locale.NoConsole.Say(err))
		return
	}
	defer c.Close()
	d.say("  %s", c)
}

func (d *doctor) settings(folder string) setup.Settings {
	file := ui.Table().In(folder)
	d.say("Settings")
	d.say("  %s", file.Path())
	nearest := folder // the game creates what is missing
	for unix.Access(nearest, unix.F_OK) == unix.ENOENT && nearest != filepath.Dir(nearest) {
		nearest = filepath.Dir(nearest)
	}
	if err := unix.Access(nearest+"/", unix.W_OK); err != nil {
		d.problem(locale.FolderLocked.Say(nearest, err))
	}
	reading := file.Load()
	for _, err := range reading.Problems {
		d.problem(err.Error())
	}
	return reading.Settings
}

func (d *doctor) remotes(ctx context.Context, options remote.Options) {
	ctx, cancel := context.WithCancel(ctx)
	events := make(chan remote.Event)
	go func() { // the doctor borrows no console, and grabs end with the program
		defer close(events)
		remote.Listen(ctx, options, func(e remote.Event) { events <- e })
	}()
	defer func() {
		cancel()
		for range events {
		}
	}()

	d.say("Remotes")
	var latest, told remote.Survey
	for judge, quiet := time.After(surveyTime), time.After(listenTime); ; {
		select {
		case <-quiet:
			return
		case <-judge:
			if !d.survey(latest, told) {
				return
			}
			told = latest
		case e := <-events:
			switch e := e.(type) {
			case nil, remote.Interrupt:
				return
			case remote.Survey:
				latest, judge = e, time.After(surveyTime)
			case remote.Press:
				d.press(e)
				quiet = time.After(listenTime)
			}
		}
	}
}

// survey tells what is new, and reports whether any key can come.
func (d *doctor) survey(devices, told remote.Survey) (listening bool) {
	for _, device := range devices {
		if !slices.ContainsFunc(told, func(t remote.Device) bool { return fmt.Sprint(t) == fmt.Sprint(device) }) {
			d.say("  %s: %s", strings.TrimSpace(device.Path+" "+device.Name), stateOf(device))
		}
		listening = listening || device.Name != "" && device.Err != remote.ErrGrabbed
	}
	for _, text := range remoteTroubles(devices) {
		d.problem(text)
	}
	if listening && told == nil {
		d.say("Press keys to see what they mean. Ctrl+C or %v without a key ends this.", listenTime)
	}
	return listening
}

func stateOf(device remote.Device) string {
	if device.Err == nil {
		return "ready"
	}
	return causeOf(device).Error()
}

func (d *doctor) press(p remote.Press) {
	meaning := p.Key.String()
	if p.Key == remote.None {
		meaning = cmp.Or(strings.Trim(string(p.Text), "\x00"), "no meaning; see “"+locale.TeachLong.Say()+"” in the menu")
	}
	if p.Repeat {
		meaning += " (held)"
	}
	d.say("  %s: %s", p.Button, meaning)
}
