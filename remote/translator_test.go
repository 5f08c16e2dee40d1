package remote

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tvsudoku/remote/internal/evdev"
)

const (
	boxRemote = "UP DOWN LEFT RIGHT OK BACKSPACE CHANNELUP VOLUMEUP PLAY"
	oldRemote = "NUMERIC_1 CHANNELUP CHANNELDOWN VOLUMEUP VOLUMEDOWN PLAY"
	keyboard  = "UP DOWN LEFT RIGHT ENTER Q W E R T Y A S D F Z X C V SPACE"
)

func deviceWith(names string) buttons {
	return func(c Code) bool { return slices.Contains(codesNamed(names), c) }
}

// strokes runs a script in which +A presses, *A repeats, -A releases, and a bare
// name is a press and a release.
func strokes(device string, user Bindings, script string) (events []Event) {
	has := deviceWith(device)
	t := translator{keymap: has.keymap(user), keyboard: has.keyboard(), held: map[Code]bool{}}
	for word := range strings.FieldsSeq(script) {
		values := []int32{evdev.Pressed, evdev.Released}
		if value := strings.IndexByte("-+*", word[0]); value >= 0 {
			word, values = word[1:], []int32{int32(value)}
		}
		for _, value := range values {
			if e := t.translate(evdev.Event{Type: evdev.TypeKey, Code: uint16(codesNamed(word)[0]), Value: value}); e != nil {
				events = append(events, e)
			}
		}
	}
	return events
}

func TestButtonsBecomeEvents(t *testing.T) {
	rebound := Bindings{codesNamed("PLAY")[0]: Blue, codesNamed("BACKSPACE")[0]: None}
	for _, c := range []struct {
		name, device string
		user         Bindings
		script       string
		want         []Event
	}{
		{"arrows repeat", boxRemote, nil, "+UP *UP -UP", []Event{Press{Key: Up}, Press{Key: Up, Repeat: true}}},
		{"OK does not", boxRemote, nil, "+OK *OK -OK", []Event{Press{Key: OK}}},
		{"nor a press unseen", boxRemote, nil, "*UP -UP", nil},
		{"no stand-ins", boxRemote, nil, "CHANNELUP VOLUMEUP PLAY BACKSPACE", []Event{Press{Key: PageUp}, Press{Key: Back}}},
		{"stand-ins", oldRemote, nil, "CHANNELUP VOLUMEUP PLAY", []Event{Press{Key: Up}, Press{Key: Right}, Press{Key: OK}}},
		{"a remote's digit is no text", oldRemote, nil, "NUMERIC_1 KEY_2", []Event{Press{Key: Digit0 + 1}, Press{Key: Digit0 + 2}}},
		{"bindings", boxRemote, rebound, "PLAY BACKSPACE", []Event{Press{Key: Blue}}},
		{"typing", keyboard, nil, "A +LEFTSHIFT A SLASH -LEFTSHIFT CAPSLOCK A 1 BACKSPACE", []Event{
			Press{Text: 'a'}, Press{Text: 'A'}, Press{Text: '?'}, Press{Text: 'A'}, Press{Key: Digit0 + 1, Text: '1'}, Press{Key: Erase}}},
		{"chords", keyboard, nil, "F2 +LEFTCTRL C +LEFTALT F2", []Event{Press{Key: Green}, Interrupt{}, ConsoleSwitch(2)}},
	} {
		if got := strokes(c.device, c.user, c.script); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestAPadThatSendsHatAndButtonMovesOnce(t *testing.T) {
	tr := translator{keymap: builtIn, held: map[Code]bool{}}
	var got []Event
	for _, e := range []evdev.Event{
		{Type: evdev.TypeAxis, Code: evdev.HatX, Value: -1},
		{Type: evdev.TypeKey, Code: uint16(codesNamed("BTN_DPAD_LEFT")[0]), Value: evdev.Pressed},
		{Type: evdev.TypeAxis, Code: evdev.HatX, Value: 1},
		{Type: evdev.TypeAxis, Code: evdev.HatX, Value: 0},
	} {
		got = append(got, tr.translate(e))
	}
	if want := []Event{Press{Key: Left}, nil, Press{Key: Right}, nil}; !slices.Equal(got, want) || len(tr.held) > 0 {
		t.Errorf("got %v, with %v held", got, tr.held)
	}
}

func TestWhichDevicesAreTaken(t *testing.T) {
	for names, want := range map[string]bool{
		boxRemote: true, oldRemote: true, "BTN_SOUTH": true, "CHANNELUP": true, "PROG1": true,
		"POWER": false, "BTN_LEFT BTN_RIGHT": false, "VOLUMEUP MUTE": false, "": false,
	} {
		if got := deviceWith(names).playable(Bindings{codesNamed("PROG1")[0]: OK}); got != want {
			t.Errorf("%q: playable is %v", names, got)
		}
	}
}

func TestOnlyAnotherSourceEchoes(t *testing.T) {
	var f echoFilter
	start := time.Now()
	for _, c := range []struct {
		source string
		ms     time.Duration
		want   bool
	}{{"a", 0, false}, {"b", 60, true}, {"a", 70, false}, {"b", 200, false}} {
		if got := f.isEcho(Press{Key: OK}, c.source, start.Add(c.ms*time.Millisecond)); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestKernelNames(t *testing.T) {
	for name, want := range map[string]Code{"KEY_OK": 352, "red": 398, "btn_a": 304, "5": 6, "0x2fe": 766} {
		if got, err := ParseCode(name); got != want || err != nil {
			t.Errorf("%s is %d, %v", name, got, err)
		}
	}
	for code := Code(1); code < evdev.KeyCount; code++ {
		if got, _ := ParseCode(code.String()); got != code {
			t.Errorf("%d came back as %d", code, got)
		}
	}
	if _, err := ParseCode("KEY_OKAY"); err == nil {
		t.Error("a misspelt name was accepted")
	}
}
