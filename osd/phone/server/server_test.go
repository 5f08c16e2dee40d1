package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/time/rate"

	"tvsudoku/engine/format"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/phone"
	"tvsudoku/setup/store"
)

const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	other    = "534678912" + "6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
)

// A visit is a server on the loopback address, with a stand-in for the game.
type visit struct {
	*testing.T
	*Server
	heard  chan phone.Message
	list   store.List
	secret string
	stop   func()
}

// ownLoopback returns an address on which no other test takes the usual ports.
func ownLoopback() netip.AddrPort {
	part := func() byte { return 1 + rand.N[byte](254) }
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, part(), part(), part()}), 0)
}

func newVisit(t *testing.T) *visit {
	s, err := Listen(ownLoopback())
	if err != nil {
		t.Fatal(err)
	}
	v := &visit{T: t, Server: s, heard: make(chan phone.Message, 1000)}
	v.list = store.List{Path: filepath.Join(t.TempDir(), "sudoku-list")}
	ctx, cancel := context.WithCancel(t.Context())
	served := make(chan struct{})
	go func() {
		defer close(served)
		s.Serve(ctx, v.answer)
	}()
	v.stop = func() {
		cancel()
		<-served
	}
	t.Cleanup(v.stop)
	return v
}

func (v *visit) answer(_ phone.ID, message phone.Message) {
	if message != (phone.Active{}) {
		v.heard <- message
	}
	switch message := message.(type) {
	case phone.Upload:
		added, _, err := v.list.Add(message.Batch)
		message.Answer <- phone.UploadResult{Added: added, Err: err}
	case phone.Watching:
		message.Feed.Put(phone.Snapshot{})
	case phone.SnapshotRequest:
		message.Answer <- phone.Snapshot{}
	case phone.SeatRequest:
		message.Answer <- nil
	case phone.PeopleRequest:
		message.Answer <- phone.People{}
	case phone.DownloadRequest:
		game, _ := format.ParseListLine(puzzle + " <b>&")
		list := func() store.List { return v.list }
		message.Answer <- phone.Downloads{Game: &game, List: list}
	}
}

func (v *visit) invited() *visit { return v.invitedAs(phone.Household) }

func (v *visit) invitedAs(role phone.Role) *visit {
	_, v.secret, _ = strings.Cut(string(v.Invite(role)), "#")
	return v
}

func (v *visit) joined() *visit { return v.joinedAs(phone.Household) }

func (v *visit) joinedAs(role phone.Role) *visit {
	v.secret = v.invitedAs(role).expect("POST /join", "", http.StatusOK, "")
	<-v.heard
	return v
}

// another returns a phone without a key, at the same server.
func (v *visit) another() *visit {
	return &visit{T: v.T, Server: v.Server, heard: v.heard, list: v.list}
}

func (v *visit) member() *member {
	m, _ := v.gate.find(secret(v.secret))
	return m
}

func (v *visit) request(line string, body io.Reader) *http.Request {
	method, path, _ := strings.Cut(line, " ")
	r, _ := http.NewRequest(method, v.gate.origin()+path, body)
	r.Header.Set("Authorization", "Bearer "+v.secret)
	return r
}

func (v *visit) do(r *http.Request) (status int, body string) {
	v.Helper()
	answer, err := http.DefaultClient.Do(r)
	if err != nil {
		v.Fatal(err)
	}
	defer answer.Body.Close()
	data, _ := io.ReadAll(answer.Body)
	return answer.StatusCode, string(data)
}

func (v *visit) expect(line, body string, status int, part string) string {
	v.Helper()
	gotStatus, got := v.do(v.request(line, strings.NewReader(body)))
	if gotStatus != status || !strings.Contains(got, part) {
		v.Fatalf("%s: got %d %.200q, want %d with %q", line, gotStatus, got, status, part)
	}
	return got
}

func (v *visit) expectSilence() {
	v.Helper()
	if len(v.heard) > 0 {
		v.Fatalf("the game was told %#v", <-v.heard)
	}
}

// memberLines returns a request for each route that needs a key.
func (v *visit) memberLines() (lines []string) {
	for pattern := range v.memberRoutes() {
		lines = append(lines, regexp.MustCompile(`\{.*?\}`).ReplaceAllString(pattern, "ok"))
	}
	return lines
}

