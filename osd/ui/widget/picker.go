package widget

import (
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// A Picker has the player choose one of the board's numbers, or none.
type Picker struct {
	Title, Help locale.Message
	Digits      [][]view.Button
	Preview     func(*view.View, engine.Digit)
	Take        func(engine.Digit)

	stack *Stack
	focus gridFocus
}

// OpenPicker shows a picker.
func (st *Stack) OpenPicker(p *Picker) {
	p.stack = st
	p.focus = focusAt(p.Digits, len(p.Digits)/2, len(p.Digits[0])/2)
	st.Open(p)
}

func (p *Picker) buttons() (grid [][]button) {
	for _, looks := range append(slices.Clip(p.Digits), []view.Button{{Label: noNumberText.Say()}}) {
		var row []button
		for _, look := range looks {
			row = append(row, button{Button: look})
		}
		grid = append(grid, row)
	}
	return grid
}

func (p *Picker) digit() engine.Digit {
	if p.focus.row == len(p.Digits) {
		return engine.Empty
	}
	return engine.Digit(p.focus.row*len(p.Digits[0]) + columnOf(p.Digits, p.focus) + 1)
}

func (p *Picker) Press(press remote.Press) {
	switch n, isDigit := press.Key.Digit(); {
	case press.Key == remote.OK:
		p.Take(p.digit())
	case isDigit && n <= len(slices.Concat(p.Digits...)):
		p.Take(engine.Digit(n))
	case press.Key == remote.Back, press.Key == remote.Blue:
		p.stack.Close(p)
	default:
		p.focus = moved(p.buttons(), p.focus, press)
	}
}

func (p *Picker) Show(v *view.View) {
	v.Keys = [4]string{Blue: locale.Cancel.Say()}
	v.Panel = view.Panel{
		Title:   p.Title.Say(),
		Buttons: p.focus.show(p.buttons()),
		Note:    view.Card{Text: p.Help.Say()},
		Narrow:  true,
	}
	p.Preview(v, p.digit())
}
