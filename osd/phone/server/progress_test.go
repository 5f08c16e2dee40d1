package server

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestThePhoneHearsHowMuchOfAnUploadIsChecked(t *testing.T) {
	v := newVisit(t).joined()
	answer, err := http.DefaultClient.Do(v.request("GET /progress", nil))
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	lines := bufio.NewScanner(answer.Body)

	check := func(_ http.ResponseWriter, r *http.Request) error {
		upload := progressReader(r.Context(), make([]byte, 400))
		io.CopyN(io.Discard, upload, 100)
		for _, want := range []string{"25", "50", "75", "100"} {
			io.CopyN(io.Discard, upload, 100)
			lines.Scan()
			if lines.Text() != want {
				t.Errorf("got %q, want %s", lines.Text(), want)
			}
		}
		return nil
	}
	v.progress.follow(check)(nil, httptest.NewRequest("POST", "/puzzles", nil))
}

func TestAnUploadLeavesNoProgressForTheNext(t *testing.T) {
	p := newProgress()
	check := func(_ http.ResponseWriter, r *http.Request) error {
		_, err := io.ReadAll(progressReader(r.Context(), []byte(puzzle)))
		return err
	}
	p.follow(check)(nil, httptest.NewRequest("POST", "/puzzles", nil))
	if len(p) > 0 {
		t.Errorf("%d%% are left", <-p)
	}
}
