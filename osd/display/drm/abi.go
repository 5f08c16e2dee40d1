package drm

import (
	"unsafe"

	"tvsudoku/internal/ioctl"
)

// The kernel's mode-setting interface, which x/sys lacks.
const (
	getCapability = 0x0c
	authenticate  = 0x11
	getResources  = 0xa0
	getCRTC       = 0xa1
	setCRTC       = 0xa2
	getEncoder    = 0xa6
	getConnector  = 0xa7
	// This older call has no 64-bit field, so its size is the same on every box.
	addFramebuffer = 0xae
	markDirty      = 0xb1
	createDumb     = 0xb2
	mapDumb        = 0xb3

	dumbBuffers = 1 // a capability

	connected     = 1
	maybePlugged  = 3
	hdmiA, hdmiB  = 11, 12
	preferredMode = 1 << 3
	interlaced    = 1 << 4

	clipLimit = 256
)

// call makes a request that takes its argument and fills in the answer.
func call[T any](c Card, number byte, argument *T) error {
	request := ioctl.Encode(ioctl.Reads|ioctl.Writes, 'd', number, unsafe.Sizeof(*argument))
	return ioctl.Call(c.File, request, argument)
}

// A pointer has 64 bits on every box, all of which are little-endian. Unlike a
// uint64, it keeps its array alive and in place.
type pointer [8 / unsafe.Sizeof(uintptr(0))]unsafe.Pointer

func pointerTo[T any](array []T) (p pointer) {
	if len(array) > 0 {
		p[0] = unsafe.Pointer(&array[0])
	}
	return p
}

// An id names a CRTC, connector, encoder or framebuffer. 0 is none.
type id uint32

type capability struct{ which, value uint64 }

// resources is drm_mode_card_res.
type resources struct {
	_, crtcs, connectors, _         pointer
	_, crtcCount, connectorCount, _ uint32
	_                               [4]uint32
}

// mode is drm_mode_modeinfo.
type mode struct {
	_           uint32
	width       uint16
	_           [4]uint16
	height      uint16
	_           [4]uint16
	refresh     uint32
	flags, kind uint32
	_           [32]byte
}

// connectorInfo is drm_mode_get_connector.
type connectorInfo struct {
	encoders, modes, _, _      pointer
	modeCount, _, encoderCount uint32
	encoder, id                id
	kind, _, connection        uint32
	_                          [4]uint32
}

// encoderInfo is drm_mode_get_encoder.
type encoderInfo struct {
	id            id
	_             uint32
	crtc          id
	possibleCRTCs uint32 // a bit for each place in the list of CRTCs
	_             uint32
}

// crtcInfo is drm_mode_crtc.
type crtcInfo struct {
	connectors      pointer
	connectorCount  uint32
	id, framebuffer id
	X, Y, _         uint32 // named, so that a copy keeps them
	hasMode         uint32
	mode            mode
}

// dumbBuffer is drm_mode_create_dumb.
type dumbBuffer struct {
	height, width, bitsPerPixel, _ uint32
	handle, pitch                  uint32
	size                           uint64
}

// dumbMapping is drm_mode_map_dumb.
type dumbMapping struct {
	handle, _ uint32
	offset    int64
}

// framebufferInfo is drm_mode_fb_cmd.
type framebufferInfo struct {
	id                          id
	width, height, pitch        uint32
	bitsPerPixel, depth, handle uint32
}

// dirtyInfo is drm_mode_fb_dirty_cmd.
type dirtyInfo struct {
	framebuffer     id
	_, _, clipCount uint32
	clips           pointer
}

type clip struct{ left, top, right, bottom uint16 }

var (
	_ [64]byte  = [unsafe.Sizeof(resources{})]byte{}
	_ [68]byte  = [unsafe.Sizeof(mode{})]byte{}
	_ [80]byte  = [unsafe.Sizeof(connectorInfo{})]byte{}
	_ [20]byte  = [unsafe.Sizeof(encoderInfo{})]byte{}
	_ [104]byte = [unsafe.Sizeof(crtcInfo{})]byte{}
	_ [32]byte  = [unsafe.Sizeof(dumbBuffer{})]byte{}
	_ [16]byte  = [unsafe.Sizeof(dumbMapping{})]byte{}
	_ [28]byte  = [unsafe.Sizeof(framebufferInfo{})]byte{}
	_ [24]byte  = [unsafe.Sizeof(dirtyInfo{})]byte{}
)
