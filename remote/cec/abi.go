package cec

import (
	"unsafe"

	"tvsudoku/internal/ioctl"
)

// The kernel's CEC interface, which x/sys lacks.
var (
	getCapabilities    = request(ioctl.Reads|ioctl.Writes, 0, unsafe.Sizeof(capabilities{}))
	getPhysicalAddress = request(ioctl.Reads, 1, unsafe.Sizeof(physicalAddress(0)))
	getIdentity        = request(ioctl.Reads, 3, unsafe.Sizeof(identity{}))
	setIdentity        = request(ioctl.Reads|ioctl.Writes, 4, unsafe.Sizeof(identity{}))
	transmit           = request(ioctl.Reads|ioctl.Writes, 5, unsafe.Sizeof(kernelMessage{}))
	receive            = request(ioctl.Reads|ioctl.Writes, 6, unsafe.Sizeof(kernelMessage{}))
	dequeueEvent       = request(ioctl.Reads|ioctl.Writes, 7, unsafe.Sizeof(kernelEvent{}))
	setMode            = request(ioctl.Writes, 9, unsafe.Sizeof(mode(0)))
)

func request(direction ioctl.Request, number byte, size uintptr) ioctl.Request {
	return ioctl.Encode(direction, 'a', number, size)
}

// A mode says what an open adapter receives.
type mode uint32

const (
	eventsOnly mode = 0x01 // gets events, and no messages
	sharing    mode = 0x11 // gets messages, unless another program takes them all
	exclusive  mode = 0x22
)

// capabilities is cec_caps.
type capabilities struct {
	_, _        [32]byte
	_, flags, _ uint32
}

const (
	canIdentify = 1 << 1
	canTransmit = 1 << 2
	canPassKeys = 1 << 4
)

// identity is cec_log_addrs: what an adapter claims to be on the bus.
type identity struct {
	addresses      [4]address
	claimed        uint16 // a bit for each address that it has
	version, count uint8
	vendor, flags  uint32
	name           [15]byte
	deviceTypes    [4]uint8
	addressTypes   [4]uint8
	furtherTypes   [4]uint8
	_              [4][12]uint8
}

const (
	version14 = 5
	version20 = 6
	noVendor  = 0xffffffff
	passKeys  = 1 << 1

	tvType, audioAddressType = 0, 4
)

// kernelMessage is cec_msg.
type kernelMessage struct {
	_, _           uint64
	length         uint32
	_              [3]uint32
	bytes          [16]byte
	_, _           uint8
	transmitStatus uint8 // set if this tells how one of our own went
	_              [5]uint8
}

// kernelEvent is cec_event, of which we need only know that it came.
type kernelEvent [80]byte

var (
	_ [76]byte = [unsafe.Sizeof(capabilities{})]byte{}
	_ [92]byte = [unsafe.Sizeof(identity{})]byte{}
	_ [56]byte = [unsafe.Sizeof(kernelMessage{})]byte{}
)
