package ui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

const (
	// strangeKeysToOffer is how many presses of unknown buttons bring the offer to teach.
	strangeKeysToOffer = 4
	// offerPause keeps the presses that brought the offer from also accepting it.
	offerPause = 1500 * time.Millisecond
	teachTime  = 20 * time.Second
	// essentialKeys is how many of the lesson it takes to play.
	essentialKeys = 5
)

// People press these for the TV's sake, not ours.
var soundButtons = []remote.Button{"KEY_VOLUMEUP", "KEY_VOLUMEDOWN", "KEY_MUTE"}

var lesson = []remote.Key{
	remote.Up, remote.Down, remote.Left, remote.Right, remote.OK, remote.Back, remote.Menu,
	remote.Red, remote.Green, remote.Yellow, remote.Blue,
	remote.Digit0 + 1, remote.Digit0 + 2, remote.Digit0 + 3, remote.Digit0 + 4, remote.Digit0 + 5,
	remote.Digit0 + 6, remote.Digit0 + 7, remote.Digit0 + 8, remote.Digit0 + 9, remote.Digit0,
	remote.Erase, remote.Info, remote.PageUp, remote.PageDown, remote.Power,
}

func keyName(key remote.Key) string { return cmp.Or(locale.KeyNames[key].Say(), key.String()) }

func (m *Machine) strangeKey(button remote.Button) {
	if button == "" || slices.Contains(soundButtons, button) {
		return
	}
	if m.strangeKeys++; m.strangeKeys == strangeKeysToOffer {
		m.strangeKeys = 0
		m.open(&offerScreen{since: m.now})
	}
}

// offerScreen offers teaching to someone whose keys all mean nothing.
type offerScreen struct{ since time.Time }

func (*offerScreen) listening()            {}
func (s *offerScreen) deadline() time.Time { return s.since.Add(teachTime) }
func (s *offerScreen) expire(m *Machine)   { m.close(s) }

func (s *offerScreen) press(m *Machine, p remote.Press) {
	if p.Key == remote.None && (m.now.Sub(s.since) < offerPause || slices.Contains(soundButtons, p.Button)) {
		return
	}
	if m.close(s); p.Key == remote.None || p.Key == remote.OK {
		m.openTeaching()
	}
}

func (*offerScreen) show(_ *Machine, v *view.View) {
	v.Keys = [4]string{3: locale.Cancel.Say()}
	v.Panel = view.Panel{
		Title: locale.TeachLong.Say(), Cards: []view.Card{{Text: locale.TeachOffer.Say()}},
		Note: view.Card{Text: locale.TeachOfferHelp.Say()},
	}
}

// teachScreen asks for each key in turn. Once the arrows and OK are known, they
// steer the rest.
type teachScreen struct {
	answers []remote.Press // for the lesson so far; an empty one for a skipped key
	until   time.Time
}

func (m *Machine) openTeaching() { m.open(&teachScreen{until: m.now.Add(teachTime)}) }

func (*teachScreen) listening()            {}
func (s *teachScreen) deadline() time.Time { return s.until }
func (s *teachScreen) expire(m *Machine)   { s.finish(m) }

func (s *teachScreen) press(m *Machine, p remote.Press) {
	if p.Repeat {
		return
	}
	s.until = m.now.Add(teachTime)
	asked, steering, taught := lesson[len(s.answers)], len(s.answers) >= essentialKeys, remote.None
	if i := slices.IndexFunc(s.answers, func(a remote.Press) bool { return a.Button == p.Button }); i >= 0 {
		taught = lesson[i]
	} else if p.Key != asked && p.Key <= remote.Back {
		taught = p.Key // arrows, OK and Back that work keep working, so no lesson can lock anyone out
	}
	switch {
	case p.Button == "", taught == remote.OK, taught == remote.Back && p.Key == remote.Back:
		s.finish(m) // a terminal has no buttons to teach
		return
	case steering && taught == remote.Right:
		s.answers = append(s.answers, remote.Press{})
	case steering && taught == remote.Left:
		s.answers = s.answers[:max(essentialKeys, len(s.answers)-1)]
	case taught != remote.None:
		m.notify(locale.TeachTaken.Say(keyName(taught)))
	default:
		s.answers = append(s.answers, p)
	}
	if len(s.answers) == len(lesson) {
		s.finish(m)
	}
}

// finish keeps the answers, unless they are too few to play with.
func (s *teachScreen) finish(m *Machine) {
	if m.close(s); len(s.answers) < essentialKeys {
		return
	}
	d := draft{values: m.settings}
	for i, answer := range s.answers {
		if answer.Button != "" && answer.Key != lesson[i] {
			d.changed = append(d.changed, m.table.Bind(&d.values, answer.Button, lesson[i])...)
		}
	}
	d.store(m)
	m.notify(locale.Taught.Say())
}

func (s *teachScreen) show(_ *Machine, v *view.View) {
	help := locale.TeachHelp
	if len(s.answers) >= essentialKeys {
		help = locale.TeachOptionalHelp
	}
	v.Keys = [4]string{}
	v.Panel = view.Panel{
		Title: locale.TeachLong.Say(), Corner: fmt.Sprintf("%d/%d", len(s.answers)+1, len(lesson)),
		Cards: []view.Card{{Text: locale.TeachAsk.Say()}, {Text: keyName(lesson[len(s.answers)]), Large: true}, {Text: help.Say()}},
	}
}
