package browse

import (
	"syscall"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/disk"
)

var (
	errPulled = phrase.New("the drive was pulled out, or is damaged")
	errFull   = phrase.New("the drive is full")
)

// plainWords has what the system's errors mean to someone with a stick.
var plainWords = map[syscall.Errno]error{
	syscall.EIO:    errPulled,
	syscall.ENODEV: errPulled,
	syscall.ENXIO:  errPulled,
	syscall.ENOSPC: errFull,
	syscall.EDQUOT: errFull,
	syscall.EROFS:  phrase.New("the drive is read-only"),
	syscall.EACCES: phrase.New("the game's user has no permission there"),
	syscall.ENOENT: phrase.New("it is no longer there"),
}

func plainCause(err error) error {
	cause := disk.Cause(err)
	if errno, ok := cause.(syscall.Errno); ok && plainWords[errno] != nil {
		return plainWords[errno]
	}
	return cause
}

func unreadable(path string, err error) error {
	if err == nil {
		return nil
	}
	return phrase.New("cannot read %s: %w", path, plainCause(err))
}

func unwritable(folder string, err error) error {
	if err == nil {
		return nil
	}
	return phrase.New("cannot write to %s: %w", folder, plainCause(err))
}
