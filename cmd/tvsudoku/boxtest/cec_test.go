//go:build box

package boxtest

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

// plugTV connects an emulated TV as /dev/cec0, and notes what it hears. The box's
// adapter is /dev/cec1, and is not set up.
func (b *box) plugTV() {
	b.sh(`modprobe vivid num_inputs=1 input_types=3 num_outputs=1 output_types=1 node_types=0x101
		cec-ctl -s -d0 --tv
		setsid cec-ctl -s -d0 --monitor >>/tmp/bus 2>&1 &
		sleep 1`)
}

// tvLine raises or cuts the line by which the box knows its place.
func (b *box) tvLine(up bool) {
	b.sh("v4l2-ctl -d0 " + map[bool]string{true: "--set-edid type=hdmi", false: "--clear-edid"}[up])
}

// tv sends messages to the box, and returns the answers.
func (b *box) tv(messages string) string { return b.sh(b.fromTV(messages)) }

func (b *box) fromTV(messages string) string {
	return fmt.Sprintf("cec-ctl -s -d0 -t%s %s", b.cecAddress, messages)
}

func (b *box) cec(keys string) {
	b.Helper()
	for key := range strings.FieldsSeq(keys) {
		b.tv("--user-control-pressed ui-cmd=" + key + " --user-control-released")
	}
}

// expectOnTheBus waits until the game answers the TV, and notes at which address.
func (b *box) expectOnTheBus() {
	b.Helper()
	b.eventually("the game answers the TV", func() error {
		b.cecAddress = b.sh("cec-ctl -s -d1 --logical-address")
		answer, _ := b.try(b.fromTV("--give-device-power-status"))
		if !strings.Contains(answer, "pwr-state: on") {
			return errors.New(answer)
		}
		return nil
	})
	b.expect("cec-ctl -d1", "Allow RC Passthrough")
}

func (b *box) expectOffTheBus() {
	b.Helper()
	b.expect("cec-ctl -d1", "Logical Addresses          : 0")
}

// switches lists, since the last look, the messages that switch the TV's input.
const switches = `grep Received /tmp/bus | grep -aoE 'IMAGE_VIEW_ON| ACTIVE_SOURCE' | tr -d ' ' | xargs`

func (b *box) expectSwitches(want string) {
	b.Helper()
	if want == "" {
		time.Sleep(2 * time.Second)
	}
	b.expect("echo \"<$("+switches+")>\"", "<"+want+">")
	b.sh(": >/tmp/bus")
}

// startService does what systemd would with the installed unit.
func (b *box) startService() {
	unit := map[string]string{}
	for line := range strings.Lines(b.sh("cat /usr/lib/systemd/system/tvsudoku.service")) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		unit[key] = strings.TrimPrefix(value, "-")
	}
	b.sh("mkdir -p /data/tvsudoku; chown " + unit["User"] + " /data/tvsudoku")
	if before := unit["ExecStartPre"]; before != "" {
		b.sh(as(unit["User"], before))
	}
	b.launchOn(unit["TTYPath"], as(unit["User"], unit["ExecStart"]))
	b.expectBoard(true)
}

func (b *box) stop() {
	b.signal("TERM")
	b.expectEnd("0")
}

func TestTheServiceWithTheTVsRemoteAlone(t *testing.T) {
	b := newBox(t, drm32, "rc6_mce")
	b.plugTV()
	b.sh("mkdir -m 777 /data/tvsudoku; " + as("tvsudoku", "tvsudoku --display text "+puzzle))
	b.startService()
	b.expectOnTheBus()
	b.expect("cec-ctl -s -d0 -t4 --menu-request menu-req=query", "menu-state: activated")
	b.tv("--request-active-source")
	b.expectSwitches("")

	b.cec("select select right right select down left select") // 5, and 7
	b.expectRow(5, "400853701")
	b.expectSwitches("")

	b.tv("-t15 --standby")
	b.expect("cec-ctl -s -d0 -t4 --give-device-power-status", "pwr-state: standby")
	b.tvLine(false)
	b.expect("cec-ctl -d1", "f.f.f.f")
	b.tvLine(true)
	b.expect("cec-ctl -s -d0 -t4 --give-device-power-status", "pwr-state: standby")
	b.expectSwitches("")
	b.tv("--request-active-source")
	b.expectSwitches("ACTIVE_SOURCE")

	b.cec("right number-9 backward")         // which is no Back
	b.cec("f1-blue down down select select") // Save the puzzle
	b.expect("cat /data/tvsudoku/sudoku-list", "+4__853791+")
	b.expectScreen("")

	b.stop()
	b.expectOffTheBus()
	b.startService()
	b.expectOnTheBus()
	b.expectSwitches("")
	b.tv("--set-stream-path phys-addr=1.0.0.0")
	b.expectSwitches("ACTIVE_SOURCE")
}

