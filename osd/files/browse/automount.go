package browse

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/moby/sys/mountinfo"
)

// isAutomount reports whether it is a folder on which a volume is mounted at the first look.
func isAutomount(m *mountinfo.Info) bool { return m.FSType == "autofs" }

// isBehind tells by the folder's name, since an automount names no device. That is the
// device's name, or else what systemd-mount makes of the label or the model.
func (v volume) isBehind(automount *mountinfo.Info) bool {
	folder := filepath.Base(automount.Mountpoint)
	if folder == v.device {
		return true
	}
	name := lettersAndDigits(cmp.Or(v.label, v.model))
	return !v.partitioned && name != "" && name == lettersAndDigits(folder)
}

// lettersAndDigits returns the part of a name that udev leaves as it is.
func lettersAndDigits(name string) string {
	isOther := func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Digit) }
	return strings.Join(strings.FieldsFunc(name, isOther), "")
}

// withoutSpareAutomounts leaves out those whose volume is at hand in another folder.
// So a stick is listed once, and one that a desktop has mounted is left to it.
func withoutSpareAutomounts(mounts []*mountinfo.Info, all volumes) []*mountinfo.Info {
	for _, automount := range slices.Backward(slices.Clone(mounts)) {
		v, known := all.of(automount)
		if !isAutomount(automount) || !known {
			continue
		}
		here := func(m *mountinfo.Info) bool { return m.Mountpoint == automount.Mountpoint }
		elsewhere := func(m *mountinfo.Info) bool { return v.isIn(m) && !here(m) }
		if v.empty || slices.ContainsFunc(mounts, elsewhere) {
			mounts = slices.DeleteFunc(mounts, here)
		}
	}
	return mounts
}
