//go:build box

package boxtest

import (
	"fmt"
	"strings"
	"testing"
)

// crowdedTV returns a script that connects an emulated TV as /dev/cec0, with other
// devices of some kinds. Their adapters are then hidden, and the box's is /dev/cec1.
func crowdedTV(kinds string) string {
	return fmt.Sprintf(`modprobe vivid num_inputs=%[1]d input_types=0xffffffff num_outputs=%[1]d output_types=0xffff node_types=0x101
		[ ! -d /run/udev ] || udevadm settle
		cec-ctl -s -d0 --tv
		adapter=2
		for kind in %[2]s; do
			# A claim can fail while the last device is still announcing itself.
			until cec-ctl -d$adapter --$kind --cec-version-1.4 --no-rc-passthrough | grep -q 'Address Mask.*0x0*[1-9]'; do
				sleep 1
			done
			mv /dev/cec$adapter /dev/other$adapter
			adapter=$((adapter + 1))
		done`, len(strings.Fields(kinds))+1, kinds)
}

const threePlayers = "playback playback playback"

func TestACrowdedBus(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "rc6_mce")
	b.sh(crowdedTV(threePlayers + " record record record tuner tuner tuner tuner"))
	const doctor = "tvsudoku doctor --input none | grep cec1"

	b.part("the doctor tells of a full bus, and the game takes an address that becomes free", func() {
		b.startService()
		b.expect("cec-ctl -d1", "'Sudoku'")
		b.expect(doctor, "PROBLEM: /dev/cec1 has no address")
		b.sh("cec-ctl -s -d /dev/other8 --clear") // a tuner
		b.expectOnTheBus()
		b.expect("cec-ctl -d1", "(Tuner ")
		b.stop()
		b.expectOffTheBus()
	})
	b.part("beside three players it is a recorder", func() {
		b.sh("for other in 5 6 7 9 10 11; do cec-ctl -s -d /dev/other$other --clear; done")
		b.start("tvsudoku " + puzzle)
		b.expectOnTheBus()
		b.expect("cec-ctl -d1", "(Recording Device ")
		b.cec("number-5")
		b.expectRow(5, "400853001")
	})
	b.part("an adapter that was set up as a fourth player is not called ready, and is mended", func() {
		b.sh("cec-ctl -s -d1 --playback --cec-version-1.4")
		b.expect(doctor, "PROBLEM: /dev/cec1 has no address")
		b.startService()
		b.expectOnTheBus()
	})
	b.part("cec-setup finds an address too", func() {
		b.sh("su tv -c cec-setup")
		b.expect("cec-ctl -d1", "(Recording Device ")
		b.sh("cec-ctl -s -d1 --clear")
	})
	b.part("the game has one again after the TV was off, when all claim theirs at once", func() {
		b.startService()
		b.expectOnTheBus()
		b.tvLine(false)
		b.expect("cec-ctl -d1", "f.f.f.f")
		b.tvLine(true)
		b.expectOnTheBus()
	})
}
