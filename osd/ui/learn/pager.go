package learn

import (
	"cmp"
	"fmt"
	"slices"

	"tvsudoku/internal/step"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// A page puts its board in the view, and its cards in the panel.
type page func(*view.View)

// A pager turns pages beside a board. A choice closes it first, unless its item stays.
type pager struct {
	host     *host.Host
	title    locale.Message
	subtitle string
	pages    []page
	choices  []widget.Item // the last one leaves
	// On the first page, the row that turns the page may have its own label and position among the choices.
	more   locale.Message
	moreAt int

	at    int
	focus widget.RowFocus
}

func (r *pager) turn(pages int) {
	r.at = step.Clamp(r.at+pages, len(r.pages)-1)
	r.focus = 0
}

func stayingItem(label locale.Message, run func()) widget.Item {
	return widget.Item{Label: label, Run: run, Stays: true}
}

func (r *pager) closing(item widget.Item) widget.Item {
	if item.Stays {
		return item
	}
	return widget.Do(item.Label, func() {
		r.host.Close(r)
		if item.Run != nil {
			item.Run()
		}
	})
}

// rows returns at most three after the first page, since a walkthrough leaves room for no more.
func (r *pager) rows() (rows []widget.Item) {
	for i, item := range r.choices {
		if r.at == 0 || i == 0 || i == len(r.choices)-1 {
			rows = append(rows, r.closing(item))
		}
	}
	more := widget.Do(onText, func() { r.turn(1) })
	switch r.at {
	case len(r.pages) - 1:
		return rows
	case 0:
		more.Label = cmp.Or(r.more, more.Label)
		return slices.Insert(rows, r.moreAt, more)
	}
	return slices.Insert(rows, 0, more)
}

// colours has the first row on green, and the last on blue.
func (r *pager) colours() widget.Colours {
	rows := r.rows()
	c := widget.Colours{widget.Green: rows[0], widget.Blue: rows[len(rows)-1]}
	if len(rows) > 2 {
		c[widget.Yellow] = rows[1]
	}
	if r.at > 0 {
		c[widget.Red] = widget.Do(earlierText, func() { r.turn(-1) })
	}
	return c
}

func (r *pager) Press(p remote.Press) {
	switch p.Key {
	case remote.Back:
		r.colours().Press(remote.Blue)
	case remote.Left, remote.PageUp:
		r.turn(-1)
	case remote.Right, remote.PageDown, remote.Info:
		r.turn(1)
	case remote.Up, remote.Down:
		r.focus.Move(p.Key, len(r.rows()))
	case remote.OK:
		r.rows()[r.focus].Run()
	default:
		r.colours().Press(p.Key)
	}
}

func (r *pager) Show(v *view.View) {
	rows := r.rows()
	v.Keys = r.colours().Labels()
	v.Panel = view.Panel{Title: r.title.Say(), Subtitle: r.subtitle, Narrow: true}
	r.focus.Show(&v.Panel, len(rows), func(i int) view.Row { return view.Row{Label: rows[i].Label.Say()} })
	if len(r.pages) > 1 {
		v.Panel.Corner = fmt.Sprintf("%d/%d", r.at+1, len(r.pages))
	}
	r.pages[r.at](v)
}
