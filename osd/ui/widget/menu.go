package widget

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

const (
	hotKeys = 9
	// confirmTime is VDR's: that much silence means no.
	confirmTime = 10 * time.Second
)

// A Dismissal says which keys close a menu without a choice.
type Dismissal uint8

const (
	ByBack     Dismissal = iota // Back and Blue
	ByOtherKey                  // all but OK and the arrows
	ByAnyKey                    // all but OK
)

// A Menu offers a few items. Choosing one closes it, unless the item stays.
type Menu struct {
	Title, Subtitle locale.Message
	Cards           []view.Card
	Figures         []view.Figure
	Board           *view.Board // in place of the game's
	Code            view.Code   // in place of the board
	Items           []Item      // the last one only closes, unless any key does
	Note            locale.Message
	Colours         Colours
	Numbered        bool
	Narrow          bool
	Dismissal       Dismissal
	Turn            func()           // if set, Left closes the menu, and Right closes it and calls Turn
	Extend          func(*view.View) // if set, it adds to what the menu shows

	stack   *Stack
	focus   RowFocus
	until   time.Time
	staying bool // it stays open below what its last choice opened
}

// OpenMenu shows a menu.
func (st *Stack) OpenMenu(m *Menu) {
	m.stack = st
	st.Open(m)
}

// Says returns the cards for one paragraph.
func Says(text string) []view.Card { return []view.Card{{Text: text}} }

// Warns returns the cards for one warning.
func Warns(text string) []view.Card { return []view.Card{{Text: text, Warning: true}} }

// Confirm asks before an action, VDR's way: OK means yes, and any other key or
// silence means no.
func (st *Stack) Confirm(title locale.Message, text string, yes Item) *Menu {
	menu := &Menu{
		Title:     title,
		Cards:     Says(text),
		Items:     []Item{yes, Cancel},
		Dismissal: ByOtherKey,
		until:     st.Now.Add(confirmTime),
	}
	st.OpenMenu(menu)
	return menu
}

// Fail tells the player that what they asked for did not happen.
func (st *Stack) Fail(title locale.Message, text string) {
	st.Warn(text)
	st.OpenMenu(&Menu{Title: title, Cards: Warns(text), Items: []Item{Close}})
}

// FailWith is Fail for an error.
func (st *Stack) FailWith(title locale.Message, err error) { st.Fail(title, locale.Sentence(err)) }

// FailInPassing is Fail for a player who has moved on to another screen, where a dialog
// could be closed unseen. The text stays beside the board until the next move.
func (st *Stack) FailInPassing(title locale.Message, err error) {
	text := title.Say() + ". " + locale.Sentence(err)
	st.Remark(text)
	st.Notify(text)
}

func (m *Menu) Deadline() time.Time { return m.until }
func (m *Menu) Expire()             { m.stack.Close(m) }

func (m *Menu) Press(p remote.Press) {
	if !m.until.IsZero() {
		m.until = m.stack.Now.Add(confirmTime)
	}
	n, isDigit := p.Key.Digit()
	switch {
	case p.Key == remote.OK:
		m.choose(m.Items[m.focus])
	case m.Turn != nil && p.Key == remote.Left:
		m.stack.Close(m)
	case m.Turn != nil && p.Key == remote.Right:
		m.stack.Close(m)
		m.Turn()
	case m.Dismissal != ByAnyKey && Moves(p.Key):
		m.focus.Move(p.Key, len(m.Items))
	case m.Numbered && isDigit && n >= 1 && n <= len(m.Items):
		m.choose(m.Items[n-1])
	case m.Colours.Has(p.Key):
		m.choose(m.Colours.Of(p.Key))
	case p.Key == remote.Back, p.Key == remote.Blue, m.Dismissal != ByBack && !p.Repeat:
		m.stack.Close(m)
	}
}

func (m *Menu) choose(i Item) {
	m.staying = i.Stays
	if !i.Stays {
		m.stack.Close(m)
	}
	if i.Run == nil {
		return
	}
	i.Run()
	if i.Stays && m.stack.Top() == Screen(m) {
		m.stack.CloseMenus()
	}
}

// Uncovered closes a menu whose command has needed no screen after all.
func (m *Menu) Uncovered(byScreen bool) {
	if m.staying && !byScreen {
		m.stack.CloseMenus()
	}
}

func (m *Menu) Show(v *view.View) {
	v.Panel = view.Panel{
		Title:    titleOf(m.Title),
		Subtitle: m.Subtitle.Say(),
		Cards:    slices.Clone(m.Cards),
		Figures:  m.Figures,
		Note:     view.Card{Text: m.Note.Say()},
		Narrow:   m.Narrow,
	}
	if m.Board != nil {
		v.Board = *m.Board
	}
	v.Code = cmp.Or(m.Code, v.Code)
	m.focus.Show(&v.Panel, len(m.Items), m.row)
	v.Keys = m.Colours.Labels()
	v.Keys[Blue] = locale.Close.Say()
	if last := m.Items[len(m.Items)-1]; last.Run == nil {
		v.Keys[Blue] = last.Label.Say()
	}
	if m.Extend != nil {
		m.Extend(v)
	}
}

func (m *Menu) row(i int) view.Row {
	item := m.Items[i]
	row := view.Row{Label: item.Label.Say()}
	if m.Numbered && i < hotKeys && item.Run != nil {
		row.Number = strconv.Itoa(i + 1)
	}
	return row
}
