package term

import (
	"fmt"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"

	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// A Terminal is the controlling terminal, taken over until Close.
type Terminal struct {
	screen  tcell.Screen
	resized atomic.Bool
	sheet   *styleSheet
}

// Open takes over the terminal.
func Open() (*Terminal, error) {
	registerCharsets()
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	return &Terminal{screen: screen}, nil
}

// Close gives the terminal back, and ends Listen.
func (t *Terminal) Close() { t.screen.Fini() }

// Show draws a view. Only the characters that changed are sent.
func (t *Terminal) Show(v view.View) {
	width, height := t.screen.Size()
	colours := t.screen.Colors()
	if t.sheet == nil || t.sheet.palette != v.Style.Palette {
		t.sheet = newStyleSheet(v.Style, colours)
	}
	p := newPage(width, height, isUTF8(t.screen.CharacterSet()), colours >= 8)
	if width < minColumns || height < minLines {
		p.askForRoom(minColumns, minLines, width)
	} else {
		p.draw(v)
	}
	for y, cells := range p.cells {
		for x, c := range cells {
			if c.text != "" {
				t.screen.Put(x, y, c.text, t.sheet.of(c.role))
			}
		}
	}
	if t.resized.Swap(false) {
		t.screen.Sync()
	} else {
		t.screen.Show()
	}
}

// Listen reports the terminal's keys until it is closed or lost. It reports nil
// when the view has to be shown again.
func (t *Terminal) Listen(report func(remote.Event)) {
	for {
		switch e := t.screen.PollEvent().(type) {
		case nil, *tcell.EventError:
			return
		case *tcell.EventResize:
			t.resized.Store(true)
			report(nil)
		case *tcell.EventKey:
			t.resized.CompareAndSwap(false, e.Key() == tcell.KeyCtrlL)
			report(eventOf(e))
		}
	}
}

var keys = map[tcell.Key]remote.Key{
	tcell.KeyUp: remote.Up, tcell.KeyDown: remote.Down, tcell.KeyLeft: remote.Left, tcell.KeyRight: remote.Right,
	tcell.KeyEnter: remote.OK, tcell.KeyLF: remote.OK, tcell.KeyEscape: remote.Back, tcell.KeyHome: remote.Menu,
	tcell.KeyBackspace: remote.Erase, tcell.KeyDEL: remote.Erase, tcell.KeyDelete: remote.Erase,
	tcell.KeyPgUp: remote.PageUp, tcell.KeyPgDn: remote.PageDown,
	tcell.KeyF1: remote.Red, tcell.KeyF2: remote.Green, tcell.KeyF3: remote.Yellow, tcell.KeyF4: remote.Blue,
}

func eventOf(e *tcell.EventKey) remote.Event {
	switch {
	case e.Key() == tcell.KeyCtrlC:
		return remote.Interrupt{}
	case e.Key() != tcell.KeyRune || e.Modifiers()&tcell.ModCtrl != 0:
		return remote.Press{Key: keys[e.Key()]}
	case e.Rune() >= '0' && e.Rune() <= '9':
		return remote.Press{Key: remote.Digit0 + remote.Key(e.Rune()-'0'), Text: e.Rune()}
	}
	return remote.Press{Text: e.Rune()}
}
