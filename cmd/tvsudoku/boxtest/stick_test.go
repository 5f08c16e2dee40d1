//go:build box

package boxtest

import (
	"fmt"
	"os"
	"testing"
)

// plugStick puts a file of the host's on the box's USB, which is added first if the box has just booted.
func (b *box) plugStick() {
	if _, err := b.try("test -e /sys/bus/usb"); err != nil {
		b.sh("modprobe -a xhci-pci usb-storage sd_mod vfat nls_cp437 nls_ascii nls_utf8; mkdir -p /media/usb0")
		b.command("device_add", `{"driver":"qemu-xhci"}`)
		b.command("blockdev-add", fmt.Sprintf(`{"driver":"file","node-name":"flash","filename":%q}`, b.path("stick")))
	}
	b.command("device_add", `{"driver":"usb-storage","id":"stick","drive":"flash","removable":true}`)
	b.expect("ls /dev/sd*", "/dev/sda")
}

func (b *box) pullStick() {
	b.command("device_del", `{"id":"stick"}`)
	b.expect("test -e /dev/sda || echo gone", "gone")
}

// mountStick leaves the game a moment to notice.
func (b *box) mountStick(options string) {
	b.sh("mount -t vfat -o " + options + " /dev/sda /media/usb0; sleep 2")
}

func TestAUSBStickWithFAT(t *testing.T) {
	if testing.Short() {
		t.Skip("not in the short run")
	}
	b := newBox(t, drm32, "khadas")
	b.check(os.WriteFile(b.path("stick"), make([]byte, 4<<20), 0o666))
	b.start(as("tv", "tvsudoku "+puzzle))
	const (
		games     = "MENU RIGHT OK DOWN DOWN DOWN DOWN "
		export    = games + "DOWN OK RIGHT UP "
		forPlayer = "uid=1000,utf8"
	)

	b.infrared(games + "OK") // Import, with nothing to import from
	b.plugStick()
	b.sh(`mkdosfs /dev/sda; mkdir /tmp/pc; mount -t vfat /dev/sda /tmp/pc
		tvsudoku generate -n 200 --seed 1 >/tmp/pc/many.txt; umount /tmp/pc`)
	b.mountStick("ro")
	b.infrared("OK OK") // the stick has taken the focus; its one file
	b.expect("wc -l /data/tvsudoku/sudoku-list", "200")

	b.infrared("MENU " + export + "UP OK OK OK") // the whole list
	b.expect("cat /tmp/log", "the drive is read-only")
	b.sh("umount /media/usb0")
	b.mountStick("uid=0")
	b.infrared("OK OK")
	b.expect("cat /tmp/log", "no permission")
	b.sh("umount /media/usb0")
	b.mountStick(forPlayer)
	b.sh(`cd /media/usb0; head -c 10000 /dev/zero >spare; cat /dev/zero >film || rm spare`)
	b.infrared("OK OK")
	b.expect("cat /tmp/log", "the drive is full")
	b.expect("echo $(ls -A /media/usb0).", "film many.txt.")

	b.sh("rm /media/usb0/film; sync")
	b.infrared("OK OK")
	b.expect("ls /media/usb0", "sudoku-list.txt")
	b.infrared("OK " + export + "OK OK OK OK") // a PDF of the game
	b.expect("ls /media/usb0", "sudoku.pdf")
	b.infrared("OK") // the report is there, so the stick may be pulled
	b.cutPower()
	b.boot()
	b.plugStick()
	b.mountStick(forPlayer)
	b.sh("cmp /media/usb0/sudoku-list.txt /data/tvsudoku/sudoku-list")
	b.expect("tail -n 1 /media/usb0/sudoku.pdf", "%%EOF")
	b.expect("echo $(ls -A /media/usb0).", "many.txt sudoku-list.txt sudoku.pdf.")

	b.start(as("tv", "tvsudoku"))
	b.infrared(export + "OK RIGHT OK OK OK") // a PDF of the list
	b.eventually("the PDF is begun", func() error {
		_, err := b.try("ls /media/usb0/.*.part && kill -STOP $(cat /tmp/pid)")
		return err
	})
	b.sh("sync")
	b.pullStick()
	b.signal("CONT")
	b.expect("cat /tmp/log", "the drive was pulled out")
	b.infrared("OK OK OK") // it is still mounted, but the game goes back to the places, with only the home folder
	b.expect("ls /data", "sudoku-list-1-200.pdf")
	b.sh("umount /media/usb0")
	b.plugStick()
	b.mountStick(forPlayer)
	b.expect("echo $(ls /media/usb0).", "many.txt sudoku-list.txt sudoku.pdf.")
}
