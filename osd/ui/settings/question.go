package settings

import (
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
)

// A question asks whether to save an editor's changes. It waits for ever, since silence must not lose them.
type question struct {
	editor  *editor
	closeIt func() // closes the screens that the player was leaving
	focus   widget.RowFocus
}

func (q *question) save() {
	q.editor.save()
	q.closeIt()
}

func (q *question) discard() { q.editor.Leave(q.closeIt) }
func (q *question) resume()  { q.editor.question = nil }

func (q *question) items() []widget.Item {
	return []widget.Item{
		widget.Do(locale.Save, q.save), widget.Do(discardText, q.discard), widget.Do(keepEditingText, q.resume),
	}
}

func (q *question) colours() widget.Colours {
	return widget.Colours{
		widget.Green: widget.Do(locale.Save, q.save),
		widget.Blue:  widget.Do(discardText, q.discard),
	}
}

func (q *question) Press(p remote.Press) {
	switch {
	case p.Key == remote.OK:
		q.items()[q.focus].Run()
	case p.Key == remote.Back:
		q.discard()
	case widget.Moves(p.Key):
		q.focus.Move(p.Key, len(q.items()))
	default:
		q.colours().Press(p.Key)
	}
}

func (q *question) Show(v *view.View) {
	items := q.items()
	v.Keys = q.colours().Labels()
	v.Panel = view.Panel{
		Title: askToSaveText.Say(),
		Cards: widget.Says(unsavedText.Say(q.editor.unsavedLabels())),
		Note:  view.Card{Text: askToSaveHelp.Say()},
	}
	q.focus.Show(&v.Panel, len(items), func(i int) view.Row { return view.Row{Label: items[i].Label.Say()} })
}
