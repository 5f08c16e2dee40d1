//go:build box

package boxtest

import (
	"fmt"
	"strings"
	"time"
)

func (b *box) plugRemote() {
	b.sh(`modprobe rc-loopback
		receiver=$(dirname $(grep -l rc-loopback /sys/class/rc/*/uevent))
		ln -sf /dev/$(basename $receiver/lirc*) /dev/sender
		ln -sf /dev/input/$(basename $receiver/input*/event*) /dev/receiver
		ir-keytable -s $(basename $receiver) -c -w /keymaps/` + b.keymap + `.toml`)
}

func (b *box) expectGrabbed() {
	b.Helper()
	b.expect("probe grabbed /dev/input/event0 /dev/receiver", "yes yes")
}

// infrared sends real pulses. UP:9 holds the key for nine frames.
func (b *box) infrared(keys string) {
	b.Helper()
	for key := range strings.FieldsSeq(keys) {
		name, frames := key, 1
		if before, after, held := strings.Cut(key, ":"); held {
			name = before
			fmt.Sscan(after, &frames)
		}
		// The frames have no toggle bit, so only a pause ends a press.
		presses := strings.Repeat("-K KEY_"+name+" ", frames)
		b.sh(fmt.Sprintf("ir-ctl -d /dev/sender -g 50000 -k /keymaps/%s.toml %s; sleep 0.4", b.keymap, presses))
	}
}

// keyboard presses keys by QEMU's names; alt-f2 is a chord.
func (b *box) keyboard(keys string) {
	b.Helper()
	for chord := range strings.FieldsSeq(keys) {
		var codes []string
		for key := range strings.SplitSeq(chord, "-") {
			codes = append(codes, fmt.Sprintf(`{"type":"qcode","data":%q}`, key))
		}
		b.command("send-key", `{"hold-time":20,"keys":[`+strings.Join(codes, ",")+`]}`)
		time.Sleep(200 * time.Millisecond)
	}
}
