// Package learn has the course: its lessons, their practice, and the review of a game.
package learn

import (
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
)

// OpenLesson shows the lesson that teaches a technique, above whatever is open.
func OpenLesson(h *host.Host, t logic.Technique) {
	h.OpenMenu(&widget.Menu{
		Title: locale.Hint,
		Cards: widget.Says(locale.StepName(logic.Step{Technique: t})),
		Items: []widget.Item{widget.Close},
	})
}
