package ui

import (
	"slices"
	"time"

	"tvsudoku/osd/play"
	"tvsudoku/osd/ui/child"
	"tvsudoku/osd/ui/together"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// menuHoldTime is how long after their last key a menu is still its opener's alone.
const menuHoldTime = 20 * time.Second

// pressJoint gives a key of a joint game to the open menu if that is meant, and else to the seat's own board.
// One who cannot see their board can only ask for the menus.
func (m *Machine) pressJoint(p remote.Press) {
	h, seat := m.host, m.seatFor(p)
	h.Match.Deal()
	if seat == nil {
		return
	}
	isChild := m.isVisitingChild(seat)
	if !isChild && !m.menuIsOpen() {
		m.holdMenus(seat) // so that the end of the game is the solver's to close
	}
	switch {
	case m.isOpenToAll(p.Key, isChild):
		m.pressAbove(m.board, p)
	case !isChild && m.menuIsOpen() && m.sharesMenusDevice(seat):
		m.holdMenus(h.Seat)
		m.pressAbove(m.board, p)
	case m.seesOwnBoard(seat):
		m.pressAbove(m.screenOf(seat), p)
	case isChild:
		m.pressAsIdleChild(seat, p)
	case m.menuIsOpen():
		m.withMenus(seat, func() { m.pressAbove(m.board, p) })
	default:
		m.pressAsSpectator(p)
	}
}

// isOpenToAll reports whether the shared screen takes a key from whoever presses it: a child's at the gate,
// and an adult's that chooses a name on the screen of who is in.
func (m *Machine) isOpenToAll(key remote.Key, isChild bool) bool {
	if isChild {
		return child.IsAsking(m.host)
	}
	return together.IsOpen(m.host) && (key == remote.Left || key == remote.Right)
}

// sharesMenusDevice reports whether a seat has the device that works the menus, whoever's turn it is by now.
func (m *Machine) sharesMenusDevice(seat *play.Seat) bool {
	holder := m.host.Seat
	return !holder.Waiting() && holder.Person().Device == seat.Person().Device
}

// seesOwnBoard reports whether the TV shows a board on which a seat can play.
func (m *Machine) seesOwnBoard(seat *play.Seat) bool {
	if m.host.Match.Racing() && !(m.racesOnTV(seat) && slices.Contains(m.visibleRacers(), seat)) {
		return false
	}
	return !m.menuIsOpen() || showsCursors(m.View()) && !together.IsOpen(m.host)
}

func showsCursors(v view.View) bool {
	return !v.Panel.Page && v.Code.Side == 0 && v.Board.Cursors != nil
}

// pressAsSpectator handles the key of an adult who has no board in a race.
func (m *Machine) pressAsSpectator(p remote.Press) {
	switch {
	case p.Repeat:
	case p.Key == remote.OK, p.Key == remote.Back:
		m.host.OpenSeatMenu()
	case p.Key == remote.Blue, p.Key == remote.Menu:
		m.host.OpenCommands()
	}
}

// pressAsIdleChild lets a visiting child without a board ask for an adult, or close the end of a game that nobody attends to.
func (m *Machine) pressAsIdleChild(seat *play.Seat, p remote.Press) {
	h := m.host
	hasEnded := h.Match.Session().Finished || h.Match.Racing() && !m.racesOnTV(seat)
	switch {
	case !m.menuIsOpen() && (p.Key == remote.Back || p.Key == remote.Menu):
		m.askAdult(h, seat)
	case hasEnded && !h.Now.Before(m.seating.menuUntil):
		h.CloseAll()
	}
}

// holdMenus makes the shared stack a seat's for a while.
func (m *Machine) holdMenus(seat *play.Seat) {
	m.host.Seat = seat
	m.seating.menuUntil, m.seating.menuDevice = m.host.Now.Add(menuHoldTime), seat.Person().Device
}

// withMenus lets a seat use the shared stack, or else says who is using it.
func (m *Machine) withMenus(seat *play.Seat, use func()) {
	h := m.host
	if m.menuIsOpen() && h.Seat != seat && h.Now.Before(m.seating.menuUntil) {
		h.Notify(menuInUseText.Say(h.Seat.Name()))
		return
	}
	m.holdMenus(seat)
	use()
}

// replaceMenus is withMenus for opening something in place of the shared screens.
func (m *Machine) replaceMenus(seat *play.Seat, open func()) {
	m.withMenus(seat, func() {
		m.host.CloseAll()
		open()
	})
}