func TestCECAmongOthers(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "rc6_mce")

	b.part("an adapter comes later, is cleared, and loses its key passthrough", func() {
		b.startService()
		b.plugTV()
		for _, spoil := range []string{
			"true",
			"cec-ctl -s -d1 --clear",
			"cec-ctl -s -d1 --record --no-rc-passthrough",
		} {
			b.sh(spoil)
			b.expectOnTheBus()
		}
		b.expectSwitches("")
		b.expect("cec-ctl -d0", "Logical Address          : 0 (TV)")
		b.expect("tvsudoku doctor --input none || true", "/dev/cec1: another program runs it")
	})
	b.part("the TV is off at boot, and the box's own remote switches it over", func() {
		b.sh("cec-ctl -s -d1 --clear")
		b.tvLine(false)
		b.startService()
		b.expect("cec-ctl -d1", "'Sudoku'")
		b.tvLine(true)
		b.expectOnTheBus()
		b.infrared("MUTE")
		b.expectSwitches("")
		b.infrared("UP DOWN")
		b.expectSwitches("IMAGE_VIEW_ON ACTIVE_SOURCE")

		b.infrared("EXIT")
		b.tv("--set-stream-path phys-addr=2.0.0.0")
		b.expectSwitches("")
		b.infrared("OK")
		b.expectSwitches("IMAGE_VIEW_ON ACTIVE_SOURCE")
	})
	b.part("a set that sends no release moves one cell for each key", func() {
		b.start("tvsudoku " + puzzle)
		b.expectOnTheBus()
		const down = "--user-control-pressed ui-cmd=down "
		const ok = "--user-control-pressed ui-cmd=select --vendor-remote-button-up "
		b.tv(down + down)
		time.Sleep(2 * time.Second)
		b.expectCursor("58")
		b.tv(ok + ok)
		b.expectRow(7, "060050280")
		b.expectSwitches("IMAGE_VIEW_ON ACTIVE_SOURCE")
	})
	b.part("Kodi and the game hand the adapter back and forth", func() {
		for range 2 {
			quitKodi := b.background("probe kodi /dev/cec1")
			b.expect("cat /tmp/background; cec-ctl -d1", "'Kodi'")
			quitKodi()
			b.start(as("tv", "tvsudoku "+puzzle))
			b.expectSwitches("IMAGE_VIEW_ON ACTIVE_SOURCE")
			b.cec("number-5 back")
			b.expectEnd("0")
			b.expectRow(5, "400853001")
			b.expectOffTheBus()
		}
	})
	b.part("a running Kodi keeps the adapter, until it quits or dies", func() {
		b.startService()
		b.expectOnTheBus()
		for _, signal := range []string{"TERM", "KILL"} {
			pid := b.sh("setsid probe kodi /dev/cec1 >/tmp/background 2>&1 & echo $!")
			b.expect("cat /tmp/background", "running")
			b.infrared("UP")
			b.expectSwitches("")
			b.expect("cec-ctl -d1", "'Kodi'")
			b.sh("kill -" + signal + " " + pid)
			b.expectOnTheBus()
		}
	})
	b.part("the TV's keys come only while the game reads them", func() {
		b.sh(": >/dev/tty2")
		b.start("tvsudoku " + puzzle)
		b.expectOnTheBus()
		b.keyboard("alt-f2")
		b.expectOffTheBus()
		b.keyboard("alt-f1")
		b.expectOnTheBus()
		b.cec("number-5")
		b.expectRow(5, "400853001")

		b.signal("KILL")
		b.expect("cat /tmp/status", "137")
		b.sh("tvsudoku restore; : >/tmp/bus")
		b.expectOffTheBus()
	})
	b.part("the setting turns it off, and cec-setup does it by hand", func() {
		b.sh("cec-ctl -s -d1 --clear; mkdir /data/tvsudoku; echo cec = false >/data/tvsudoku/setup.toml")
		b.start("tvsudoku " + puzzle)
		b.expectSwitches("")
		b.expectOffTheBus()
		b.sh("su tv -c cec-setup")
		b.expectSwitches("IMAGE_VIEW_ON ACTIVE_SOURCE")
		b.cec("number-5")
		b.expectRow(5, "400853001")
		b.stop()
		b.sh("tvsudoku restore")
		b.expect("cec-ctl -d1", "'Sudoku'")
	})
}

func TestCECCompliance(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "rc6_mce")
	b.plugTV()
	b.startService()
	b.expectOnTheBus()
	b.sh("setsid sh -c 'cec-compliance -d0 -r4 --skip-info >/tmp/report; : >/tmp/tested' >/dev/null 2>&1 &")
	for range 20 {
		b.sh("for second in $(seq 30); do [ -e /tmp/tested ] || sleep 1; done")
	}
	report := b.sh("cat /tmp/report")
	t.Log(report)
	if !strings.Contains(report, "Failed: 0,") {
		t.Error("the box does not comply")
	}
}
