package server

import (
	"net/netip"
	"strings"
	"testing"
)

func mustListen(t *testing.T, at netip.AddrPort) *Server {
	t.Helper()
	s, err := Listen(at)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.listener.Close() })
	return s
}

func TestTheNextConnectionHasTheSamePort(t *testing.T) {
	v := newVisit(t).joined()
	v.stop()
	address := netip.MustParseAddrPort(v.gate.host).Addr()
	if again := mustListen(t, netip.AddrPortFrom(address, 0)); again.gate.host != v.gate.host {
		t.Errorf("%s came after %s", again.gate.host, v.gate.host)
	}
}

func TestAPortThatIsTakenGivesWayToTheSameOtherOne(t *testing.T) {
	at := ownLoopback()
	mustListen(t, at)
	second := mustListen(t, at)
	second.listener.Close()
	if again := mustListen(t, at); again.gate.host != second.gate.host {
		t.Errorf("%s came after %s", again.gate.host, second.gate.host)
	}
	for range lastUsualPort - firstUsualPort { // one more than are left
		mustListen(t, at)
	}
}

func TestAPortOfTheSettingsIsNeverReplaced(t *testing.T) {
	host := mustListen(t, ownLoopback()).gate.host
	_, err := Listen(netip.MustParseAddrPort(host))
	if err == nil || !strings.Contains(err.Error(), host+": address already in use") {
		t.Errorf("got %v", err)
	}
}
