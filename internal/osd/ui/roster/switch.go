package roster

import (
	"tvsudoku/internal/osd/hub"
	"tvsudoku/internal/osd/locale"
	"tvsudoku/internal/osd/ui/host"
	"tvsudoku/internal/osd/ui/widget"
	"tvsudoku/internal/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// A handover covers the screens while the folders change hands. It cannot be cancelled,
// since the game must not go on between two of them.
type handover struct {
	host   *host.Host
	to     store.Player
	anyway bool // even if the present game cannot be saved
	typed  []remote.Press
}

func (*handover) TakesAllButtons()       {}
func (*handover) Show(v *view.View)      { v.Panel.Note = view.Card{Text: switchingText.Say()} }
func (w *handover) Press(p remote.Press) { w.typed = append(w.typed, p) }

func switchTo(h *host.Host, p store.Player) { (&handover{host: h, to: p}).begin() }

// begin lets the present player's writes end first, since their results belong to that player.
func (w *handover) begin() {
	h := w.host
	h.Open(w)
	h.After(hub.ListLane, func() { h.After(hub.SettingsLane, w.changeFolders) })
}

func (w *handover) changeFolders() {
	h, to, anyway := w.host, w.to, w.anyway
	files, session := h.Files, h.Game.Session()
	same := to.ID == h.Player.ID
	work := func() (seat host.Seat, err error) {
		if !same {
			notes, err := files.SaveGame(session)
			if err != nil && !anyway {
				return seat, err
			}
			seat = files.Enter(to)
			seat.Notes = append(notes, seat.Notes...)
		}
		// If the choice cannot be kept, the next start is only the last player's again.
		_ = files.Household().Edit(func(r *store.Roster) error {
			r.Chosen = to.ID
			return nil
		})
		return seat, nil
	}
	if !same {
		h.Game.Autosave.MarkSaved()
	}
	hub.Start(h.Hub, hub.GameLane, work, func(seat host.Seat, err error) {
		h.Close(w)
		switch {
		case err != nil:
			w.fail(err)
			return
		case same:
			h.ShowStart()
		default:
			h.Switch(seat)
		}
		for _, p := range w.typed {
			h.Replay(p)
		}
	})
}

// fail asks, since a player whose folder is out of order must not be stuck in it.
func (w *handover) fail(err error) {
	h := w.host
	h.Game.Autosave.SaveNow() // so that it goes on trying
	again := &handover{host: h, to: w.to, anyway: true}
	h.OpenMenu(&widget.Menu{
		Title: locale.NotSaved,
		Cards: widget.Warns(gameNotKeptText.Say(err)),
		Items: []widget.Item{widget.Cancel, widget.Do(anywayText, again.begin)},
	})
}
