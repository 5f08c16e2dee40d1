package cec

import (
	"slices"

	"golang.org/x/sys/unix"
)

// ourName is what the TV lists the box as.
const ourName = "Sudoku"

// A kind of device has a few addresses to itself. CEC numbers the kinds in three ways.
type kind struct{ addressType, deviceType, furtherType uint8 }

// kinds are those whose source a TV passes keys to, in the order in which we try
// them. There are only three addresses for players, so a fourth has to be something else.
var kinds = []kind{
	{addressType: 3, deviceType: 4, furtherType: 0x10}, // player
	{addressType: 1, deviceType: 1, furtherType: 0x40}, // recorder
	{addressType: 2, deviceType: 3, furtherType: 0x20}, // tuner
}

// ourIdentity is a device of some kind whose keys reach the input device.
func ourIdentity(k kind) identity {
	id := identity{version: version14, count: 1, vendor: noVendor, flags: passKeys}
	id.addressTypes[0] = k.addressType
	id.deviceTypes[0] = k.deviceType
	id.furtherTypes[0] = k.furtherType
	copy(id.name[:], ourName)
	return id
}

// isOurs reports whether a game has set the adapter up, be it one that was killed since.
// The script cec-setup gives the same name, but with cec-ctl's vendor.
func (id identity) isOurs() bool {
	return id.count > 0 && id.vendor == noVendor && unix.ByteSliceToString(id.name[:]) == ourName
}

// nextKind returns the one to try when the addresses of this identity's kind are taken.
func (id identity) nextKind() kind {
	i := slices.IndexFunc(kinds, func(k kind) bool { return k.addressType == id.addressTypes[0] })
	return kinds[(i+1)%len(kinds)]
}

// lacksAddress reports whether the kernel is still claiming one, or has found none free.
func (id identity) lacksAddress(at physicalAddress) bool {
	return id.count > 0 && at != invalidAddress && id.claimed == 0
}
