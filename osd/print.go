package osd

import (
	"context"
	"io"
	"os"

	"tvsudoku/engine/format"
	"tvsudoku/internal/players"
	"tvsudoku/osd/internal/household"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/paper"
	"tvsudoku/setup"
)

// PrintLimit is the most puzzles that Print takes.
const PrintLimit = paper.MaxPuzzles

// PrintOptions say how to print. The zero value is a PDF on A4, one puzzle a page, without solutions.
type PrintOptions struct {
	SVG, Letter, Solutions bool
	PerPage                int    // 1, 2, 4 or 6
	Folder                 string // the config folder, whose present player's language goes before the environment's

	// Improper, unless nil, is told of each record, by its index, that has no solution or several.
	Improper func(index int, why error)
}

// Print writes puzzles as pages. Like Play, it sets the language of the whole program.
func Print(ctx context.Context, w io.Writer, records []format.Record, o PrintOptions) error {
	locale.Use(languageIn(o.Folder))
	options := paper.Options{PerPage: o.PerPage, Solutions: o.Solutions, Improper: o.Improper}
	if o.Letter {
		options.Size = paper.Letter
	}
	if o.SVG {
		return paper.SVG(ctx, w, records, options)
	}
	return paper.PDF(ctx, w, records, options)
}

func languageIn(folder string) setup.Language {
	if folder != "" {
		roster, _ := players.Household(folder).Roster() // a damaged one leaves the first player
		language := household.New(folder).Settings(roster.Present().ID).Load().Settings.Language
		if language != setup.LanguageAuto {
			return language
		}
	}
	return locale.FromEnvironment(os.Getenv)
}
