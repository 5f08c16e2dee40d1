package server

import (
	"net/http"
	"testing"

	"tvsudoku/osd/phone"
)

func TestLeavingIsAnsweredBeforeTheGameCanHangUp(t *testing.T) {
	v := newVisit(t).joined()
	for len(v.heard) < cap(v.heard) { // telling the game now waits for this test
		v.heard <- phone.Joined{}
	}
	v.expect("POST /leave", "", http.StatusOK, "")
	for message := range v.heard {
		if message == (phone.Left{}) {
			return
		}
	}
}
