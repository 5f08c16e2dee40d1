//go:build box

package main

import (
	"fmt"
	"os"
	"os/signal"
	"unsafe"

	"golang.org/x/sys/unix"
)

// kodi treats a CEC adapter as libcec does: it takes all messages for itself, sets
// it up without key passthrough, and clears it on SIGTERM.
func kodi(path string) {
	const setMode, setAddresses = 0x40046109, 0xc05c6104
	quit := make(chan os.Signal, 1)
	signal.Notify(quit, unix.SIGTERM)
	adapter := open(path)
	exclusiveFollower := uint32(0x31)
	ioctl(adapter, setMode, unsafe.Pointer(&exclusiveFollower))
	ioctl(adapter, setAddresses, unsafe.Pointer(&[92]byte{}))
	// CEC 1.4, one address, a name, and a recorder's types.
	recorder := [92]byte{6: 5, 7: 1, 16: 'K', 'o', 'd', 'i', 31: 1, 35: 1}
	ioctl(adapter, setAddresses, unsafe.Pointer(&recorder))
	fmt.Println("running")
	<-quit
	ioctl(adapter, setAddresses, unsafe.Pointer(&[92]byte{}))
}
