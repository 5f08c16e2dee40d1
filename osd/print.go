package osd

import (
	"context"
	"io"
	"os"

	"tvsudoku/engine/format"
	"tvsudoku/osd/household"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/render/paper"
	"tvsudoku/osd/view/printing"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// Print is `tvsudoku print`. Like Play, it sets the language of the whole program.
func Print(ctx context.Context, w io.Writer, records []format.Record, o printing.Order) error {
	settings := setup.Defaults()
	if o.Config != "" {
		settings = presentSettings(o.Config).Load().Settings
	}
	speak(settings.Language)
	if o.SVG {
		return paper.SVG(ctx, w, records, o.Options)
	}
	return paper.PDF(ctx, w, records, o.Options)
}

// presentSettings returns the files of the player who was chosen last.
func presentSettings(config string) store.Settings {
	roster, _ := store.Household(config).Roster() // a damaged one leaves the first player
	return household.New(config).Settings(roster.Present().ID)
}

func speak(language setup.Language) {
	if language == setup.LanguageAuto {
		language = locale.FromEnvironment(os.Getenv)
	}
	locale.Use(language)
}
