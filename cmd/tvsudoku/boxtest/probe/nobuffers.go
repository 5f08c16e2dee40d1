//go:build box

package main

import (
	"log"
	"os"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// withoutBuffers runs a program to which no DRM card gives a buffer, as on a board
// that is out of contiguous memory. No emulated card fails so.
func withoutBuffers(program []string) {
	const (
		createDumb              = 0xc02064b2
		callNumber, secondValue = 0, 24 // places in seccomp_data
		load                    = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
		skipUnlessEqual         = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
	)
	filter := []unix.SockFilter{
		{Code: load, K: callNumber},
		{Code: skipUnlessEqual, K: unix.SYS_IOCTL, Jf: 3},
		{Code: load, K: secondValue},
		{Code: skipUnlessEqual, K: createDumb, Jf: 1},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOMEM)},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW},
	}
	rules := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	runtime.LockOSThread() // the filter is this thread's
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&rules)))
	if errno != 0 {
		log.Fatal(errno)
	}
	log.Fatal(unix.Exec(program[0], program, os.Environ()))
}
