package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

const (
	hotKeys = 9
	// confirmTime is VDR's: that much silence means no.
	confirmTime = 10 * time.Second
)

// An item is a choice and what it does, if it does more than close its menu.
type item struct {
	label locale.Message
	run   func(*Machine)
}

func (i item) button() button { return button{view.Button{Label: i.label.Say()}, i.run} }

// colours are the items on the red, green, yellow and blue keys.
type colours [4]item

func (c colours) of(key remote.Key) item {
	if key < remote.Red || key > remote.Blue {
		return item{}
	}
	return c[key-remote.Red]
}

func (c colours) press(m *Machine, key remote.Key) {
	if i := c.of(key); i.run != nil {
		i.run(m)
	}
}

func (c colours) labels() (labels [4]string) {
	for i := range c {
		labels[i] = c[i].label.Say()
	}
	return labels
}

// A dismissal says which keys close a menu without a choice.
type dismissal uint8

const (
	byBack     dismissal = iota // Back and Blue
	byOtherKey                  // all but OK and the arrows
	byAnyKey                    // all but OK
)

// A menuScreen offers a few items. Choosing one closes it.
type menuScreen struct {
	title, subtitle locale.Message
	cards           []view.Card
	board           *view.Board // in place of the game's
	items           []item      // the last one only closes, unless any key does
	note            locale.Message
	colours         colours
	numbered        bool
	narrow          bool
	dismissal       dismissal
	turn            func()      // if set, Left closes the menu, and Right also does this
	parent          *menuScreen // Back returns to it, and a choice closes it too

	focus rowFocus
	until time.Time
}

// confirm asks before an action, VDR's way: OK means yes, and any other key or
// silence means no.
func (m *Machine) confirm(title locale.Message, text string, yes locale.Message, run func()) {
	m.open(&menuScreen{
		title: title, cards: []view.Card{{Text: text}},
		items:     []item{{yes, func(*Machine) { run() }}, {label: locale.Cancel}},
		dismissal: byOtherKey, until: m.now.Add(confirmTime),
	})
}

func (s *menuScreen) deadline() time.Time { return s.until }
func (s *menuScreen) expire(m *Machine)   { m.close(s) }

func (s *menuScreen) press(m *Machine, p remote.Press) {
	if !s.until.IsZero() {
		s.until = m.now.Add(confirmTime)
	}
	n, isDigit := p.Key.Digit()
	switch {
	case p.Key == remote.OK:
		s.choose(m, s.items[s.focus])
	case s.turn != nil && (p.Key == remote.Left || p.Key == remote.Right):
		if m.close(s); p.Key == remote.Right {
			s.turn()
		}
	case s.dismissal != byAnyKey && s.focus.move(p.Key, len(s.items)):
	case s.numbered && isDigit && n >= 1 && n <= len(s.items):
		s.choose(m, s.items[n-1])
	case s.colours.of(p.Key).run != nil:
		s.choose(m, s.colours.of(p.Key))
	case p.Key == remote.Back || p.Key == remote.Blue || s.dismissal != byBack && !p.Repeat:
		m.close(s)
	}
}

func (s *menuScreen) choose(m *Machine, i item) {
	m.close(s)
	if i.run != nil {
		m.close(s.parent)
		i.run(m)
	}
}

func (s *menuScreen) show(_ *Machine, v *view.View) {
	v.Panel = view.Panel{Title: strings.TrimSuffix(s.title.Say(), "…"), Subtitle: s.subtitle.Say(), Cards: slices.Clone(s.cards), Note: view.Card{Text: s.note.Say()}, Narrow: s.narrow}
	if s.board != nil {
		v.Board = *s.board
	}
	s.focus.show(&v.Panel, len(s.items), func(i int) view.Row {
		row := view.Row{Label: s.items[i].label.Say()}
		if s.numbered && i < hotKeys && s.items[i].run != nil {
			row.Number = strconv.Itoa(i + 1)
		}
		return row
	})
	v.Keys = s.colours.labels()
	v.Keys[3] = locale.Close.Say()
	if last := s.items[len(s.items)-1]; last.run == nil {
		v.Keys[3] = last.label.Say()
	}
}
