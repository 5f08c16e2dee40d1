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

// commands returns them in the menu's order. The first eleven keep the
// plug-in's places, which people know by their digits.
func commands() []command {
	return []command{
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
		{"hint", locale.HintLong, locale.Hint, (*Machine).openHint},
		{"notes", locale.NotesLong, locale.Notes, (*Machine).toggleNotesMode},
		{"fill-notes", locale.FillNotesLong, locale.FillNotes, (*Machine).fillNotes},
		{"check", locale.CheckLong, locale.Check, withSolution((*Machine).check)},
		{"before-mistake", locale.BeforeMistakeLong, locale.BeforeMistake, withSolution((*Machine).undoMistakes)},
		{"reveal", locale.RevealLong, locale.Reveal, (*Machine).reveal},
		{"solution", locale.SolutionLong, locale.Solution, withSolution((*Machine).showSolution)},
		{"checkpoint", locale.CheckpointLong, locale.Checkpoint, (*Machine).setCheckpoint},
		{"to-checkpoint", locale.ToCheckpointLong, locale.ToCheckpoint, (*Machine).toCheckpoint},
		{"statistics", locale.Statistics, locale.Statistics, (*Machine).openStatistics},
		{"keys", locale.KeysLong, locale.Keys, (*Machine).openKeys},
		{"teach", locale.TeachLong, locale.Teach, (*Machine).openTeaching},
		{"fit", locale.FitLong, locale.Fit, (*Machine).openFitting},
	}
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
		choices = append(choices, setup.Choice{Name: string(c.name), Label: c.long.Say()})
	}
	return setup.NewTable(choices)
}

func (m *Machine) openCommands() {
	menu := &menuScreen{title: locale.Commands, numbered: true}
	for _, c := range commands() {
		menu.items = append(menu.items, item{c.long, c.run})
	}
	menu.items = append(menu.items, item{label: locale.Close})
	menu.colours = colours{commandNamed("hint").onKey(), commandNamed("notes").onKey(), commandNamed("setup").onKey()}
	m.closeAll()
	m.open(menu)
}
