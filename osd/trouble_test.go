package osd

import (
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"tvsudoku/remote"
)

func TestEachTroubleWithRemotesGetsOneMessageWithItsCure(t *testing.T) {
	refused := func(cause error) error { return &fs.PathError{Op: "open", Path: "p", Err: cause} }
	var (
		keyboard  = remote.Device{Name: "keyboard"}
		lircd     = remote.Device{Name: "lircd", Lircd: true}
		forbidden = remote.Device{Err: refused(syscall.EACCES)}
		grabbed   = remote.Device{Name: "MCE", Err: remote.ErrGrabbed}
		unmapped  = remote.Device{Name: "gpio", Err: remote.ErrNoKeymap}
		strange   = remote.Device{Name: "pad", Err: remote.ErrNoKnownKeys}
		stopped   = remote.Device{Lircd: true, Err: refused(syscall.ECONNREFUSED)}
	)
	for _, c := range []struct {
		devices remote.Survey
		want    string
	}{
		{remote.Survey{}, "Plug in"},
		{remote.Survey{forbidden, forbidden}, "not yet given access to /dev/input"},
		{remote.Survey{keyboard, grabbed}, "grabbed MCE. Stop Kodi"},
		{remote.Survey{keyboard, unmapped}, "ir-keytable -c -w"},
		{remote.Survey{strange}, "teach it"},
		{remote.Survey{stopped}, "systemctl start lircd"},
		{remote.Survey{keyboard, strange, stopped}, ""},
		{remote.Survey{lircd, grabbed, unmapped}, ""},
	} {
		got := remoteTroubles(c.devices)
		if len(got) != min(1, len(c.want)) || !strings.Contains(strings.Join(got, ""), c.want) {
			t.Errorf("%v gave %q", c.devices, got)
		}
	}
}
