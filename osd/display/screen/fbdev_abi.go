package screen

import (
	"unsafe"

	"tvsudoku/internal/ioctl"
)

// The kernel's framebuffer interface, which x/sys lacks.
const (
	getVariableInfo = 0x4600
	getFixedInfo    = 0x4602
	getColourMap    = 0x4604
	putColourMap    = 0x4605
	setBlanking     = 0x4611
	waitForVsync    = ioctl.Writes | 4<<16 | 'F'<<8 | 0x20

	packedPixels = 0

	trueColour   = 2
	pseudoColour = 3
	directColour = 4
)

type bitfield struct{ offset, length, msbRight uint32 }

// variableInfo is fb_var_screeninfo.
type variableInfo struct {
	width, height           uint32
	_, _                    uint32
	xOffset, yOffset        uint32
	bitsPerPixel, grayscale uint32
	red, green, blue, alpha bitfield
	_                       [20]uint32
}

// fixedInfo is fb_fix_screeninfo.
type fixedInfo struct {
	_          [16]byte
	start      uintptr
	length     uint32
	kind, _    uint32
	visual     uint32
	_          [3]uint16
	lineLength uint32
	_          uintptr
	_          [2]uint32
	_          [3]uint16
}

// colourMap is fb_cmap.
type colourMap struct {
	start, length           uint32
	red, green, blue, alpha *uint16
}

const word = unsafe.Sizeof(uintptr(0))

var (
	_ [160]byte         = [unsafe.Sizeof(variableInfo{})]byte{}
	_ [56 + 3*word]byte = [unsafe.Sizeof(fixedInfo{})]byte{}
	_ [40 + word]byte   = [unsafe.Offsetof(fixedInfo{}.lineLength)]byte{}
	_ [8 + 4*word]byte  = [unsafe.Sizeof(colourMap{})]byte{}
)
