package help

import (
	"context"
	"errors"
	"fmt"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/walkthrough"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// A stage is how much of a hint is told.
type stage int

const (
	whereToLook stage = iota + 1
	whichTechnique
	theReason
)

// hintScreen tells one step, a little more with each press.
type hintScreen struct {
	host  *host.Host
	step  logic.Step
	stage stage
	focus widget.RowFocus
}

// OpenHint finds the easiest step, or the mistake that stands in its way.
func OpenHint(h *host.Host) {
	board := h.Game.Board()
	think := func(ctx context.Context) (logic.Step, error) { return logic.Hint(ctx, board) }
	widget.Await(h.Desk, hub.Unordered, thinkingText, think, func(step logic.Step, err error) {
		switch mistake, isMistake := errors.AsType[logic.Mistake](err); {
		case isMistake:
			pointOut(h, mistake)
		case err != nil:
			h.FailWith(noHintText, err)
		case step.Technique == "":
			h.Notify(alreadySolvedText.Say())
		default:
			h.Game.CountHint()
			h.CloseAll()
			h.Open(&hintScreen{host: h, step: step, stage: whereToLook})
		}
	})
}

func pointOut(h *host.Host, mistake logic.Mistake) {
	h.Game.CountHint()
	h.CloseAll()
	h.Game.MoveCursor(mistake.Cell)
	text, cure := wrongNumberText, removeItText
	move := h.Game.Here()
	move.Digit = engine.Empty
	if mistake.InNotes {
		text, cure = wrongNotesText, refillThemText
		move.Notes = h.Game.AllNotes(move.Cell)
	}
	h.OpenMenu(&widget.Menu{
		Title:  locale.Hint,
		Cards:  widget.Says(text.Say(h.Game.Shape().Name(mistake.Cell))),
		Narrow: true,
		Items:  []widget.Item{widget.Do(cure, func() { h.Game.Play(move) }), widget.Close},
	})
}

func (s *hintScreen) more() { s.stage = min(s.stage+1, theReason) }
func (s *hintScreen) less() { s.stage = max(s.stage-1, whereToLook) }

func (s *hintScreen) apply() {
	s.host.Close(s)
	s.host.Game.Apply(s.step)
}

func (s *hintScreen) colours() widget.Colours {
	c := widget.Colours{
		widget.Green: widget.Do(moreText, s.more),
		widget.Blue:  widget.Do(locale.Close, s.host.Closer(s)),
	}
	if s.stage > whereToLook {
		c[widget.Red] = widget.Do(lessText, s.less)
	}
	if s.stage == theReason {
		c[widget.Green] = widget.Do(applyText, s.apply)
	}
	// The key that brought the hint asks for more of it.
	for i, key := range s.host.BoardColours() {
		if key.Command == host.Hint && s.stage < theReason {
			c[i] = widget.Do(moreText, s.more)
		}
	}
	return c
}

func (s *hintScreen) rows() []widget.Item {
	c := s.colours()
	return []widget.Item{c[widget.Green], c[widget.Blue]}
}

func (s *hintScreen) Press(p remote.Press) {
	switch {
	case p.Key == remote.Back:
		s.host.Close(s)
	case p.Key == remote.Info, p.Key == remote.Right:
		s.more()
	case p.Key == remote.Left:
		s.less()
	case p.Key == remote.OK:
		s.rows()[s.focus].Run()
	case widget.Moves(p.Key):
		s.focus.Move(p.Key, len(s.rows()))
	default:
		s.colours().Press(p.Key)
	}
}

func (s *hintScreen) Show(v *view.View) {
	shape := v.Board.Shape
	rows := s.rows()
	v.Keys = s.colours().Labels()
	v.Panel = view.Panel{Title: locale.Hint.Say()}
	v.Panel.Note.Text = cellNamesHelp.Say()
	v.Panel.Narrow = true
	if s.stage >= whichTechnique {
		v.Panel.Cards = []view.Card{{Text: locale.StepName(s.step), Heading: true}}
		v.Panel.Subtitle = ratedText.Say(s.step.Rating, locale.LevelName(s.step.Rating.Level()))
	}
	s.focus.Show(&v.Panel, len(rows), func(i int) view.Row { return view.Row{Label: rows[i].Label.Say()} })
	v.Panel.Corner = fmt.Sprintf("%d/%d", s.stage, theReason)

	walk := walkthrough.New(s.host.Game.Board(), s.step, v.Board.Symbols)
	if s.stage == theReason {
		walk.Show(v, 0)
		return
	}
	walk.Outline(v)
	v.Panel.Cards = append(v.Panel.Cards, view.Card{Text: v.Board.Symbols.Whereabouts(shape, s.step)})
}
