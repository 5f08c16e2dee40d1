package setup

import (
	"fmt"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
	"tvsudoku/remote"
)

// A Table lists the settings in the order of the file and the menu.
type Table []*Setting

// A Setting describes one key of setup.toml.
type Setting struct {
	Key   string
	Label string // empty if the menu does not offer it
	Help  string // empty if its family has the help

	value value
}

// A Choice is one of a setting's possible values.
type Choice struct{ Name, Label string }

// NewTable returns all settings, given the commands that a colour key can run.
func NewTable(commands []Choice) Table {
	fewest, most := engine.Recipe{}.GivensRange()
	symmetric, _ := engine.Recipe{Symmetric: true}.GivensRange()
	levels := plainChoices(generator.Levels(variants.ClassicKind)...)
	var runnable []option[Command]
	for _, c := range commands {
		runnable = append(runnable, option[Command]{c, Command(c.Name)})
	}
	languages := plainChoices(LanguageAuto, "en", "de", "es", "fi", "fr", "it")
	for i, name := range []string{"English", "Deutsch", "Español", "Suomi", "Français", "Italiano"} {
		languages[i+1].Label = name
	}
	variantChoices := plainChoices(variants.Names()...)
	backdrops := plainChoices(BackdropAuto, BackdropPlain, BackdropVideo, BackdropScreen)
	aspects := plainChoices(aspectAuto, "5:4", "4:3", "16:10", "16:9", "21:9")
	t := Table{
		{"givens_count", "Givens count",
			fmt.Sprintf("How many numbers a new puzzle starts with. A symmetric one gets at least %d.", symmetric),
			number{fewest, most, func(s *Settings) *int { return &s.Recipe.Givens }}},
		{"symmetric", "Symmetric givens", "The givens' cells look the same after a half turn.",
			flag(func(s *Settings) *bool { return &s.Recipe.Symmetric })},
		{"mark_errors", "Mark errors", "Incorrect cells turn red.",
			flag(func(s *Settings) *bool { return &s.MarkErrors })},
		{"mark_ambiguous", "Mark ambiguous numbers", "A number turns magenta while its cell could take another.",
			flag(func(s *Settings) *bool { return &s.MarkAmbiguous })},
		{"show_possibles_pattern", "Possible numbers as pattern",
			"Empty cells show a coloured section for each possible number.",
			flag(func(s *Settings) *bool { return &s.ShowPattern })},
		{"show_possibles_digits", "Possible numbers as digits",
			"Empty cells show their possible numbers as small digits.",
			flag(func(s *Settings) *bool { return &s.ShowDigits })},
		{"clear_marks_on_reset", "Clear marks on reset", "Resetting the puzzle also unmarks all cells.",
			flag(func(s *Settings) *bool { return &s.ClearMarksOnReset })},
		{"key_red", "Key Red", "The command on the red key.",
			choice[Command]{runnable, func(s *Settings) *Command { return &s.KeyRed }}},
		{"key_green", "Key Green", "The command on the green key.",
			choice[Command]{runnable, func(s *Settings) *Command { return &s.KeyGreen }}},
		{"key_yellow", "Key Yellow", "The command on the yellow key.",
			choice[Command]{runnable, func(s *Settings) *Command { return &s.KeyYellow }}},
		{"large_font", "Large font", "The font of the cells' numbers.",
			fontName(func(s *Settings) *string { return &s.LargeFont.Name })},
		{"large_font_height", "Large font height", "The numbers' height, where a cell is 42.",
			number{10, 64, func(s *Settings) *int { return &s.LargeFont.Height }}},
		{"large_font_width", "Large font width", "The numbers' width, where a cell is 42.",
			number{10, 64, func(s *Settings) *int { return &s.LargeFont.Width }}},
		{"small_font", "Small font", "The font of the small digits.",
			fontName(func(s *Settings) *string { return &s.SmallFont.Name })},
		{"small_font_height", "Small font height", "The small digits' height, where a cell is 42.",
			number{10, 64, func(s *Settings) *int { return &s.SmallFont.Height }}},
		{"small_font_width", "Small font width", "The small digits' width, where a cell is 42.",
			number{10, 64, func(s *Settings) *int { return &s.SmallFont.Width }}},
		{"transparency", "Transparency (%)", "How much a video or screen backdrop shows.",
			number{0, 100, func(s *Settings) *int { return &s.Transparency }}},
		{"language", "Language", "Auto follows the system's language.",
			choice[Language]{languages, func(s *Settings) *Language { return &s.Language }}},
		{"theme", "Theme", "The new look is paper, or night. Single colours can be set in setup.toml.",
			choice[Theme]{plainChoices(themes[:]...), func(s *Settings) *Theme { return &s.Theme }}},
		{"level", "Level", "How hard a new puzzle is. It wins over a givens count that it cannot meet.",
			choice[engine.Level]{levels, func(s *Settings) *engine.Level { return &s.Level }}},
		{"variant", "Variant", "The rules of a new puzzle.",
			variant{choice[variants.Variant]{variantChoices, func(s *Settings) *variants.Variant { return &s.Kind.Variant }}}},
		{"size", "Size", "The size of a new puzzle.",
			size{choice[int]{plainChoices(engine.Sizes()...), func(s *Settings) *int { return &s.Kind.Size }}}},
		{"tidy_notes", "Tidy notes", "A number clears itself from its neighbours' notes.",
			flag(func(s *Settings) *bool { return &s.TidyNotes })},
		{"highlight_number", "Highlight the number", "The cursor's number stands out everywhere, in notes too.",
			flag(func(s *Settings) *bool { return &s.HighlightNumber })},
		{"show_counts", "Show how many are left", "The number pad counts each number.",
			flag(func(s *Settings) *bool { return &s.ShowCounts })},
		{"show_clock", "Show the clock", "Hidden, it still runs for the statistics.",
			flag(func(s *Settings) *bool { return &s.ShowClock })},
		{"wrap_cursor", "Wrap the cursor", "The cursor leaves at one edge and comes back at the other.",
			flag(func(s *Settings) *bool { return &s.WrapCursor })},
		{"backdrop", "Backdrop", "Behind the game: plain colour, a video plane, or the screen as it was.",
			choice[Backdrop]{backdrops, func(s *Settings) *Backdrop { return &s.Backdrop }}},
		{"premultiplied_alpha", "", "The video backdrop's hardware expects premultiplied alpha.",
			flag(func(s *Settings) *bool { return &s.Premultiplied })},
		{"margin", "Margin (%)", "Room at each edge, for a TV that crops the picture.",
			number{0, 15, func(s *Settings) *int { return &s.Margin }}},
		{"aspect", "Picture aspect", "The shape of the TV's picture. Set it if the cells are not square.",
			choice[Aspect]{aspects, func(s *Settings) *Aspect { return &s.Aspect }}},
		{"dim_after", "Dim after (minutes)", "An idle picture dims, against burn-in. 0 is never.",
			number{0, 120, func(s *Settings) *int { return &s.DimAfter }}},
		{"start_screen", "Start with", "Home is a page with all the ways to a game.",
			either("board", "home", func(s *Settings) *bool { return &s.StartAtHome })},
		{"back_key", "Back on the board", "Back quits, as in the plug-in, or leads to Home.",
			either("quit", "home", func(s *Settings) *bool { return &s.BackLeadsHome })},
		{"skip_givens", "Skip the givens", "The cursor leaps over givens, and wraps at the edges.",
			flag(func(s *Settings) *bool { return &s.SkipGivens })},
		{"pad_possible_only", "Only possible numbers",
			"The number pad offers only what the cell can take. That counts as an aid.",
			flag(func(s *Settings) *bool { return &s.PadPossibleOnly })},
		{"show_mistakes", "Show mistakes", "A wrong number shows at once. That counts as a hint.",
			flag(func(s *Settings) *bool { return &s.ShowMistakes })},
		{"show_combinations", "Cage combinations", "In a killer, the panel lists what can fill the cursor's cage.",
			flag(func(s *Settings) *bool { return &s.ShowCombinations })},
		{symbolsKey, "Symbols", "Letters, shapes or pictures replace the numbers, unless the rules count with them.",
			symbols{}},
		{"animations", "Animations", "A brief wave runs over what you complete, and pictures move.",
			flag(func(s *Settings) *bool { return &s.Animations })},
		{"text_size", "Text size", "Large print, and a magnified cell.",
			either("normal", "large", func(s *Settings) *bool { return &s.LargeText })},
		{"sound", "Sounds", "Quiet sounds for a number, a clash and a win. They need alsa-utils.",
			flag(func(s *Settings) *bool { return &s.Sound })},
		{"speech", "Speech", "The game reads its screens aloud. It needs espeak-ng and alsa-utils.",
			flag(func(s *Settings) *bool { return &s.Speech })},
		{"child", "Child", "Simple screens with stickers. Everything else is behind a sum.",
			flag(func(s *Settings) *bool { return &s.Child })},
		{"list_file", "", "The sudoku-list: VDR's, for example. A relative path starts at this folder.",
			path(func(s *Settings) *string { return &s.ListFile })},
		{"grab_remotes", "",
			"Keeps the remotes' keys from other programs. Turn it off to share a remote.",
			flag(func(s *Settings) *bool { return &s.GrabRemotes })},
		{"cec", "", "Uses HDMI-CEC for the TV's own remote, and to switch the TV to the game.",
			flag(func(s *Settings) *bool { return &s.CEC })},
		{"phone_address", "",
			`Where a phone finds the box. "auto:8080" fixes only the port.`,
			phoneAddress{}},
		{ownColoursKey, "Own colours", "Colours that you imported or set in setup.toml replace the theme's.",
			flag(func(s *Settings) *bool { return &s.ownColours })},
	}
	for paint := range paints {
		t = append(t, &Setting{Key: Paint(paint).key(), value: colour(paint)})
	}
	t = append(t, &Setting{Key: "remote_ignore", value: buttons(remote.None)})
	for _, key := range remote.Keys() {
		t = append(t, &Setting{Key: "remote_" + key.String(), value: buttons(key)})
	}
	return t
}

