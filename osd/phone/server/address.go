package server

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"

	"tvsudoku/internal/phrase"
)

var errNoHomeNetwork = phrase.New("this box is in no home network; connect it, or set phone_address in setup.toml")

// A candidate is one address of a network interface that is up.
type candidate struct {
	address netip.Addr
	virtual bool // a bridge, a container's or a tunnel
}

// homeAddress returns the private address by which a phone most likely reaches the box.
func homeAddress() (netip.Addr, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return netip.Addr{}, err
	}
	var candidates []candidate
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 || i.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		_, noDevice := os.Stat(filepath.Join("/sys/class/net", i.Name, "device"))
		networks, _ := i.Addrs() // one that has just gone has none
		for _, network := range networks {
			prefix, _ := netip.ParsePrefix(network.String())
			candidates = append(candidates, candidate{prefix.Addr(), noDevice != nil})
		}
	}
	return likeliest(candidates)
}

func likeliest(candidates []candidate) (netip.Addr, error) {
	candidates = slices.DeleteFunc(candidates, func(p candidate) bool { return !p.address.IsPrivate() })
	if len(candidates) == 0 {
		return netip.Addr{}, errNoHomeNetwork
	}
	best := slices.MinFunc(candidates, func(a, b candidate) int {
		return cmp.Or(falseFirst(a.virtual, b.virtual), falseFirst(a.address.Is6(), b.address.Is6()))
	})
	return best.address, nil
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
