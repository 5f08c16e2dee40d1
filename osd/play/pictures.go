package play

import (
	"context"
	"errors"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/setup/looks/ani"
)

// pictures holds the images of the .ani file that the settings name.
type pictures struct {
	set     *ani.Set // nil while they are read, or if they cannot be
	problem string
	reading bool
	stale   bool // what is being read is no longer wanted
	retired bool
}

// Pictures returns the images that stand for the numbers, or nil.
func (s *Settings) Pictures() *ani.Set { return s.pictures.set }

// PicturesPath returns the path of the .ani file, or "" if the symbols are not pictures.
func (s *Settings) PicturesPath() string {
	if !ani.IsNamed(s.current.Symbols) {
		return ""
	}
	return ani.Locate(string(s.files.Household()), s.current.Symbols)
}

// ReadPictures reloads the .ani file. To save memory, it drops the old set first.
func (s *Settings) ReadPictures() {
	s.pictures.set = nil
	s.pictures.stale = s.pictures.reading
	path := s.PicturesPath()
	if path == "" {
		s.pictures.problem = ""
		s.showProblems()
	}
	if path == "" || s.pictures.reading {
		return
	}
	s.pictures.reading = true
	ctx := s.hub.Context
	hub.Start(s.hub, hub.Unordered, func() (*ani.Set, error) { return ani.Open(ctx, path) }, s.takePictures)
}

func (s *Settings) takePictures(set *ani.Set, err error) {
	if s.pictures.retired {
		return
	}
	s.pictures.reading = false
	if s.pictures.stale {
		s.ReadPictures()
		return
	}
	s.pictures = pictures{set: set}
	if err != nil && !errors.Is(err, context.Canceled) {
		s.pictures.problem = locale.Sentence(err) + " " + numbersStayText.Say()
	}
	s.showProblems()
}

// Retire discards the result of a read that is still running, when the player changes.
func (s *Settings) Retire() { s.pictures.retired = true }