// Find returns the setting with a key, or nil.
func (t Table) Find(key string) *Setting {
	if i := slices.IndexFunc(t, func(s *Setting) bool { return s.Key == key }); i >= 0 {
		return t[i]
	}
	return nil
}

// Bind gives a button to a key, takes it from any other, and returns the
// settings that this changed.
func (t Table) Bind(in *Settings, button remote.Button, key remote.Key) (changed []*Setting) {
	for _, setting := range t {
		v, isButtons := setting.value.(buttons)
		list := in.buttons[remote.Key(v)]
		switch at := slices.Index(list, button); {
		case !isButtons || (at >= 0) == (remote.Key(v) == key):
			continue
		case at >= 0:
			v.set(in, slices.Delete(slices.Clone(list), at, at+1))
		default:
			v.set(in, append(slices.Clip(list), button))
		}
		changed = append(changed, setting)
	}
	return changed
}

// sharedKeys are about the box and its files, as are the remotes' buttons.
var sharedKeys = []string{
	"transparency", "backdrop", "premultiplied_alpha", "margin", "aspect", "dim_after", listKey,
	"grab_remotes", "cec", "phone_address",
}

// Shared reports whether the setting is the same for all players.
func (s *Setting) Shared() bool {
	return slices.Contains(sharedKeys, s.Key) || strings.HasPrefix(s.Key, "remote_")
}

