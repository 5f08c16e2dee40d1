//go:build box

// Command probe runs on the test box, and asks its kernel what a shell cannot.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

func main() {
	switch args := os.Args[2:]; os.Args[1] {
	case "console":
		var graphics int32
		var switching [8]byte
		var state [3]uint16
		tty := open("/dev/tty1")
		ioctl(tty, 0x4B3B, unsafe.Pointer(&graphics))  // KDGETMODE
		ioctl(tty, 0x5601, unsafe.Pointer(&switching)) // VT_GETMODE
		ioctl(tty, 0x5603, unsafe.Pointer(&state))     // VT_GETSTATE
		drawMode := []string{"text", "graphics"}[graphics]
		switchMode := []string{"auto", "process"}[switching[0]]
		fmt.Printf("%s %s tty%d\n", drawMode, switchMode, state[0])
	case "typed":
		n, _ := unix.Read(open("/dev/tty1"), make([]byte, 99))
		fmt.Println(max(n, 0), "bytes")
	case "grabbed":
		var answers []string
		for _, path := range args {
			answers = append(answers, yesOrNo(grabbed(path)))
		}
		fmt.Println(strings.Join(answers, " "))
	case "grab": // as Kodi does
		if err := unix.IoctlSetInt(open(args[0]), 0x40044590, 1); err != nil { // EVIOCGRAB
			log.Fatal(err)
		}
		time.Sleep(time.Hour)
	case "stuck": // as a crashed program leaves its console
		if err := unix.IoctlSetInt(open(args[0]), 0x4B3A, 1); err != nil { // KDSETMODE
			log.Fatal(err)
		}
	case "kodi":
		kodi(args[0])
	case "network":
		network(args)
	case "without-buffers":
		withoutBuffers(args)
	case "gamepad":
		gamepad()
	case "width":
		var info [40]uint32
		fb := open("/dev/fb0")
		ioctl(fb, 0x4600, unsafe.Pointer(&info)) // FBIOGET_VSCREENINFO
		width, _ := strconv.Atoi(args[0])
		info[0] = uint32(width)
		ioctl(fb, 0x4601, unsafe.Pointer(&info))
	}
}

// grabbed sends a harmless event through a device, which under a grab does not
// come back. Trying to grab would race with the game's own attempt.
func grabbed(path string) bool {
	const sync, config = 0, 1
	fd := open(path)
	send(fd, sync, config, 0)
	_, err := unix.Read(fd, make([]byte, 99))
	return err != nil
}

// send writes an input_event and the report that ends it.
func send(fd int, kind, code uint16, value int32) {
	events := [2]struct {
		_          [16]byte
		kind, code uint16
		value      int32
	}{{kind: kind, code: code, value: value}}
	if _, err := unix.Write(fd, unsafe.Slice((*byte)(unsafe.Pointer(&events)), unsafe.Sizeof(events))); err != nil {
		log.Fatal(err)
	}
}

func open(path string) int {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK, 0)
	if err != nil {
		log.Fatal(path, ": ", err)
	}
	return fd
}

func ioctl(fd int, request uintptr, argument unsafe.Pointer) {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(argument)); errno != 0 {
		log.Fatal(errno)
	}
}
