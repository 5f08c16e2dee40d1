package ui

import (
	"slices"

	"tvsudoku/osd/internal/locale"
	"tvsudoku/setup"
)

// A command is something that the menu and the colour keys can run.
type command struct {
	name        setup.Command
	long, short locale.Message
	run         func(*Machine)
}

// A section is commands that the menu lists together: behind one row if it has a title.
type section struct {
	title    locale.Message
	commands []command
}

// sections returns the menu. The first eleven commands keep the plug-in's
// places, which people know by their digits.
func sections() []section {
	return []section{
		{"", []command{
			{"generate", locale.GenerateLong, locale.NewPuzzle, func(m *Machine) { m.replaceGame(m.generate) }},
			{"load", locale.LoadLong, locale.Load, (*Machine).openList},
			{"save", locale.SaveLong, locale.Save, (*Machine).openSave},
			{"undo", locale.UndoLong, locale.Undo, (*Machine).undo},
			{"redo", locale.RedoLong, locale.Redo, (*Machine).redo},
			{"mark", locale.MarkLong, locale.Mark, (*Machine).toggleMark},
			{"next-cell", locale.NextCell, locale.NextCell, (*Machine).nextCell},
			{"next-number", locale.NextNumber, locale.NextNumber, (*Machine).nextNumber},
			{"reset", locale.ResetLong, locale.Reset, (*Machine).reset},
			{"setup", locale.SetupLong, locale.Setup, (*Machine).openSetup},
			{"exit", locale.Exit, locale.Exit, (*Machine).leave},
			{"new-game", locale.NewGameLong, locale.NewGame, (*Machine).openNewGame},
			{"hint", locale.HintLong, locale.Hint, (*Machine).openHint},
			{"notes", locale.NotesLong, locale.Notes, (*Machine).toggleNotesMode},
			{"fill-notes", locale.FillNotesLong, locale.FillNotes, (*Machine).fillNotes},
		}},
		{locale.MoreHelp, []command{
			{"check", locale.CheckLong, locale.Check, withSolution((*Machine).check)},
			{"before-mistake", locale.BeforeMistakeLong, locale.BeforeMistake, withSolution((*Machine).undoMistakes)},
			{"reveal", locale.RevealLong, locale.Reveal, (*Machine).reveal},
			{"solution", locale.SolutionLong, locale.Solution, withSolution((*Machine).showSolution)},
			{"checkpoint", locale.CheckpointLong, locale.Checkpoint, (*Machine).setCheckpoint},
			{"to-checkpoint", locale.ToCheckpointLong, locale.ToCheckpoint, (*Machine).toCheckpoint},
			{"rules", locale.RulesLong, locale.RulesShort, (*Machine).openRules},
		}},
		{"", []command{
			{"enter", locale.EnterPuzzleLong, locale.EnterPuzzle, (*Machine).openEditor},
			{"import", locale.ImportLong, locale.Import, (*Machine).openImport},
			{"export", locale.ExportLong, locale.Export, (*Machine).openExport},
			{"statistics", locale.Statistics, locale.Statistics, (*Machine).openStatistics},
		}},
		{locale.RemoteAndPicture, []command{
			{"language", locale.LanguageLong, locale.LanguageShort, func(m *Machine) { m.openSetupAt("language") }},
			{"keys", locale.KeysLong, locale.Keys, (*Machine).openKeys},
			{"teach", locale.TeachLong, locale.Teach, (*Machine).openTeaching},
			{"fit", locale.FitLong, locale.Fit, (*Machine).openFitting},
		}},
	}
}

func commands() (all []command) {
	for _, s := range sections() {
		all = append(all, s.commands...)
	}
	return all
}

// commandNamed returns a command that Table has let through.
func commandNamed(name setup.Command) command {
	all := commands()
	return all[slices.IndexFunc(all, func(c command) bool { return c.name == name })]
}

func (c command) onKey() item { return item{c.short, c.run} }

// Table returns the settings, with the commands as the colour keys' choices.
func Table() setup.Table {
	var choices []setup.Choice
	for _, c := range commands() {
		choices = append(choices, setup.Choice{Name: string(c.name), Label: string(c.long)})
	}
	return setup.NewTable(choices)
}

func (m *Machine) openCommands() {
	menu := &menuScreen{title: locale.Commands, numbered: true, subtitle: locale.PagesHelp}
	for _, s := range sections() {
		var items []item
		for _, c := range s.commands {
			items = append(items, item{c.long, c.run})
		}
		if s.title != "" {
			inner := &menuScreen{title: s.title, numbered: true, items: append(items, item{label: locale.Close}), parent: menu}
			items = []item{{s.title, func(m *Machine) { m.open(menu); m.open(inner) }}}
		}
		menu.items = append(menu.items, items...)
	}
	menu.items = append(menu.items, item{label: locale.Close})
	menu.colours = colours{commandNamed("hint").onKey(), commandNamed("notes").onKey(), commandNamed("setup").onKey()}
	m.closeAll()
	m.open(menu)
}
