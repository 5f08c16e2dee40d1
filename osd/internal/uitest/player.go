// Package uitest plays the state machine for tests, with a clock of its own and
// files in a temporary folder.
package uitest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/internal/browse"
	"tvsudoku/osd/internal/keeper"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/play"
	"tvsudoku/osd/internal/ui"
	"tvsudoku/osd/internal/view"
	"tvsudoku/remote"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Puzzle is the one that a Player starts on, and Solution is its solution.
const (
	Puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	Solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// A Player drives a machine, and finishes each key's jobs unless Hold is set.
type Player struct {
	*ui.Machine
	Folder   string
	Saves    []store.Session // each write of the game in progress
	SaveErr  error
	Warnings []string
	Hold     bool
	Keeper   *keeper.Keeper // its shelf stays in memory, since SaveGame passes it by

	t    testing.TB
	now  time.Time
	jobs []ui.Job
}

// New starts on a sudoku-list line, or for "" on a new puzzle.
func New(t testing.TB, line string) *Player { return NewWith(t, line, ui.Config{}) }

// NewWith is New with a language, or as a service.
func NewWith(t testing.TB, line string, config ui.Config) *Player {
	p := &Player{t: t, Folder: t.TempDir(), now: time.Unix(1e9, 0)}
	p.Keeper = keeper.New(p.Folder)
	config.Context = t.Context()
	config.Files = files{p}
	config.Seed = 1
	config.Warn = func(text string) { p.Warnings = append(p.Warnings, text) }
	p.Machine = ui.New(config)
	if line == "" {
		return p.Send(ui.Start{})
	}
	record, err := format.ParseListLine(line)
	p.check(err)
	session := store.NewSession(record)
	return p.Send(ui.Start{Session: &session, Stored: true})
}

func (p *Player) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// Send passes an event to the machine.
func (p *Player) Send(e ui.Event) *Player {
	p.jobs = append(p.jobs, p.Update(p.now, e)...)
	if !p.Hold {
		p.Finish()
	}
	return p
}

// Finish runs the waiting jobs and those that they lead to, and counts them.
func (p *Player) Finish() (count int) {
	for ; len(p.jobs) > 0; count++ {
		job := p.jobs[0]
		p.jobs = append(p.jobs[1:], p.Update(p.now, job.Run())...)
	}
	return count
}

// Press takes keys as --keys does, and also "up*3" for three presses, "+up" for
// a repeat, "2s" for a wait, "run:hint" for a command, and a button such as KEY_A, with the meaning that
// the settings give it.
func (p *Player) Press(keys string) *Player {
	p.t.Helper()
	for word := range strings.FieldsSeq(keys) {
		name, times, _ := strings.Cut(word, "*")
		if text, ok := strings.CutPrefix(word, "text:"); ok {
			for _, char := range text {
				p.Send(ui.Key{Text: char})
			}
		} else if command, ok := strings.CutPrefix(word, "run:"); ok {
			p.run(command)
		} else if strings.HasPrefix(word, "KEY_") {
			for range count(times) {
				p.Send(ui.Key{Key: p.Settings().Bindings()[remote.Button(name)], Button: remote.Button(name)})
			}
		} else if pause, err := time.ParseDuration(word); err == nil && pause > 0 {
			p.wait(pause)
		} else {
			key, err := remote.ParseKey(strings.TrimPrefix(name, "+"))
			p.check(err)
			for range count(times) {
				p.Send(ui.Key{Key: key, Repeat: name[0] == '+'})
			}
		}
	}
	return p
}

// run chooses a command from the menu, with arrows and OK alone.
func (p *Player) run(command string) {
	isIt := func(row view.Row) bool { return row.Command == setup.Command(command) }
	p.Press("ok")
	if !slices.ContainsFunc(slices.Concat(p.View().Panel.Buttons...), func(b view.Button) bool { return b.Focus }) {
		p.Press("ok") // the first closed the notice of a shelved game
	}
	p.Choose(locale.Menu.Say())
	if p.reach(isIt, "") {
		return
	}
	// The rows without a command open the sections.
	for section := range 9 {
		passed := 0
		p.Press("left*2").reach(func(row view.Row) bool {
			if row.Command == "" {
				passed++
			}
			return passed > section
		}, "")
		if p.reach(isIt, "") {
			return
		}
		p.Press("ok") // Close
	}
	p.t.Fatalf("the menu lacks %s", command)
}

// Choose goes down to a row or a button, and presses OK.
func (p *Player) Choose(label string) *Player {
	p.t.Helper()
	found := p.reach(func(row view.Row) bool { return row.Label == label }, label)
	if !found {
		p.t.Fatalf("the arrows do not reach %q in %v", label, p.View().Panel)
	}
	return p
}

func (p *Player) reach(isRow func(view.Row) bool, button string) bool {
	isButton := func(b view.Button) bool { return b.Label == button }
	for range 50 {
		panel := p.View().Panel
		key := "down"
		for _, row := range panel.Buttons {
			at := slices.IndexFunc(row, func(b view.Button) bool { return b.Focus })
			if at >= 0 && isButton(row[at]) {
				key = "ok"
			} else if at >= 0 && slices.ContainsFunc(row, isButton) {
				key = "right"
			}
		}
		if slices.ContainsFunc(panel.Rows, func(row view.Row) bool { return row.Focus && isRow(row) }) {
			key = "ok"
		}
		p.Press(key)
		if key == "ok" {
			return true
		}
	}
	return false
}

func count(digits string) (n int) {
	for _, digit := range digits {
		n = 10*n + int(digit-'0')
	}
	return max(1, n)
}

// wait ticks only when the machine asks for it, as the real loop does.
func (p *Player) wait(pause time.Duration) {
	end := p.now.Add(pause)
	for wake := p.Wake(); !wake.IsZero() && !wake.After(end); wake = p.Wake() {
		p.now = wake
		p.Send(ui.Tick{})
	}
	p.now = end
}

// Write puts a file in the folder, and tells the machine as the watcher would.
func (p *Player) Write(name, text string) *Player {
	p.check(os.WriteFile(filepath.Join(p.Folder, name), []byte(text), 0o666))
	if name == "setup.toml" {
		return p.Send(ui.SettingsRead{Reading: files{p}.settings().Load()})
	}
	return p.Send(ui.ListChanged{})
}

// Read returns a file of the folder, or "" if there is none.
func (p *Player) Read(name string) string {
	data, _ := os.ReadFile(filepath.Join(p.Folder, name))
	return string(data)
}

type files struct{ *Player }

func (f files) settings() setup.File            { return ui.Table().In(f.Folder) }
func (f files) List(s setup.Settings) play.List { return store.List(f.settings().ListPath(s)) }
func (f files) Disk() browse.Disk {
	return browse.Disk{Home: f.Folder, Mounts: filepath.Join(f.Folder, ".mounts")}
}
func (files) FindFonts()          {}
func (f files) Shelf() play.Shelf { return f.Keeper }

func (f files) Statistics() (store.Statistics, error) { return store.Folder(f.Folder).Statistics() }

func (f files) Layouts() ([]*engine.Shape, error) { return store.Folder(f.Folder).Layouts() }

func (f files) Count(s store.Session, level logic.Level) (notes []string, err error) {
	return f.Keeper.Count(s, level)
}

func (f files) SaveGame(s store.Session) (notes []string, err error) {
	f.Saves = append(f.Saves, s)
	return nil, f.SaveErr
}

func (f files) SaveSettings(s setup.Settings, changed []*setup.Setting) (setup.Reading, error) {
	err := f.settings().Save(s, changed)
	return f.settings().Load(), err
}