func TestNothingButThePageIsHadWithoutTheKey(t *testing.T) {
	for name, prepare := range map[string]func(*visit){
		"no secret":     func(*visit) {},
		"only a token":  func(v *visit) { v.invited() },
		"part of a key": func(v *visit) { v.secret = v.joined().secret[:25] },
		"a removed key": func(v *visit) { v.Remove(v.joined().member().id) },
	} {
		t.Run(name, func(t *testing.T) {
			v := newVisit(t)
			prepare(v)
			for _, line := range v.memberLines() {
				v.expect(line, puzzle, http.StatusUnauthorized, "scan its code")
			}
			v.expect("GET /", "", http.StatusOK, "<title>Sudoku")
			v.expectSilence()
		})
	}
}

func TestATokenWorksOnceAndOnlyWhileItShows(t *testing.T) {
	v := newVisit(t)
	v.expect("POST /join", "", http.StatusUnauthorized, "")

	key := v.invited().expect("POST /join", "", http.StatusOK, "")
	v.expect("POST /join", "", http.StatusUnauthorized, "has been used")

	v.invited().Invite(phone.Household)
	v.expect("POST /join", "", http.StatusUnauthorized, "")

	v.invited().Withdraw()
	v.expect("POST /join", "", http.StatusUnauthorized, "")

	v.secret = key
	v.expect("POST /join", "", http.StatusUnauthorized, "")
	v.expect("POST /hello", "", http.StatusOK, "")
}

func TestOtherHostsAndOriginsAreTurnedAway(t *testing.T) {
	v := newVisit(t).joined()
	v.member().allowance.SetLimit(rate.Inf)
	address, port, _ := net.SplitHostPort(v.gate.host)
	for _, line := range append(v.memberLines(), "GET /", "POST /join") {
		for _, host := range []string{"box.example:" + port, "localhost:" + port, address} {
			r := v.request(line, nil)
			r.Host = host
			if status, _ := v.do(r); status != http.StatusMisdirectedRequest {
				t.Errorf("%s at %s: %d", line, host, status)
			}
		}
		for _, origin := range []string{"null", "http://" + address + ":1", v.gate.origin() + ".example"} {
			r := v.request(line, nil)
			r.Header.Set("Origin", origin)
			if status, _ := v.do(r); status != http.StatusForbidden {
				t.Errorf("%s from %s: %d", line, origin, status)
			}
		}
	}
	v.expectSilence()
}

func TestNoPathLeadsToAFile(t *testing.T) {
	v := newVisit(t).joined()
	for _, path := range []string{
		"/page/page.html", "/page.html", "/../server.go", "/%2e%2e/server.go", v.list.Path,
		assetsPath, assetsPath + "..%2fpage.html",
	} {
		v.expect("GET "+path, "", http.StatusNotFound, "")
	}
	os.WriteFile(v.list.Path, []byte(puzzle), 0o666)
	v.expect("POST /puzzles?name=GridList.dat", v.list.Path, http.StatusUnprocessableEntity, "")
	v.expectSilence()
}

func TestAnOversizedUploadIsRefusedWhateverItClaims(t *testing.T) {
	v := newVisit(t).joined()
	large := puzzle + strings.Repeat("\n", uploadLimit-len(puzzle)+1)
	for _, body := range []io.Reader{strings.NewReader(large), iotest.HalfReader(strings.NewReader(large))} {
		r := v.request("POST /puzzles", body)
		r.Header.Set("Expect", "100-continue")
		if status, text := v.do(r); status != http.StatusRequestEntityTooLarge || !strings.Contains(text, "4 MiB") {
			t.Errorf("got %d %s", status, text)
		}
	}
	v.expectSilence()
}

func TestARemovedPhonesUploadIsBrokenOff(t *testing.T) {
	v := newVisit(t).joined()
	old, err := net.Dial("tcp", v.gate.host)
	if err != nil {
		t.Fatal(err)
	}
	defer old.Close()
	const head = "POST /puzzles HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Length: 81\r\n" +
		"Expect: 100-continue\r\n\r\n"
	fmt.Fprintf(old, head, v.gate.host, v.secret)
	old.Read(make([]byte, 100)) // the server now waits for the body
	v.expect("GET /game", "", http.StatusTooManyRequests, "busy")
	v.another().joined().expect("GET /game", "", http.StatusOK, "")
	<-v.heard

	v.Remove(1)
	old.SetDeadline(time.Now().Add(time.Minute))
	if _, err := io.ReadAll(old); err != nil {
		t.Fatal(err)
	}
	v.expectSilence()
}

