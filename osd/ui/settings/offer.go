package settings

import (
	"slices"
	"time"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

const (
	// unknownToOffer is how many presses of unknown buttons bring the offer to teach.
	unknownToOffer = 4
	// offerPause keeps the presses that brought the offer from also accepting it.
	offerPause = 1500 * time.Millisecond
)

// People press these for the TV's sake, not ours.
var soundButtons = []remote.Button{"KEY_VOLUMEUP", "KEY_VOLUMEDOWN", "KEY_MUTE"}

// UnknownButtons counts the presses in a row of buttons that have no meaning.
type UnknownButtons int

// Add counts a press. After a few, it offers to teach the remote.
func (count *UnknownButtons) Add(h *host.Host, button remote.Button) {
	if button == "" || slices.Contains(soundButtons, button) {
		return
	}
	*count++
	if *count == unknownToOffer {
		*count = 0
		h.Open(&offerScreen{h, h.Now})
	}
}

type offerScreen struct {
	host  *host.Host
	since time.Time
}

func (*offerScreen) TakesAllButtons()      {}
func (s *offerScreen) Deadline() time.Time { return s.since.Add(teachTime) }
func (s *offerScreen) Expire()             { s.host.Close(s) }

func (s *offerScreen) Press(p remote.Press) {
	early := s.host.Now.Sub(s.since) < offerPause
	if p.Key == remote.None && (early || slices.Contains(soundButtons, p.Button)) {
		return
	}
	s.host.Close(s)
	if p.Key == remote.None || p.Key == remote.OK {
		OpenTeaching(s.host)
	}
}

func (*offerScreen) Show(v *view.View) {
	v.Keys = [4]string{widget.Blue: locale.Cancel.Say()}
	v.Panel = view.Panel{
		Title: locale.TeachLong.Say(),
		Cards: widget.Says(teachOfferText.Say()),
		Note:  view.Card{Text: teachOfferHelp.Say()},
	}
}
