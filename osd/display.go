package osd

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tvsudoku/osd/display/console"
	"tvsudoku/osd/display/screen"
	"tvsudoku/osd/view"
)

// A Display says where the game is shown. The zero value picks by how the
// program was started.
type Display struct {
	kind displayKind
	path string
}

type displayKind uint8

const (
	autoDisplay displayKind = iota
	tvDisplay
	terminalDisplay
	pngDisplay
	textDisplay
)

// ParseDisplay reads auto, /dev/fbN, /dev/dri/cardN, term, png:FILE or text.
func ParseDisplay(text string) (Display, error) {
	switch file, isPNG := strings.CutPrefix(text, "png:"); {
	case text == "auto":
		return Display{}, nil
	case text == "term":
		return Display{kind: terminalDisplay}, nil
	case text == "text":
		return Display{kind: textDisplay}, nil
	case isPNG && file != "":
		return Display{pngDisplay, file}, nil
	case filepath.IsAbs(text):
		return Display{tvDisplay, text}, nil
	}
	return Display{}, fmt.Errorf("unknown display %q: use auto, /dev/fbN, /dev/dri/cardN, term, png:FILE or text", text)
}

func (d Display) writesFile() bool { return d.kind == pngDisplay || d.kind == textDisplay }

// A display is an open Display. Only the loop calls it.
type display interface {
	show(view.View)
	wantsRemotes() bool
	close() error
}

func (d Display) open(l *loop) (display, error) {
	switch d.kind {
	case tvDisplay:
		return openTV(l, d.path)
	case terminalDisplay:
		return openTerminal(l)
	case pngDisplay:
		return openPNG(l, d.path), nil
	case textDisplay:
		return openText(l), nil
	}
	return openAuto(l)
}

func openAuto(l *loop) (display, error) {
	screens := screen.Paths()
	onDesktop := cmp.Or(os.Getenv("DISPLAY"), os.Getenv("WAYLAND_DISPLAY")) != ""
	noScreen := noScreenText.Say(screen.First)
	switch {
	case l.Service, console.Controlling() && len(screens) > 0:
		return openTV(l, anyScreen)
	case console.Controlling():
		l.log.warn(noScreen)
		return openTerminal(l)
	case hasTerminal():
		first := append(screens, screen.First)[0]
		l.log.warn("playing in this terminal; for the TV, start on its console or with --display " + first)
		return openTerminal(l)
	case onDesktop:
		return nil, errors.New("a desktop owns the screen, and there is no terminal; start it in a terminal window")
	case len(screens) == 0:
		return nil, errors.New(noScreen + " Nor is there a terminal; --display png:FILE and text need neither")
	}
	return openTV(l, anyScreen)
}

func hasTerminal() bool {
	tty, err := os.Open("/dev/tty")
	if err == nil {
		tty.Close()
	}
	return err == nil
}
