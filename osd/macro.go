package osd

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"

	"golang.org/x/sys/unix"

	"tvsudoku/engine/format"
	"tvsudoku/osd/macro"
	"tvsudoku/osd/render/paper"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/demo"
	"tvsudoku/osd/view/printing"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// RunMacro is `tvsudoku run`. It only reads the config folder, and ignores the options that
// are about a game. After a signal or Ctrl+C, the error is context.Canceled.
func RunMacro(ctx context.Context, call macro.Call, o Options) error {
	reading, private := setup.Reading{Settings: setup.Defaults()}, macro.Private{Folder: o.Config}
	if o.Config != "" {
		settings := presentSettings(o.Config)
		reading = settings.Load()
		private.Files = append(settings.List(reading.Settings).Paths(), settings.Paths()...)
	}
	m, err := macro.Open(call.Path, private)
	if err != nil {
		return err
	}
	defer m.Close()
	options := macro.Options{Seed: o.Seed, Settings: reading.Settings, PDF: printPage}
	if !call.Shown {
		speak(reading.Settings.Language)
		return runUnseen(ctx, m, options, cmp.Or(o.Stdout, io.Discard), &logger{to: cmp.Or(o.Stderr, io.Discard)})
	}
	options.Table = ui.Table()
	o.Phone, o.Service = false, false
	demonstrate := func(ctx context.Context, l *loop) error { return l.demonstrate(ctx, m, options, reading) }
	return onDisplay(ctx, o, demonstrate)
}

func printPage(ctx context.Context, w io.Writer, record format.Record) error {
	return paper.PDF(ctx, w, []format.Record{record}, printing.Options{})
}

// runUnseen plays beside the caller, so that a signal need not wait for a command or a full pipe.
func runUnseen(ctx context.Context, m *macro.Macro, o macro.Options, out io.Writer, log *logger) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, unix.SIGTERM, unix.SIGHUP)
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- printFrames(ctx, m, o, out, log) }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		return context.Canceled
	}
}

func printFrames(ctx context.Context, m *macro.Macro, o macro.Options, out io.Writer, log *logger) error {
	for frame, err := range m.Play(ctx, o) {
		if frame.Note != "" {
			log.warn(frame.Note)
		}
		if frame.Output != "" {
			_, err = fmt.Fprintln(out, frame.Output)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *loop) demonstrate(ctx context.Context, m *macro.Macro, o macro.Options, reading setup.Reading) error {
	var failure error
	programme := demo.Programme{
		Name: m.Name(), Frames: m.Play(l.ctx, o), Failed: func(err error) { failure = err },
		Scripted: l.Script != nil, Keys: len(l.Script),
	}
	l.follow = func() {
		l.followRemotes(l.machine.Settings())
		l.followCEC(l.machine.Settings())
	}
	start := ui.Demonstrate{Programme: programme, Settings: reading, Folder: store.Household(l.Config)}
	err := l.present(ctx, l.Display.open, func() { l.update(start) })
	return cmp.Or(ctx.Err(), failure, err)
}
