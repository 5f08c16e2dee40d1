package browse

import (
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// systemWith takes a text that starts with an arrow for a link.
func systemWith(t *testing.T, files map[string]string) Disk {
	d := Disk{Home: "/home/tv", System: t.TempDir()}
	for name, text := range files {
		path := filepath.Join(d.System, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		if target, isLink := strings.CutPrefix(text, "->"); isLink {
			check(t, os.Symlink(target, path))
		} else {
			check(t, os.WriteFile(path, []byte(text), 0o666))
		}
	}
	return d
}

func TestPlaces(t *testing.T) {
	files := map[string]string{
		"proc/self/mountinfo": `20 1 8:2 / / rw - ext4 /dev/root rw
21 20 8:1 / /boot/firmware rw - vfat /dev/sda1 rw
22 20 8:2 /srv /mnt/bound rw - ext4 /dev/root rw
23 20 0:40 / /media rw - tmpfs tmpfs rw
25 20 8:17 / /run/media/system/1234-ABCD rw - vfat /dev/sdb1 ro
26 23 8:33 / /media/usb\0400 rw - exfat /dev/sdc1 rw
27 23 8:34 / /media/usb1 rw - ext4 /dev/sdc2 rw
28 23 8:113 / /media/pulled rw - vfat /dev/sdh1 rw
24 20 0:41 / /mnt/nas rw - autofs systemd-1 rw
29 24 0:42 / /mnt/nas rw - nfs nas:/films rw
`,
		"dev/disk/by-label/rootfs":         "->../../sda2",
		`dev/disk/by-label/Für\x20Oma\x2f`: "->../../sdb1",
		"dev/disk/by-label/WAITING":        "->../../sdd1",
		"sys/usb1/sdc/device/model":        "Flash   \n",
		"sys/usb1/sde/size":                "0\n",
	}
	for device, number := range map[string]string{
		"sda": "8:0", "sda/sda1": "8:1", "sda/sda2": "8:2", "sdb": "8:16", "sdb/sdb1": "8:17",
		"sdc": "8:32", "sdc/sdc1": "8:33", "sdc/sdc2": "8:34", "sdd": "8:48", "sdd/sdd1": "8:49", "sde": "8:64",
	} {
		files["sys/class/block/"+filepath.Base(device)] = "->../../usb1/" + device
		files["sys/usb1/"+device+"/dev"] = number + "\n"
		if strings.Contains(device, "/") {
			files["sys/usb1/"+device+"/partition"] = "1\n"
		}
	}
	want := Places{Unmounted: []string{"WAITING"}, Items: []Item{
		{"Für Oma/", "/run/media/system/1234-ABCD", Stick, true},
		{"Flash (usb 0)", "/media/usb 0", Stick, false},
		{"Flash (usb1)", "/media/usb1", Stick, false},
		{"tv", "/home/tv", Home, false},
		{"bound", "/mnt/bound", Drive, false},
		{"nas", "/mnt/nas", Drive, false},
	}}
	if got := systemWith(t, files).Places(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	for folder, kind := range map[string]Kind{"WAITING": Stick, "Some_Model": Drive} {
		automounted := maps.Clone(files)
		automounted["proc/self/mountinfo"] += "30 20 0:43 / /run/media/system/" + folder + " rw - autofs systemd-1 rw\n"
		got := systemWith(t, automounted).Places()
		if got.Unmounted != nil || !slices.Contains(got.Items, Item{folder, "/run/media/system/" + folder, kind, false}) {
			t.Errorf("with a stick that is mounted at the first look, got %+v", got)
		}
	}
	withoutSysfs := systemWith(t, map[string]string{"proc/self/mountinfo": "1 1 8:1 / /usb rw - vfat /dev/sda1 rw"})
	if got := withoutSysfs.Places().Items; len(got) != 2 || got[1] != (Item{"usb", "/usb", Drive, false}) {
		t.Errorf("without sysfs, got %+v", got)
	}
}

func TestNamesSuitAnyStick(t *testing.T) {
	for title, want := range map[string]string{
		"":                             "sudoku",
		`../a\b:c*d?"e"<f>|g. `:        "a-b-c-d-e-f-g",
		"Ra\u0308tsel Nr. 7":           "Ra\u0308tsel-Nr-7",
		"Aux":                          "sudoku-Aux",
		"com1.":                        "sudoku-com1",
		strings.Repeat("ä", 39) + " b": strings.Repeat("ä", 39),
	} {
		if got := stemOf(title); got != want {
			t.Errorf("%q became %q", title, got)
		}
	}
}

func namesIn(folder string) string {
	paths, _ := filepath.Glob(filepath.Join(folder, "*"))
	return strings.ReplaceAll(strings.Join(paths, " "), folder+"/", "")
}

func TestAFileGetsItsNameOnlyWhenItIsWhole(t *testing.T) {
	folder := systemWith(t, map[string]string{
		"a.txt": "theirs", "a-2.txt": "->nowhere", ".tvsudoku-0123abcd.part": "half", ".tvsudoku-notes.part": "theirs",
	}).System
	file := NewFile{"a", ".txt", func(_ context.Context, w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		if strings.Contains(namesIn(folder), "a-3") {
			t.Error("half a file has its name")
		}
		return err
	}}
	name, err := Disk{}.Create(t.Context(), folder, file)
	check(t, err)
	theirs, _ := os.ReadFile(filepath.Join(folder, "a.txt"))
	ours, _ := os.ReadFile(filepath.Join(folder, name))
	const want = ".tvsudoku-notes.part a-2.txt a-3.txt a.txt"
	if got := namesIn(folder); got != want || string(theirs) != "theirs" || len(ours) != 1<<20 {
		t.Errorf("the folder holds %s; a.txt has %q, and %s %d bytes", got, theirs, name, len(ours))
	}

	file.Content = func(_ context.Context, w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return syscall.EACCES
	}
	_, err = Disk{}.Create(t.Context(), folder, file)
	if got := namesIn(folder); got != want || !errors.Is(err, syscall.EACCES) {
		t.Errorf("after the content's own error %v, the folder holds %s", err, got)
	}
}

func TestASourceTellsItsProgressAndItsFailure(t *testing.T) {
	path := filepath.Join(systemWith(t, map[string]string{"file": "abcd"}).System, "file")
	var s Source
	check(t, s.Open(path))
	_, err := s.Read(make([]byte, 3))
	check(t, err)
	if s.Percent() != 75 {
		t.Errorf("it is at %d%%", s.Percent())
	}
	s.file.Close()
	_, _ = s.Read(make([]byte, 3))
	if s.Close() == nil {
		t.Error("a failed read is forgotten")
	}
}
