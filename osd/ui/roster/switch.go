package roster

import (
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/remote"
	"tvsudoku/setup/store"
)

// A playerSwitch covers the screens while one player's folder is closed and the next
// opened. It cannot be cancelled, since the game must not run in between.
type playerSwitch struct {
	host   *host.Host
	to     store.Player
	anyway bool // even if the present game cannot be saved
	typed  []remote.Press
}

func (*playerSwitch) TakesAllButtons()       {}
func (*playerSwitch) Show(v *view.View)      { v.Panel.Note = view.Card{Text: switchingText.Say()} }
func (s *playerSwitch) Press(p remote.Press) { s.typed = append(s.typed, p) }

func switchTo(h *host.Host, p store.Player) { (&playerSwitch{host: h, to: p}).begin() }

// begin lets the present player's writes end first, since their results belong to that player.
func (s *playerSwitch) begin() {
	h := s.host
	h.Open(s)
	h.After(hub.ListQueue, func() { h.After(hub.SettingsQueue, s.changeFolders) })
}

func (s *playerSwitch) changeFolders() {
	h, to, anyway := s.host, s.to, s.anyway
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
		// If this fails, the next start merely opens the previous player.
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
		h.Close(s)
		switch {
		case err != nil:
			s.fail(err)
			return
		case same:
			h.ShowStart()
		default:
			h.Switch(profile)
		}
		for _, p := range s.typed {
			h.Replay(p)
		}
	})
}

// fail offers to switch anyway, so that nobody is stuck with a folder that cannot be written.
func (s *playerSwitch) fail(err error) {
	h := s.host
	h.Match.Autosave.SaveNow() // so that it goes on trying
	again := &playerSwitch{host: h, to: s.to, anyway: true}
	h.OpenMenu(&widget.Menu{
		Title: locale.NotSaved,
		Cards: widget.Warns(gameNotKeptText.Say(err)),
		Items: []widget.Item{widget.Cancel, widget.Do(anywayText, again.begin)},
	})
}
