package setup

import (
	"net/netip"
	"strconv"
	"strings"

	"tvsudoku/internal/phrase"
	"tvsudoku/setup/internal/tomledit"
)

// phoneAddress is where the phone's page is served.
type phoneAddress struct{}

func (phoneAddress) allowed() error {
	return phrase.New(`auto, off, or an address of this box, like "192.168.1.20:8080"`)
}

func (phoneAddress) copy(to, from *Settings) {
	to.PhoneOff = from.PhoneOff
	to.PhoneAddress = from.PhoneAddress
}

func (phoneAddress) literal(s *Settings) string {
	text := "auto"
	switch at := s.PhoneAddress; {
	case s.PhoneOff:
		text = "off"
	case at.IsValid() && at.Port() == 0:
		text = at.Addr().String()
	case at.IsValid():
		text = at.String()
	case at.Port() != 0:
		text += ":" + strconv.Itoa(int(at.Port()))
	}
	return tomledit.Quote(text)
}

func (v phoneAddress) parse(s *Settings, text string) error {
	text = strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(text), "http://"), "/")
	off := text == "off" || text == "no" || text == "false"
	at, ok := parseAddress(text)
	if !off && !ok {
		return notAllowed(v)
	}
	s.PhoneOff = off
	s.PhoneAddress = at
	return nil
}

// parseAddress takes auto or an address that a phone can be sent to, either with a port or without.
func parseAddress(text string) (at netip.AddrPort, ok bool) {
	if text == "auto" {
		return netip.AddrPort{}, true
	}
	if digits, isAuto := strings.CutPrefix(text, "auto:"); isAuto {
		port, err := strconv.ParseUint(digits, 10, 16)
		return netip.AddrPortFrom(netip.Addr{}, uint16(port)), err == nil
	}
	at, err := netip.ParseAddrPort(text)
	if err != nil {
		address, _ := netip.ParseAddr(text)
		at = netip.AddrPortFrom(address, 0)
	}
	address := at.Addr().Unmap()
	isOneHost := address.IsGlobalUnicast() || address.IsLoopback()
	return netip.AddrPortFrom(address, at.Port()), isOneHost && address.Zone() == ""
}
