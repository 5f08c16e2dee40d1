package server

import (
	"net/http"

	"tvsudoku/osd/phone"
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

// leave flushes its answer first, since the game stops the server on phone.Left. A
// phone without an answer could not tell that from a lost network.
func (s *Server) leave(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Content-Length", "0")
	http.NewResponseController(w).Flush()
	s.tell(phone.Left{})
	return nil
}
