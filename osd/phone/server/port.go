package server

import (
	"errors"
	"net"
	"net/netip"
	"syscall"
)

// A browser keeps a page's data for one address and port. So that a half-tapped grid is there at the
// next connection, the box tries the same few ports, in the same order, before it takes any that is free.
const firstUsualPort, lastUsualPort uint16 = 7836, 7845

// listen chooses a port if the address has port 0.
func listen(at netip.AddrPort) (net.Listener, error) {
	if at.Port() != 0 {
		return listenAt(at)
	}
	for port := firstUsualPort; port <= lastUsualPort; port++ {
		listener, err := listenAt(netip.AddrPortFrom(at.Addr(), port))
		if !errors.Is(err, syscall.EADDRINUSE) {
			return listener, err
		}
	}
	return listenAt(at)
}

func listenAt(at netip.AddrPort) (net.Listener, error) { return net.Listen("tcp", at.String()) }
