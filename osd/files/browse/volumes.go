package browse

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/moby/sys/mountinfo"

	"tvsudoku/internal/text"
)

const labelFolder = "/dev/disk/by-label"

// Devices are the patterns of the files that come and go with a stick.
var Devices = []string{"/dev/sd*", labelFolder + "/*"}

// A volume is a disk or one of its partitions, as sysfs and udev describe it.
type volume struct {
	device, disk         string // such as sda1 and sda
	number               string // such as 8:1
	label, vendor, model string
	partitioned          bool
	onUSB, empty         bool // a card reader without a card is empty
}

func (v volume) name() string { return cmp.Or(v.label, v.product()) }

func (v volume) product() string { return strings.TrimSpace(v.vendor + " " + v.model) }

func (v volume) isIn(m *mountinfo.Info) bool {
	if isAutomount(m) {
		return v.isBehind(m)
	}
	return v.number == fmt.Sprintf("%d:%d", m.Major, m.Minor) || m.Source == "/dev/"+v.device
}

type volumes []volume

func (d Disk) volumes() (all volumes) {
	labels, folder := d.labels(), filepath.Join(d.System, "sys/class/block")
	entries, _ := os.ReadDir(folder) // without them, drives are named after their folders
	for _, entry := range entries {
		own, err := filepath.EvalSymlinks(filepath.Join(folder, entry.Name()))
		if err != nil {
			continue
		}
		disk := own
		if attribute(own, "partition") != "" {
			disk = filepath.Dir(own)
		}
		v := volume{device: entry.Name(), disk: filepath.Base(disk), label: labels[entry.Name()]}
		v.number = attribute(own, "dev")
		v.empty = attribute(own, "size") == "0"
		v.onUSB = usbBus.MatchString(own)
		if v.onUSB {
			v.vendor = attribute(disk, "device/vendor")
			v.model = attribute(disk, "device/model")
		}
		partitions, _ := filepath.Glob(filepath.Join(own, "*/partition")) // the pattern is valid
		v.partitioned = len(partitions) > 0
		all = append(all, v)
	}
	return all
}

var (
	usbBus     = regexp.MustCompile(`/usb\d+/`)
	udevEscape = regexp.MustCompile(`\\x[0-9a-f]{2}`)
)

func attribute(folder, name string) string {
	data, _ := os.ReadFile(filepath.Join(folder, name))
	return strings.TrimSpace(text.Decode(string(data)))
}

// labels returns them by their devices.
func (d Disk) labels() map[string]string {
	labels, folder := map[string]string{}, filepath.Join(d.System, labelFolder)
	entries, _ := os.ReadDir(folder) // only udev makes it
	for _, entry := range entries {
		target, _ := os.Readlink(filepath.Join(folder, entry.Name()))
		labels[filepath.Base(target)] = text.Decode(udevEscape.ReplaceAllStringFunc(entry.Name(), unescaped))
	}
	return labels
}

func unescaped(escape string) string {
	char, _ := strconv.Unquote(`"` + escape + `"`)
	return char
}

func (all volumes) of(m *mountinfo.Info) (v volume, ok bool) {
	i := slices.IndexFunc(all, func(v volume) bool { return v.isIn(m) })
	if i < 0 {
		return v, false
	}
	return all[i], true
}

// lost reports whether a mount has outlasted its stick, as it does where nothing unmounts.
func (all volumes) lost(m *mountinfo.Info) bool {
	_, there := all.of(m)
	return len(all) > 0 && !there && strings.HasPrefix(m.Source, "/dev/sd")
}

// unmountedSticks names those of which no partition is mounted.
func (all volumes) unmountedSticks(mounts []*mountinfo.Info) (names []string) {
	for _, stick := range all {
		if stick.device != stick.disk || !stick.onUSB || stick.empty {
			continue
		}
		label, mounted := "", false
		for _, v := range all {
			if v.disk == stick.disk {
				label = cmp.Or(label, v.label)
				mounted = mounted || slices.ContainsFunc(mounts, v.isIn)
			}
		}
		if !mounted {
			names = append(names, cmp.Or(label, stick.product(), stick.device))
		}
	}
	return names
}
