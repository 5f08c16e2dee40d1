package macro

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"

	"tvsudoku/setup/looks/ani"
)

// lookFile returns the command that takes colours or pictures from a file. The macro goes on if that cannot be read.
func lookFile(extension string, take func(r *run, name string) error) func(*parser) action {
	return func(p *parser) action {
		typed, named := p.field(), ""
		if typed != "" {
			named = p.fileName(typed, extension)
		}
		if named != "" && p.err == nil && !p.off {
			_, _, p.err = p.places.locate(named, reading)
		}
		return func(r *run) error {
			if r.Table == nil {
				return skip("there is no screen")(r)
			}
			name := named
			if name == "" {
				name = r.file[:len(r.file)-len(path.Ext(r.file))] + extension
			}
			if err := take(r, name); err != nil && r.ctx.Err() == nil {
				r.note(err.Error())
			}
			r.show("", moveTime)
			return nil
		}
	}
}

func (r *run) takePreferences(name string) error {
	place, _, err := r.folder.locate(name, reading)
	if err != nil {
		return err
	}
	data, err := r.folder.read(place)
	if err != nil {
		return err
	}
	taken, _ := r.Table.TakeOver(filepath.Join(r.folder.base, place), bytes.NewReader(data))
	if taken == nil {
		return fmt.Errorf("%s holds no preferences", name)
	}
	for _, problem := range taken.Problems {
		r.note(fmt.Sprintf("%s: %v", name, problem))
	}
	symbols := r.scene.Settings.Symbols
	for _, setting := range taken.Changed {
		setting.Copy(&r.scene.Settings, taken.Settings)
	}
	if !ani.IsNamed(taken.Settings.Symbols) {
		return nil
	}
	r.scene.Settings.Symbols = symbols // until the pictures are there
	pictures, err := filepath.Rel(r.folder.base, taken.Settings.Symbols)
	if err != nil {
		return err
	}
	return r.takePictures(pictures)
}

func (r *run) takePictures(name string) error {
	place, _, err := r.folder.locate(name, reading)
	if err != nil {
		return err
	}
	if !ani.IsNamed(place) {
		return fmt.Errorf("%s is no .ani file", name)
	}
	if place != r.pictures { // else they are here from the round before
		beside, err := fs.Sub(r.folder.root.FS(), path.Dir(place))
		if err != nil {
			return err
		}
		set, err := ani.Load(r.ctx, beside, path.Base(place))
		if err != nil {
			return err
		}
		r.scene.Pictures, r.pictures = set, place
	}
	r.scene.Settings.Symbols = place
	return nil
}
