package browse

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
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
	withoutSysfs := systemWith(t, map[string]string{"proc/self/mountinfo": "1 1 8:1 / /usb rw - vfat /dev/sda1 rw"})
	if got := withoutSysfs.Places().Items; len(got) != 2 || got[1] != (Item{"usb", "/usb", Drive, false}) {
		t.Errorf("without sysfs, got %+v", got)
	}
}

func TestAStickThatIsMountedAtTheFirstLook(t *testing.T) {
	const (
		ours      = "30 20 0:43 / /run/tvsudoku-sticks/sda1 rw - autofs systemd-1 rw\n"
		looked    = "31 30 8:1 / /run/tvsudoku-sticks/sda1 ro - vfat /dev/sda1 ro\n"
		byLabel   = "32 20 0:44 / /run/media/system/MY_STICK rw - autofs systemd-1 rw\n"
		byModel   = "33 20 0:45 / /run/media/system/Flash_Disk rw - autofs systemd-1 rw\n"
		stranger  = "34 20 0:46 / /run/media/system/Other rw - autofs systemd-1 rw\n"
		desktops  = "35 20 8:1 / /media/anna/STICK rw - vfat /dev/sda1 rw\n"
		bootsFrom = "36 20 8:1 / /boot/firmware rw - vfat /dev/sda1 rw\n"
		label     = `MY\x20STICK`
	)
	atOurs := []Item{{"MY STICK", "/run/tvsudoku-sticks/sda1", Stick, false}}
	for _, c := range []struct {
		name, label, mounts string
		want                []Item
	}{
		{"by the package's rule", label, ours, atOurs},
		{"after a look", label, ours + looked, []Item{{"MY STICK", "/run/tvsudoku-sticks/sda1", Stick, true}}},
		{"under its label", label, byLabel, []Item{{"MY STICK", "/run/media/system/MY_STICK", Stick, false}}},
		{"under its model", "", byModel, []Item{{"Acme Flash Disk", "/run/media/system/Flash_Disk", Stick, false}}},
		{"under any other name", label, stranger, []Item{{"Other", "/run/media/system/Other", Drive, false}}},
		{"by two rules", label, ours + byLabel, atOurs},
		{"and by a desktop", label, ours + looked + desktops, []Item{{"MY STICK", "/media/anna/STICK", Stick, false}}},
		{"and by the system", label, bootsFrom + ours, nil},
	} {
		files := map[string]string{
			"proc/self/mountinfo":         c.mounts,
			"sys/class/block/sda":         "->../../usb1/sda",
			"sys/class/block/sda1":        "->../../usb1/sda/sda1",
			"sys/usb1/sda/device/vendor":  "Acme\n",
			"sys/usb1/sda/device/model":   "Flash Disk\n",
			"sys/usb1/sda/sda1/partition": "1\n",
			"sys/usb1/sda/sda1/dev":       "8:1\n",
		}
		if c.label != "" {
			files["dev/disk/by-label/"+c.label] = "->../../sda1"
		}
		disk := systemWith(t, files)
		disk.Home = ""
		if got := disk.Places(); !reflect.DeepEqual(got, Places{Items: c.want}) {
			t.Errorf("%s: got %+v", c.name, got)
		}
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
