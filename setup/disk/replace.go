package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"
)

const (
	ownerWrites fs.FileMode = 0o200
	groupWrites fs.FileMode = 0o020
)

// replace writes a new file, and renames it over the old. Another hard link to the
// old file keeps the old content: writing in place could leave half a file.
func replace(target string, content Content) error {
	old, err := os.Stat(target)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var refusal error
	if old != nil {
		// A rename would get around the file's write protection.
		refusal = unix.Access(target, unix.W_OK)
	}
	if refusal != nil && !(refusal == unix.EACCES && isShared(target, old)) {
		return refusal
	}
	pending, err := renameio.NewPendingFile(target, renameio.WithTempDir(filepath.Dir(target)),
		renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return err
	}
	defer pending.Cleanup()
	if old != nil {
		err = copyAccess(pending.File, target, old)
	}
	if err != nil {
		return err
	}
	if refusal != nil {
		// The file is ours now, and its former owner reaches it through the group.
		_ = pending.Chmod(old.Mode() | groupWrites)
	}
	if err := content(pending); err != nil {
		return err
	}
	return pending.CloseAtomicallyReplace()
}

// isShared reports whether a file is writable by its owner, in a folder that the group may write.
// We may then replace it. VDR leaves its list like that at every save.
func isShared(path string, file fs.FileInfo) bool {
	folder, err := os.Stat(filepath.Dir(path))
	return err == nil && folder.Mode()&groupWrites != 0 && file.Mode()&ownerWrites != 0
}

// copyAccess copies the owner, as far as we may, and the extended attributes. The ACL
// is among them, and must arrive; others, such as security labels, may not be ours to set.
func copyAccess(to *os.File, from string, info fs.FileInfo) error {
	owner := info.Sys().(*syscall.Stat_t)
	groupErr := to.Chown(-1, int(owner.Gid))
	userErr := to.Chown(int(owner.Uid), -1) // only root can give a file away
	const kernelLimit = 64 << 10
	fd, buffer := int(to.Fd()), make([]byte, kernelLimit)
	_ = unix.Fremovexattr(fd, aclAttribute) // the folder's default one
	length, err := unix.Listxattr(from, buffer)
	if err != nil {
		return nil // this file system has none
	}
	for name := range strings.FieldsFuncSeq(string(buffer[:length]), func(char rune) bool { return char == 0 }) {
		length, err := unix.Getxattr(from, name, buffer)
		value := buffer[:max(0, length)]
		if name == aclAttribute && userErr != nil {
			value = withNamed(value, aclOwner, aclUser, owner.Uid)
		}
		if name == aclAttribute && groupErr != nil {
			value = withNamed(value, aclOwningGroup, aclGroup, owner.Gid)
		}
		if err == nil {
			err = unix.Fsetxattr(fd, name, value, 0)
		}
		if err != nil && name == aclAttribute {
			return err
		}
	}
	return nil
}