func TestWhatIsSentIsDeliveredOrExplained(t *testing.T) {
	v := newVisit(t).joined()
	for text, reason := range map[string]string{
		"":                            "puzzle",
		solution:                      "is full",
		"Hello":                       "puzzle",
		"sudoku.GivensCount = 30":     "no puzzle",
		"55" + puzzle[2:]:             "row 1",
		strings.Repeat(".", 80) + "1": "solution",
	} {
		v.expect("POST /puzzles", text, http.StatusUnprocessableEntity, reason)
	}
	v.expectSilence()

	v.expect("POST /puzzles?name=../a%0Ab.txt", puzzle, http.StatusOK, "The puzzle is on the TV.")
	if got := (<-v.heard).(phone.Upload).First.Game.Puzzle().GivensCount(); got != 30 {
		t.Errorf("it has %d givens", got)
	}
	three := puzzle + "\n55" + puzzle[2:] + "\n" + other
	v.expect("POST /puzzles", three, http.StatusOK, "list: 1. Duplicates skipped: 1. Bad puzzles: 1.\nLine 2: ")
	if list := v.expect("GET /list", "", http.StatusOK, "b.txt:1\n"); strings.Count(list, "\n") != 2 {
		t.Errorf("the list is %q", list)
	}
}

func TestDownloads(t *testing.T) {
	v := newVisit(t).joined()
	v.expect("GET /game", "", http.StatusOK, " <b>&\n")
	v.expect("GET /pages?per-page=2&paper=letter&solutions=on", "", http.StatusOK, `viewBox="0 0 6120 7920"`)
	v.expect("GET /pages?per-page=5", "", http.StatusUnprocessableEntity, "")
	v.expect("GET /list", "", http.StatusUnprocessableEntity, "empty")
	v.expect("GET /pages?of=list", "", http.StatusUnprocessableEntity, "empty")

	os.WriteFile(v.list.Path, []byte(strings.Repeat(puzzle+"\n", 300)), 0o666)
	last := v.expect("GET /pages?of=list&first=298&count=24", "", http.StatusOK, ">300.")
	if got := strings.Count(last, "<svg"); got != 3 {
		t.Errorf("the last three puzzles have %d pages", got)
	}
	v.expect("GET /pages?of=list&first=301&count=1", "", http.StatusUnprocessableEntity, "1 to 300")
	v.expect("GET /pages?of=list&first=1&count=201", "", http.StatusUnprocessableEntity, "most 200")
}

func TestABrowserMayKeepTheScriptButNotThePage(t *testing.T) {
	v := newVisit(t)
	script := regexp.MustCompile(`src="(.*?)"`).FindStringSubmatch(v.expect("GET /", "", http.StatusOK, ""))[1]
	for path, want := range map[string]string{"/": "no-store", script: "immutable"} {
		answer, err := http.DefaultClient.Do(v.request("GET "+path, nil))
		if err != nil {
			t.Fatal(err)
		}
		answer.Body.Close()
		if got := answer.Header.Get("Cache-Control"); !strings.Contains(got, want) {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestThePageHasAllItsTextsInThePlayersLanguage(t *testing.T) {
	defer locale.Use("en")
	locale.Use("fr")
	v := newVisit(t)
	got := v.expect("GET /", "", http.StatusOK, `<html lang="fr">`)
	if hole := regexp.MustCompile(`=""|<button[^>]*data-(tab|file|print)[^>]*><|<(p|h2)></(p|h2)>\n`).FindString(got); hole != "" {
		t.Errorf("a text is missing at %s", hole)
	}
	for name := range pageTexts {
		if !strings.Contains(page, "${"+name+"}") {
			t.Errorf("the page does not use %s", name)
		}
	}
}

func TestAutoPicksOnlyAPrivateAddress(t *testing.T) {
	wired := func(address string) candidate { return candidate{address: netip.MustParseAddr(address)} }
	bridge := candidate{netip.MustParseAddr("172.17.0.1"), true}
	public := []candidate{wired("127.0.0.1"), wired("203.0.113.7"), wired("2001:db8::7"), wired("169.254.3.4"), wired("100.64.0.1")}
	for want, candidates := range map[string][]candidate{
		"192.168.1.20": {bridge, wired("fd00::20"), wired("192.168.1.20"), wired("10.0.0.20")},
		"fd00::20":     {bridge, wired("fd00::20")},
		"172.17.0.1":   {bridge},
	} {
		if got, _ := likeliest(append(public, candidates...)); got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got, err := likeliest(public); !errors.Is(err, errNoHomeNetwork) {
		t.Errorf("got %s", got)
	}
}
