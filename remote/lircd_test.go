package remote

import (
	"fmt"
	"net"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tvsudoku/remote/internal/lirc"
)

func TestLircdLines(t *testing.T) {
	stream := "000000037ff07bdd 00 KEY_OK mceusb\n160 0 KEY_OK devinput\n160 0a KEY_OK devinput\n" +
		"BEGIN\nSIGHUP\n1 0 KEY_RED in-a-reply\nEND\n1 0 KEY_OK_UP r\n1 0 KEY_UP_EVUP r\n1 0 KEY_UP_UP r\n" +
		strings.Repeat("x", 5000) + " 0 KEY_RED r\n1 zz KEY_RED r\njunk\n\n" +
		"1 0 Blue r\n1 0 7 r\n1 0 Ch+ r\n1 0 KEY_UP r\n" +
		strings.Repeat("1 1 KEY_UP r\n", 7) + "1 1 KEY_DOWN r\n1 0 KEY_RED unfinished"
	l, now := &lircd{keymap: builtIn}, time.Now()
	var got []Event
	for frame := range lirc.Frames(strings.NewReader(stream)) {
		now = now.Add(60 * time.Millisecond)
		got = append(got, l.translate(frame, now))
	}
	if want := "ok ok blue 7 none up +up +up"; spell(got...) != want {
		t.Errorf("got %q, want %q", spell(got...), want)
	}
}

func TestLircdIsReconnected(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lircd")
	server, err := net.Listen("unix", path)
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	presses := make(chan Event, 2)
	go Listen(t.Context(), Options{Devices: []string{path}, Bindings: Bindings{"lirc:Go": OK}}, func(e Event) {
		if _, ok := e.(Press); ok {
			presses <- e
		}
	})
	for range 2 {
		client, err := server.Accept()
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(client, "1 0 Go r")
		if got := spell(<-presses); got != "ok" {
			t.Errorf("got %q", got)
		}
		client.Close()
	}
}

func FuzzLircd(f *testing.F) {
	f.Add("1 0 KEY_OK r\nBEGIN\nEND\n1 0 a,\"\xff r\n")
	f.Fuzz(func(t *testing.T, stream string) {
		for frame := range lirc.Frames(strings.NewReader(stream)) {
			button := lircButton(frame.Button)
			if again, err := ParseButton(string(button)); again != button {
				t.Errorf("%q came back as %q, %v", button, again, err)
			}
		}
	})
}

func TestLircdNamesThatEndInUpArePressesUnlessTheyFollowTheirOwn(t *testing.T) {
	for names, want := range map[string]string{
		"KEY_CHANNEL_UP KEY_CHANNEL_UP_UP KEY_CHANNEL_DOWN KEY_CHANNEL_DOWN_UP": "pageup pagedown",
		"KEY_PAGE_UP page_down BTN_DPAD_UP KEY_ARROW_UP":                        "pageup pagedown up none",
		"KEY_CHANNEL KEY_CHANNEL_UP KEY_CHANNEL_UP":                             "none pageup",
		"Ok Ok_UP": "ok",
	} {
		stream := "1 0 " + strings.ReplaceAll(names, " ", " r\n1 0 ") + " r\n"
		l := &lircd{keymap: builtIn}
		var got []Event
		for frame := range lirc.Frames(strings.NewReader(stream)) {
			got = append(got, l.translate(frame, time.Now()))
		}
		if spell(got...) != want {
			t.Errorf("%s: got %q, want %q", names, spell(got...), want)
		}
	}
}
