package roster

import (
	"tvsudoku/internal/players"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
)

// A handover covers the screens while the folders change hands. It cannot be cancelled,
// since the game must not go on between two of them.
type handover struct{ typed []remote.Press }

func (*handover) TakesAllButtons()       {}
func (*handover) Show(*view.View)        {}
func (w *handover) Press(p remote.Press) { w.typed = append(w.typed, p) }

// switchTo saves the game first, and stays with its player if that fails.
func switchTo(h *host.Host, p players.Player) {
	files, session := h.Files, h.Game.Session()
	same := p.ID == h.Player.ID
	work := func() (seat host.Seat, err error) {
		if !same {
			if _, err := files.SaveGame(session); err != nil {
				return seat, err
			}
			seat = files.Enter(p)
		}
		// If the choice cannot be kept, the next start is only the last player's again.
		_ = files.Household().Edit(func(r *players.Roster) error {
			r.Chosen = p.ID
			return nil
		})
		return seat, nil
	}
	wait := &handover{}
	h.Open(wait)
	h.Game.Autosave.MarkSaved()
	hub.Start(h.Hub, hub.GameLane, work, func(seat host.Seat, err error) {
		h.Close(wait)
		switch {
		case err != nil:
			h.Game.Autosave.SaveNow()
			h.Fail(notSwitchedText, gameNotKeptText.Say(err))
		case same:
			h.ShowStart()
		default:
			h.Switch(seat)
		}
		for _, p := range wait.typed {
			h.Replay(p)
		}
	})
}
