package browse

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/moby/sys/mountinfo"
)

// Places are where browsing starts.
type Places struct {
	Items     []Item   // the sticks, the home folder and the other drives
	Unmounted []string // the names of sticks that are only plugged in
}

// HasDrive reports whether there is more than the home folder.
func (p Places) HasDrive() bool {
	return slices.ContainsFunc(p.Items, func(item Item) bool { return item.Kind != Home })
}

// Places returns them as they are now. It asks no drive anything, since one on a network may not answer.
func (d Disk) Places() (p Places) {
	volumes := d.volumes()
	mounts := withoutSpareAutomounts(d.mounts(), volumes)
	for _, m := range mounts {
		// A later mount covers an earlier one.
		p.Items = slices.DeleteFunc(p.Items, func(item Item) bool { return item.Path == m.Mountpoint })
		if isDrive(m) && !volumes.lost(m) {
			p.Items = append(p.Items, itemOf(m, volumes))
		}
	}
	if d.Home != "" {
		p.Items = append(p.Items, Item{Name: filepath.Base(d.Home), Path: d.Home, Kind: Home})
	}
	slices.SortStableFunc(p.Items, func(a, b Item) int { return cmp.Compare(a.Kind, b.Kind) })
	tellApart(p.Items)
	mayBeAnyStick := func(m *mountinfo.Info) bool {
		_, known := volumes.of(m)
		return isAutomount(m) && strings.Contains(m.Mountpoint, "/media/") && !known
	}
	if !slices.ContainsFunc(mounts, mayBeAnyStick) {
		p.Unmounted = volumes.unmountedSticks(mounts)
	}
	return p
}

func (d Disk) mounts() []*mountinfo.Info {
	table, err := os.Open(filepath.Join(d.System, "proc/self/mountinfo"))
	if err != nil {
		return nil // there is still the home folder
	}
	defer table.Close()
	mounts, _ := mountinfo.GetMountsFromReader(table, nil)
	return mounts
}

// ourStickFolder is where the package's udev rule offers each stick, under its device's name.
const ourStickFolder = "/run/tvsudoku-sticks/"

var (
	stickSystems = []string{"vfat", "exfat", "ntfs", "ntfs3", "fuseblk"}
	driveFolders = []string{"/media/", "/run/media/", "/var/media/", "/mnt/", ourStickFolder}
)

func isDrive(m *mountinfo.Info) bool {
	under := func(folder string) bool { return strings.HasPrefix(m.Mountpoint+"/", folder) }
	if m.FSType == "tmpfs" || under("/boot/") || under("/efi/") {
		return false
	}
	return slices.ContainsFunc(driveFolders, under) || slices.Contains(stickSystems, m.FSType)
}

func itemOf(m *mountinfo.Info, all volumes) Item {
	item := Item{Name: filepath.Base(m.Mountpoint), Path: m.Mountpoint, Kind: Drive}
	item.ReadOnly = slices.Contains(strings.Split(m.Options+","+m.VFSOptions, ","), "ro")
	// Where only a folder of a volume is mounted, the volume's name would mislead.
	if v, ok := all.of(m); ok && m.Root == "/" {
		item.Name = cmp.Or(v.name(), item.Name)
		if v.onUSB {
			item.Kind = Stick
		}
	}
	return item
}

// tellApart adds their folders to those that have the same name.
func tellApart(items []Item) {
	uses := map[string]int{}
	for _, item := range items {
		uses[item.Name]++
	}
	for i, item := range items {
		if folder := filepath.Base(item.Path); uses[item.Name] > 1 && folder != item.Name {
			items[i].Name += " (" + folder + ")"
		}
	}
}
