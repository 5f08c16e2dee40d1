//go:build box

package main

import (
	"log"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// gamepad plugs in a pad, holds its hat left, flicks its stick down, presses the
// south button twice, and pulls it out.
func gamepad() {
	const key, axis = 1, 3
	const south, stickY, hatX = 304, 0x01, 0x10
	fd := open("/dev/uinput")
	var device struct { // uinput_user_dev
		name            [80]byte
		_               [12]byte
		highest, lowest [64]int32
		_               [128]int32
	}
	copy(device.name[:], "pad")
	device.lowest[hatX], device.highest[hatX] = -1, 1
	device.highest[stickY] = 255
	_, err := unix.Write(fd, unsafe.Slice((*byte)(unsafe.Pointer(&device)), unsafe.Sizeof(device)))
	for _, call := range [][2]int{
		{0x40045564, key}, {0x40045564, axis}, // UI_SET_EVBIT
		{0x40045565, south},                      // UI_SET_KEYBIT
		{0x40045567, hatX}, {0x40045567, stickY}, // UI_SET_ABSBIT
		{0x5501, 0}, // UI_DEV_CREATE
	} {
		if err == nil {
			err = unix.IoctlSetInt(fd, uint(call[0]), call[1])
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range []struct {
		kind, code uint16
		value      int32
		pause      time.Duration
	}{
		{axis, stickY, 128, 3000},
		{axis, hatX, -1, 3000}, {axis, hatX, 0, 100},
		{axis, hatX, 1, 50}, {axis, hatX, 0, 100},
		{axis, stickY, 255, 50}, {axis, stickY, 128, 100},
		{key, south, 1, 50}, {key, south, 0, 100}, {key, south, 1, 50}, {key, south, 0, 500},
	} {
		send(fd, step.kind, step.code, step.value)
		time.Sleep(step.pause * time.Millisecond)
	}
}
