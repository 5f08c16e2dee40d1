package osd

import (
	"bytes"
	"image/png"
	"io"
	"os"
	"reflect"

	"tvsudoku/osd/render/paint"
	"tvsudoku/osd/render/term"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// A still is a display that writes each screen that it is shown. After a script, that is only the last.
type still struct {
	write func(view.View) error
	last  view.View
	err   error
}

func (s *still) show(v view.View) {
	s.last.Panel.Corner = v.Panel.Corner // a ticking clock is no news
	if !reflect.DeepEqual(v, s.last) {
		s.last = v
		s.err = s.write(v)
	}
}

func (s *still) wantsRemotes() bool { return false }
func (s *still) close() error       { return s.err }

func openText(l *loop) display {
	return &still{write: func(v view.View) error {
		_, err := io.WriteString(l.Stdout, term.Text(v))
		return err
	}}
}

func openPNG(l *loop, path string) display {
	l.update(ui.Surface{Backdrops: []setup.Backdrop{setup.BackdropVideo}})
	return &still{write: func(v view.View) error {
		painter := paint.New(l.Screen)
		painter.Paint(v)
		var data bytes.Buffer
		if err := png.Encode(&data, painter.Picture()); err != nil {
			return err
		}
		return os.WriteFile(path, data.Bytes(), 0o666)
	}}
}
