package demo

import (
	"cmp"

	"tvsudoku/engine/variants"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
)

func (s *screen) Show(v *view.View) {
	title, help := runningTitle, runningHelp
	switch {
	case s.ended:
		title, help = endedTitle, endedHelp
	case s.paused:
		title, help = pausedTitle, haltedHelp
	}
	v.Panel = view.Panel{Title: title.Say(), Subtitle: s.Name, Note: view.Card{Text: help.Say()}, Narrow: true}
	scene := s.frame.Scene
	shape := scene.Game.Puzzle().Shape()
	if shape == nil { // the first frame is still to come
		return
	}
	v.Style = s.host.Style(scene.Settings)
	v.Board = s.board()
	v.Pictures.Set = cmp.Or(scene.Pictures, v.Pictures.Set)
	v.Panel.Subtitle = locale.Dotted(s.Name, locale.KindName(variants.KindOf(shape)), scene.Description)
	if scene.Comment != "" {
		v.Panel.Cards = append(v.Panel.Cards, view.Card{Text: scene.Comment})
	}
	for _, message := range scene.Messages {
		v.Panel.Cards = append(v.Panel.Cards, view.Card{Text: locale.Sentence(message)})
	}
	if scene.Command != "" && !s.ended {
		v.Panel.Rows = []view.Row{{Label: scene.Command}}
	}
}

func (s *screen) board() view.Board {
	scene := s.frame.Scene
	board := widget.BoardOf(scene.Game, scene.Settings)
	for _, c := range scene.Selection {
		board.Cursor = c
		if len(scene.Selection) > 1 {
			board.Cells[c].Tone, board.Cells[c].Marked = view.Marked, true
		}
	}
	for c := range board.Cells {
		if scene.HideCorners {
			board.Cells[c].Corners = 0
		}
	}
	return board
}
