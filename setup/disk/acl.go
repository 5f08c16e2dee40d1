package disk

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// aclAttribute holds a version of four bytes, and then the entries in their order.
const aclAttribute = "system.posix_acl_access"

type aclEntry struct {
	Tag    aclTag
	Rights uint16
	ID     uint32
}

type aclTag uint16

const (
	aclOwner       aclTag = 1
	aclUser        aclTag = 2
	aclOwningGroup aclTag = 4
	aclGroup       aclTag = 8
)

// withNamed adds an ACL entry for a file's former owner or group, so that they keep their rights.
func withNamed(acl []byte, former, named aclTag, id uint32) []byte {
	const head = 4
	if len(acl) < head {
		return acl
	}
	entries := make([]aclEntry, (len(acl)-head)/binary.Size(aclEntry{}))
	_, _ = binary.Decode(acl[head:], binary.LittleEndian, entries) // they fit
	entries = slices.DeleteFunc(entries, func(e aclEntry) bool { return e.Tag == named && e.ID == id })
	if i := slices.IndexFunc(entries, func(e aclEntry) bool { return e.Tag == former }); i >= 0 {
		entries = append(entries, aclEntry{named, entries[i].Rights, id})
	}
	slices.SortFunc(entries, func(a, b aclEntry) int {
		return cmp.Or(cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.ID, b.ID))
	})
	acl, _ = binary.Append(bytes.Clone(acl[:head]), binary.LittleEndian, entries)
	return acl
}
