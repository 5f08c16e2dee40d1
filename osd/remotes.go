package osd

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/remote"
	"tvsudoku/setup"
)

// remotes is the listener, which runs while the display wants it.
type remotes struct {
	options remote.Options
	halt    func() // nil while it does not run
}

// stop returns once the grabs are gone.
func (r *remotes) stop() {
	if r.halt != nil {
		r.halt()
		r.halt = nil
	}
}

func (l *loop) followRemotes(settings setup.Settings) {
	options := remote.Options{Devices: l.Inputs, Bindings: settings.Bindings()}
	if !l.display.wantsRemotes() || !reflect.DeepEqual(options, l.remotes.options) {
		l.remotes.stop()
	}
	if l.display.wantsRemotes() && l.remotes.halt == nil {
		l.remotes = remotes{options, l.background(func(ctx context.Context) {
			remote.Listen(ctx, options, func(e remote.Event) { l.post(ctx, func() { l.hear(e) }) })
		})}
	}
}

// hear takes an event of a remote or of the terminal.
func (l *loop) hear(e remote.Event) {
	switch e := e.(type) {
	case remote.Press:
		l.update(ui.Key(e))
	case remote.Interrupt:
		l.update(ui.Quit{})
	case remote.ConsoleSwitch:
		if t, ok := l.display.(*tv); ok {
			t.switchConsole(int(e))
		}
	case remote.Survey:
		l.update(ui.Problems{Topic: ui.RemoteTopic, Texts: troubleWith(e)})
	}
}

// troubleWith says why no key can arrive, if that is so.
func troubleWith(devices remote.Survey) (texts []string) {
	if slices.ContainsFunc(devices, func(d remote.Device) bool { return d.Err == nil }) {
		return nil
	}
	for _, d := range devices {
		texts = append(texts, locale.RemoteFailed.Say(cmp.Or(d.Name, d.Path), cmp.Or(errors.Unwrap(d.Err), d.Err)))
	}
	if len(texts) == 0 {
		return []string{locale.NoRemote.Say()}
	}
	return texts
}
