package cec

import (
	"encoding/hex"
	"fmt"
	"strings"
	"testing"
	"time"
)

// runScript runs a script on a source at 4 and 2.0.0.0. Its words are messages in
// hexadecimal, "present", "off" and "on" for the TV's line, and pauses. It
// returns what the source sent and reported.
func runScript(t *testing.T, script string) string {
	s := newSource()
	now := time.Now()
	s.moved(4, 0x2000, now)
	var said []string
	for word := range strings.FieldsSeq(script) {
		event := nothing
		pause, notAPause := time.ParseDuration(word)
		switch {
		case word == "present":
			s.present(now)
		case word == "off":
			s.moved(broadcast, invalidAddress, now)
		case word == "on":
			s.moved(4, 0x2000, now)
		case notAPause == nil:
			now = now.Add(pause)
		default:
			b, err := hex.DecodeString(word)
			if err != nil {
				t.Fatal(err)
			}
			event = s.handle(message{address(b[0] >> 4), address(b[0] & 15), opcode(b[1]), b[2:]})
		}
		for _, m := range s.outbox {
			said = append(said, fmt.Sprintf("%x%x%02x%x", m.from, m.to, m.opcode, m.operands))
		}
		s.outbox = nil
		if event != nothing {
			said = append(said, map[Event]string{Sleep: "sleep", Selected: "selected", KeyUp: "up"}[event])
		}
	}
	return strings.Join(said, " ")
}

func TestWhatTheSourceSays(t *testing.T) {
	const active = "4f822000 408e00"
	for _, c := range []struct{ name, script, want string }{
		{"a boot switches nothing", "off on 0f85", ""},
		{"a person does, once", "present present", "4004 " + active},
		{"not if the TV's keys come already", "044401 present", ""},
		{"power and menu", "048f 048d02", "409000 408e00"},
		{"the TV picks us", "0f862000", active + " selected"},
		{"by hand", "0f8010002000", active + " selected"},
		{"or another", "044401 0f861000 0f85", ""},
		{"another source takes over", "044401 8f821000 0f85 present", "4004 " + active},
		{"standby and wake", "044401 0f36 048f off on 0f85 048f", "sleep 409001 " + active + " selected 409000"},
		{"an amplifier does not wake us", "044401 0f36 5f85", "sleep"},
		{"a key wakes us", "0f36 044401 048f", "sleep 409000"},
		{"a wish wakes the TV", "044401 0f36 present", "sleep 4004 " + active},
		{"and waits for its line", "off present 5s on", "f004 4004 " + active},
		{"but not for ever", "off present 2m on", "f004"},
		{"Samsung's release", "048b", "up"},
		{"unknown questions are refused", "041a01", "40001a00"},
		{"but no broadcast, refusal or stranger", "0f87000000 04001a00 f48f", ""},
	} {
		if got := runScript(t, c.script); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
