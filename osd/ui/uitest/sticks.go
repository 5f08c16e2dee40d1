package uitest

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tvsudoku/osd/ui"
)

// systemFolder has a player's proc, sys and dev.
const systemFolder = ".system"

// A Stick is one on a player's USB, as the kernel and udev would describe it.
type Stick struct {
	Label   string // if it has none, it goes by "Acme Flash"
	Folder  string // where it is mounted, within the player's folder; or nowhere
	Options string // of the mount, unless it is an ordinary one
}

// Plug puts some sticks in place of the earlier ones, and tells the machine as the watcher would.
func (p *Player) Plug(sticks ...Stick) *Player {
	system := filepath.Join(p.Folder, systemFolder)
	p.check(os.RemoveAll(system))
	write := func(path, text string) {
		p.check(os.MkdirAll(filepath.Dir(filepath.Join(system, path)), 0o777))
		p.check(os.WriteFile(filepath.Join(system, path), []byte(text), 0o666))
	}
	link := func(path, target string) {
		p.check(os.MkdirAll(filepath.Dir(filepath.Join(system, path)), 0o777))
		p.check(os.Symlink(filepath.Join(system, target), filepath.Join(system, path)))
	}
	table := "20 1 179:1 / /boot/firmware rw - vfat /dev/mmcblk0p1 rw\n"
	for i, stick := range sticks {
		disk := fmt.Sprintf("sd%c", 'a'+i)
		partition, number := disk+"1", fmt.Sprintf("8:%d", 16*i+1)
		folder := fmt.Sprintf("sys/devices/usb1/1-%d/block/%s/", i, disk)
		write(folder+"device/vendor", "Acme    \n")
		write(folder+"device/model", "Flash           \n")
		write(folder+partition+"/partition", "1\n")
		write(folder+partition+"/dev", number+"\n")
		link("sys/class/block/"+disk, folder)
		link("sys/class/block/"+partition, folder+partition)
		if stick.Label != "" {
			link("dev/disk/by-label/"+strings.ReplaceAll(stick.Label, " ", `\x20`), "dev/"+partition)
		}
		if stick.Folder != "" {
			path := filepath.Join(p.Folder, stick.Folder)
			p.check(os.MkdirAll(path, 0o777))
			table += fmt.Sprintf("%d 1 %s / %s %s - vfat /dev/%s rw\n",
				30+i, number, strings.ReplaceAll(path, " ", `\040`), cmp.Or(stick.Options, "rw"), partition)
		}
	}
	write("proc/self/mountinfo", table)
	return p.Send(ui.DrivesChanged{})
}
