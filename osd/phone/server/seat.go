package server

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"slices"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/phone"
	"tvsudoku/setup/store"
)

// nameSizeLimit is far beyond the longest name.
const nameSizeLimit = 1 << 10

func (s *Server) takeSeat(_ http.ResponseWriter, r *http.Request, from *member) error {
	answer := make(chan error, 1)
	s.tell(from, phone.SeatRequest{Answer: answer})
	refused, err := await(r.Context(), answer)
	return cmp.Or(err, refused)
}

// known returns the household's players and the guests whose seats wait, and who is present.
func (s *Server) known(ctx context.Context, from *member) (known, present []store.Person, err error) {
	answer := make(chan phone.People, 1)
	s.tell(from, phone.PeopleRequest{Answer: answer})
	people, err := await(ctx, answer)
	if err != nil || people.Present == nil {
		return nil, nil, err
	}
	roster, _ := people.Household.Roster() // the TV reports a damaged one, and its path is not for a guest
	for _, p := range roster.All {
		known = append(known, p.Person())
	}
	for _, p := range people.Waiting {
		if p.Guest {
			known = append(known, p)
		}
	}
	return known, people.Present, nil
}

func (s *Server) sendFreeNames(w http.ResponseWriter, r *http.Request, from *member) error {
	known, present, err := s.known(r.Context(), from)
	if err != nil {
		return err
	}
	names := []string{}
	for _, p := range known {
		if !slices.ContainsFunc(present, p.Is) {
			names = append(names, locale.PersonName(p))
		}
	}
	return sendJSON(w, names)
}

// takeName gives the phone's seat to the player of that name, or else to a guest.
func (s *Server) takeName(_ http.ResponseWriter, r *http.Request, from *member) error {
	name, err := io.ReadAll(io.LimitReader(r.Body, nameSizeLimit))
	if err != nil {
		return err
	}
	known, _, err := s.known(r.Context(), from)
	if err != nil {
		return err
	}
	person, err := store.NewGuest(string(name))
	if i := slices.IndexFunc(known, func(p store.Person) bool { return locale.PersonName(p) == person.Name }); i >= 0 {
		person = known[i]
	} else if err != nil {
		return err
	}
	answer := make(chan error, 1)
	s.tell(from, phone.NameRequest{Person: person, Answer: answer})
	refused, err := await(r.Context(), answer)
	return cmp.Or(err, refused)
}
