package uitest

import (
	"os"
	"path/filepath"
	"strings"

	"tvsudoku/osd/macro"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/ui/demo"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// Demonstrate starts a new machine on a macro. A failure becomes a warning.
func (p *Player) Demonstrate(lines ...string) *Player {
	path := filepath.Join(p.t.TempDir(), "Show.macro")
	p.check(os.WriteFile(path, []byte(strings.Join(lines, "\r\n")), 0o666))
	m, err := macro.Open(path, macro.Private{})
	p.check(err)
	p.t.Cleanup(m.Close)
	reading := setup.Reading{Settings: p.Settings()}
	programme := demo.Programme{
		Name:   m.Name(),
		Frames: m.Play(p.t.Context(), macro.Options{Seed: 1, Settings: reading.Settings}),
		Failed: func(err error) { p.config.Warn(err.Error()) },
	}
	p.jobs = nil
	p.Machine = ui.New(p.config)
	return p.Send(ui.Demonstrate{Programme: programme, Settings: reading})
}

// macros visits each message of a demonstration, below the longest comment.
func macros(start func(line string) *Player, yield func(string, view.View) bool) bool {
	p := start(Puzzle).Demonstrate(
		"GENERE;9;EASY;4", "COMMENT;"+strings.Repeat("Some words. ", 13), "STAT", "PROP1", "DISPPOSS;40",
		"SEARCH;1;Y", "NEW;4", "STAT", "CLICK;100", "CLICK;101;2", "SETPROB;-3;0;1",
	)
	for key := range strings.FieldsSeq("up ok right ok " + strings.Repeat("right ", 10)) {
		if !yield("macro: "+key, p.Press(key).View()) {
			return false
		}
	}
	return yield("debug", p.Demonstrate("DEBUG", "GENERE;6;EASY;0;Y;0;1").View())
}
