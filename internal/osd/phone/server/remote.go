package server

import (
	"net/http"

	"tvsudoku/internal/osd/phone"
	"tvsudoku/remote"
)

func (s *Server) join(w http.ResponseWriter, r *http.Request) error {
	key, ok := s.gate.admit(r)
	if !ok {
		return errUsedToken
	}
	s.tell(phone.Joined{})
	return sendText(w, "text/plain", string(key))
}

func (s *Server) hello(http.ResponseWriter, *http.Request) error {
	s.tell(phone.Active{})
	return nil
}

func (s *Server) leave(http.ResponseWriter, *http.Request) error {
	s.tell(phone.Left{})
	return nil
}

func (s *Server) press(w http.ResponseWriter, r *http.Request) error {
	key, err := remote.ParseKey(r.PathValue("key"))
	if err != nil {
		http.NotFound(w, r)
		return nil
	}
	s.tell(phone.Press{Key: key})
	return nil
}
