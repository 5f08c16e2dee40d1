package disk

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sys/unix"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}

func appendX(old []byte) ([]byte, error) { return append(old, 'x'), nil }

func TestEditKeepsLinksAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Symlink("target", "link"))
	f := File{"link", 100}
	must(t, f.Edit(appendX))
	must(t, os.Chmod("target", 0o640))
	must(t, f.Edit(appendX))
	data, _ := os.ReadFile("target")
	if info, _ := os.Stat("target"); string(data) != "xx" || info.Mode().Perm() != 0o640 {
		t.Errorf("the target holds %q with mode %v", data, info.Mode())
	}
}

func TestAnUnchangedFileIsNotWritten(t *testing.T) {
	f := File{filepath.Join(t.TempDir(), "file"), 100}
	must(t, f.Edit(appendX))
	before, _ := os.Stat(f.Path)
	must(t, f.Edit(func(old []byte) ([]byte, error) { return old, nil }))
	if after, _ := os.Stat(f.Path); !os.SameFile(before, after) {
		t.Error("the file was replaced")
	}
}

func TestSimultaneousEditsAllCount(t *testing.T) {
	f := File{filepath.Join(t.TempDir(), "file"), 100}
	var editors sync.WaitGroup
	for range 20 {
		editors.Go(func() { must(t, f.Edit(appendX)) })
	}
	editors.Wait()
	if data, _ := f.Read(); len(data) != 20 {
		t.Errorf("%d of 20 edits arrived", len(data))
	}
}

func TestOnlyOurLeftoversAreRemoved(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{".file5577006791947779410", ".file2026", ".file.swp"} {
		must(t, os.WriteFile(name, nil, 0o666))
	}
	must(t, File{"file", 100}.Edit(appendX))
	if names, _ := filepath.Glob("*"); strings.Join(names, " ") != ".file.swp .file2026 file" {
		t.Errorf("the folder holds %q", names)
	}
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, unix.Mkfifo("fifo", 0o666))
	must(t, os.WriteFile("large", make([]byte, 2000), 0o666))
	must(t, os.WriteFile("full", make([]byte, 1024), 0o666))
	for path, want := range map[string]string{
		"fifo":         "cannot read fifo: not a regular file",
		"large":        "cannot read large: larger than 1 KiB",
		"full":         "cannot write full: larger than 1 KiB",
		"missing/file": "cannot write missing/file: no such file or directory",
	} {
		if err := (File{path, 1024}).Edit(appendX); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEditKeepsTheACLAndOtherAttributes(t *testing.T) {
	// Owner, user 1234, group, mask and others, as the kernel spells an ACL.
	const acl = "\x02\x00\x00\x00" + "\x01\x00\x06\x00\xff\xff\xff\xff" + "\x02\x00\x06\x00\xd2\x04\x00\x00" +
		"\x04\x00\x04\x00\xff\xff\xff\xff" + "\x10\x00\x06\x00\xff\xff\xff\xff" + "\x20\x00\x00\x00\xff\xff\xff\xff"
	f := File{filepath.Join(t.TempDir(), "file"), 100}
	must(t, f.Edit(appendX))
	attributes := map[string]string{aclAttribute: acl, "user.origin": "VDR"}
	for name, value := range attributes {
		if err := unix.Setxattr(f.Path, name, []byte(value), 0); err != nil {
			t.Skip("this file system has no", name)
		}
	}
	must(t, f.Edit(appendX))
	for name, want := range attributes {
		got := make([]byte, 100)
		length, err := unix.Getxattr(f.Path, name, got)
		if err != nil || string(got[:length]) != want {
			t.Errorf("%s is %q, %v", name, got, err)
		}
	}
}

func TestAFormerOwnerGetsAnEntryInTheACL(t *testing.T) {
	spell := func(entries ...aclEntry) []byte {
		acl, _ := binary.Append([]byte{2, 0, 0, 0}, binary.LittleEndian, entries)
		return acl
	}
	owner, other, group := aclEntry{aclOwner, 6, 0}, aclEntry{aclUser, 4, 9}, aclEntry{aclOwningGroup, 4, 0}
	got := withNamed(spell(owner, other, group), aclOwner, aclUser, 7)
	if want := spell(owner, aclEntry{aclUser, 6, 7}, other, group); !bytes.Equal(got, want) {
		t.Errorf("got % x", got)
	}
}
