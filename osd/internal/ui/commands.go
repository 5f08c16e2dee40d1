package ui

import (
	"slices"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/play"
	"tvsudoku/osd/internal/ui/entry"
	"tvsudoku/osd/internal/ui/help"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/library"
	"tvsudoku/osd/internal/ui/newgame"
	"tvsudoku/osd/internal/ui/settings"
	"tvsudoku/osd/internal/ui/statistics"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/setup"
)

// A command has its ID, which setup.toml knows it by, and its labels in the menu and on a key.
type command struct {
	id          setup.Command
	long, short locale.Message
	run         func(*host.Host)
}

// A section is commands that the menu lists together: behind one row if it has a title.
type section struct {
	title    locale.Message
	commands []command
}

// sections is the one table of commands. The first eleven keep the plug-in's
// places, which people know by their digits.
var sections = []section{
	{"", []command{
		{host.Generate, "Generate a new puzzle", newPuzzleText, newgame.Generate},
		{"load", "Load a puzzle", locale.Load, library.OpenList},
		{"save", locale.SaveLong, locale.Save, library.OpenSave},
		{host.Undo, locale.UndoLong, locale.Undo, onGame((*play.Game).Undo)},
		{host.Redo, "Redo last action", "Redo", onGame((*play.Game).Redo)},
		{"mark", "Mark/unmark", locale.Mark, onGame((*play.Game).ToggleMark)},
		{"next-cell", "Next cell", "Next cell", onGame((*play.Game).NextCell)},
		{"next-number", "Next number", "Next number", onGame((*play.Game).NextNumber)},
		{"reset", "Reset the puzzle", "Reset", onGame((*play.Game).Reset)},
		{host.Setup, "Open setup menu", locale.Setup, settings.Open},
		{"exit", "Exit", "Exit", (*host.Host).Leave},
		{"new-game", "New game…", locale.NewGame, newgame.Open},
		{host.Hint, locale.HintLong, locale.Hint, help.OpenHint},
		{host.Notes, "Notes on or off", locale.Notes, onGame((*play.Game).ToggleNoting)},
		{host.FillNotes, "Fill in all notes", "All notes", onGame((*play.Game).FillNotes)},
	}},
	{"More help…", []command{
		{"check", locale.CheckLong, locale.Check, help.Check},
		{"before-mistake", locale.BeforeMistakeLong, "Before mistake", help.UndoMistakes},
		{"reveal", "Reveal this cell", "Reveal", help.Reveal},
		{"solution", "Show the solution", locale.Solution, help.ShowSolution},
		{"checkpoint", "Set a checkpoint", "Checkpoint", onGame((*play.Game).SetCheckpoint)},
		{"to-checkpoint", "Return to the checkpoint", "Return", onGame((*play.Game).ToCheckpoint)},
		{"rules", locale.RulesLong, "Rules", help.OpenRules},
	}},
	{"", []command{
		{"enter", "Type in a puzzle", locale.EnterPuzzle, entry.Open},
		{"import", locale.ImportLong, locale.Import, library.OpenImport},
		{"export", "Export this game", locale.Export, library.OpenExport},
		{"statistics", locale.Statistics, locale.Statistics, statistics.Open},
		{"unfinished", library.UnfinishedLong, "Unfinished", library.OpenUnfinished},
	}},
	{"Language, remote, picture…", []command{
		{"language", "Language and theme", "Language", settings.OpenLanguage},
		{"keys", locale.KeysLong, "Keys", help.OpenKeys},
		{"teach", locale.TeachLong, "Teach", settings.OpenTeaching},
		{"fit", locale.FitLong, "Fit", settings.OpenFitting},
	}},
}

func onGame(move func(*play.Game)) func(*host.Host) { return func(h *host.Host) { move(h.Game) } }

func commands() (all []command) {
	for _, s := range sections {
		all = append(all, s.commands...)
	}
	return all
}

// Table returns the settings, with the commands as the colour keys' choices.
func Table() setup.Table {
	var choices []setup.Choice
	for _, c := range commands() {
		choices = append(choices, setup.Choice{Name: string(c.id), Label: string(c.long)})
	}
	return setup.NewTable(choices)
}

// Command is given only IDs that Table has let through.
func (a app) Command(id setup.Command) host.Command {
	all := commands()
	c := all[slices.IndexFunc(all, func(c command) bool { return c.id == id })]
	return host.Command{ID: id, Long: c.long, Short: c.short, Run: func() { c.run(a.machine.host) }}
}

func (a app) OpenCommands() {
	h := a.machine.host
	menu := &widget.Menu{Title: locale.Commands, Subtitle: pagesHelp, Numbered: true}
	for _, s := range sections {
		menu.Items = append(menu.Items, a.itemsOf(s, menu)...)
	}
	menu.Items = append(menu.Items, widget.Close)
	menu.Colours = widget.Colours{
		widget.Red:    a.Command(host.Hint).OnKey(),
		widget.Green:  a.Command(host.Notes).OnKey(),
		widget.Yellow: a.Command(host.Setup).OnKey(),
	}
	h.CloseAll()
	h.OpenMenu(menu)
}

func (a app) itemsOf(s section, menu *widget.Menu) (items []widget.Item) {
	for _, c := range s.commands {
		items = append(items, widget.Item{Label: c.long, Run: a.Command(c.id).Run, Command: c.id})
	}
	if s.title == "" {
		return items
	}
	inner := &widget.Menu{Title: s.title, Numbered: true, Items: append(items, widget.Close), Parent: menu}
	return []widget.Item{widget.Do(s.title, func() {
		a.machine.host.OpenMenu(menu) // choosing has closed it, and Back is to find it
		a.machine.host.OpenMenu(inner)
	})}
}
