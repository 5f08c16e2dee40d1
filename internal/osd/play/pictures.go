package play

import (
	"context"

	"tvsudoku/internal/ani"
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
)

// pictures are those of the .ani file that the settings name.
type pictures struct {
	set     *ani.Set // nil while they are read, or if they cannot be
	problem string
	reading bool
	stale   bool // what is being read is no longer wanted
	retired bool
}

// Pictures returns those that stand for the numbers, or nil.
func (s *Settings) Pictures() *ani.Set { return s.pictures.set }

// PicturesPath returns where their .ani file is, or "" if the symbols are none.
func (s *Settings) PicturesPath() string {
	if !ani.IsNamed(s.current.Symbols) {
		return ""
	}
	return ani.Locate(string(s.files.Household()), s.current.Symbols)
}

// ReadPictures does so anew. There is never more than one set, for the memory's sake.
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
	if err != nil && err != context.Canceled {
		s.pictures.problem = locale.Sentence(err) + " " + numbersStayText.Say()
	}
	s.showProblems()
}

// Retire keeps a reading that is still under way from troubling the next player.
func (s *Settings) Retire() { s.pictures.retired = true }
