// Package ioctl makes the kernel calls that x/sys has no wrapper for.
package ioctl

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A Request is an ioctl's number.
type Request uintptr

// MIPS encodes a request's direction differently. Taking the bits from requests
// that x/sys knows for each architecture saves a table of our own.
const (
	directions = 7 << 29

	Reads  Request = unix.RTC_RD_TIME & directions
	Writes Request = unix.RTC_SET_TIME & directions
)

// Encode puts a request together, as the kernel's _IOC does.
func Encode(direction Request, group, number byte, size uintptr) Request {
	return direction | Request(size)<<16 | Request(group)<<8 | Request(number)
}

// Call makes a request whose argument is a pointer.
func Call[T any](file *os.File, request Request, argument *T) error {
	return control(file, func(fd uintptr) unix.Errno {
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, uintptr(request), uintptr(unsafe.Pointer(argument)))
		return errno
	})
}

// Set makes a request whose argument is a plain number.
func Set(file *os.File, request Request, value int) error {
	return control(file, func(fd uintptr) unix.Errno {
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, uintptr(request), uintptr(value))
		return errno
	})
}

// control avoids File.Fd, which can switch the file to blocking, and repeats a
// call that one of the runtime's signals has interrupted.
func control(file *os.File, call func(fd uintptr) unix.Errno) error {
	conn, err := file.SyscallConn()
	if err != nil {
		return err
	}
	errno := unix.EINTR
	err = conn.Control(func(fd uintptr) {
		for errno == unix.EINTR {
			errno = call(fd)
		}
	})
	if err != nil || errno == 0 {
		return err
	}
	return errno
}
