package osd

import (
	"os"

	"golang.org/x/term"

	cells "tvsudoku/osd/render/term"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// A terminal shows the game in the controlling terminal, and takes its keys.
type terminal struct {
	*cells.Terminal
	remotes bool // only named ones: the others belong to whoever sits at the machine
}

func openTerminal(l *loop) (display, error) {
	t, err := cells.Open()
	if err != nil {
		return nil, err
	}
	stderr, isFile := l.Stderr.(*os.File)
	l.log.holding = isFile && term.IsTerminal(int(stderr.Fd()))
	if l.Script == nil {
		l.spawn(func() {
			t.Listen(func(e remote.Event) { l.post(l.ctx, func() { l.hear(e) }) })
			l.post(l.ctx, func() { l.update(ui.Quit{}) })
		})
	}
	return terminal{t, len(l.Inputs) > 0}, nil
}

func (t terminal) show(v view.View)   { t.Show(v) }
func (t terminal) wantsRemotes() bool { return t.remotes }
func (t terminal) close() error       { t.Close(); return nil }
