package server

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"tvsudoku/osd/phone"
)

func TestCheckingAnUploadReportsItsProgress(t *testing.T) {
	v := newVisit(t).joined()
	for len(v.heard) < cap(v.heard) { // the upload cannot end until this test takes one
		v.heard <- phone.Joined{}
	}
	defer func() { <-v.heard }()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	answer, err := http.DefaultClient.Do(v.request("GET /progress", nil).WithContext(ctx))
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	go http.DefaultClient.Do(v.request("POST /puzzles", strings.NewReader(puzzle+"\n"+other)).WithContext(ctx))
	for lines := bufio.NewScanner(answer.Body); lines.Scan(); {
		if lines.Text() == "100" {
			return
		}
	}
	t.Error("the phone never heard that all is checked")
}
