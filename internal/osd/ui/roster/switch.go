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

// A playerSwitch covers the screens while the folders change hands. It cannot be cancelled,
// since the game must not go on between two of them.
type playerSwitch struct {
	host   *host.Host
	to     store.Player
	anyway bool // even if the present game cannot be saved
	typed  []remote.Press
}

func (*playerSwitch) TakesAllButtons()       {}
func (*playerSwitch) Show(v *view.View)      { v.Panel.Note = view.Card{Text: switchingText.Say()} }
func (w *playerSwitch) Press(p remote.Press) { w.typed = append(w.typed, p) }

func switchTo(h *host.Host, p store.Player) { (&playerSwitch{host: h, to: p}).begin() }

// begin lets the present player's writes end first, since their results belong to that player.
func (w *playerSwitch) begin() {
	h := w.host
	h.Open(w)
	h.After(hub.ListQueue, func() { h.After(hub.SettingsQueue, w.changeFolders) })
}

func (w *playerSwitch) changeFolders() {
	h, to, anyway := w.host, w.to, w.anyway
	files, session := h.Files, h.Match.Session()
	same := to.ID == h.Player.ID
	work := func() (profile host.Profile, err error) {
		if !same {
			notes, err := files.SaveGame(session)
			if err != nil && !anyway {
				return profile, err
			}
			profile = files.Enter(to)
			profile.Notes = append(notes, profile.Notes...)
		}
		// If the choice cannot be kept, the next start is only the last player's again.
		_ = files.Household().Edit(func(r *store.Roster) error {
			r.Chosen = to.ID
			return nil
		})
		return profile, nil
	}
	if !same {
		h.Match.Autosave.MarkSaved()
	}
	hub.Start(h.Hub, hub.GameQueue, work, func(profile host.Profile, err error) {
		h.Close(w)
		switch {
		case err != nil:
			w.fail(err)
			return
		case same:
			h.ShowStart()
		default:
			h.Switch(profile)
		}
		for _, p := range w.typed {
			h.Replay(p)
		}
	})
}

// fail asks, since a player whose folder is out of order must not be stuck in it.
func (w *playerSwitch) fail(err error) {
	h := w.host
	h.Match.Autosave.SaveNow() // so that it goes on trying
	again := &playerSwitch{host: h, to: w.to, anyway: true}
	h.OpenMenu(&widget.Menu{
		Title: locale.NotSaved,
		Cards: widget.Warns(gameNotKeptText.Say(err)),
		Items: []widget.Item{widget.Cancel, widget.Do(anywayText, again.begin)},
	})
}