// Personal returns the settings that each player has for themselves.
func (t Table) Personal() Table { return slices.DeleteFunc(slices.Clone(t), (*Setting).Shared) }

// Literal returns the setting's value as the file spells it.
func (s *Setting) Literal(in Settings) string { return s.value.literal(&in) }

// Text returns the setting's value as the menu shows it.
func (s *Setting) Text(in Settings) string {
	if v, ok := s.value.(menuValue); ok {
		return v.text(&in)
	}
	return s.value.literal(&in)
}

// Step moves the value to its neighbour, by -1 or 1. At an end it wraps or stops.
func (s *Setting) Step(in *Settings, by int, wrap bool) {
	if v, ok := s.value.(menuValue); ok {
		v.step(in, by, wrap)
	}
}

// Set takes a value as the file would spell it, without quotes. A wrong one
// changes nothing, and the error says what is allowed.
func (s *Setting) Set(in *Settings, text string) error { return s.value.parse(in, text) }

// Copy carries the setting's value from one Settings to another.
func (s *Setting) Copy(to *Settings, from Settings) { s.value.copy(to, &from) }

// Range returns the limits of a setting that is a number.
func (s *Setting) Range() (lowest, highest int, ok bool) {
	n, ok := s.value.(number)
	return n.lowest, n.highest, ok
}
