package setup

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// lineWidth lets an editor in a plain terminal show each line whole.
const lineWidth = 80

const (
	header = `# The settings of tvsudoku. A change takes effect as soon as you save this file.
# Delete a line to get its default back. The setup menu keeps your comments.
# Every player but the first has their own setup.toml, in the folder "players".
` + versionLine

	personalHeader = `# One player's settings of tvsudoku, in force while that player is chosen.
# Delete a line to get its default back. The setup menu keeps your comments.
# The picture, the list and the remotes are set for all, in ../../setup.toml.
` + versionLine

	versionLine = "version = " + version + " # of this file's format; leave it as it is"
)

// topics maps the first key of each topic to its heading.
var topics = map[string]string{
	"givens_count":  "The VDR plug-in's settings",
	"language":      "Language and theme",
	"level":         "Level, variant and size",
	"tidy_notes":    "Playing",
	"backdrop":      "Picture, for all players",
	"start_screen":  "Fewer presses",
	"show_mistakes": "Help, symbols, print and sound",
	listKey:         "List, remotes and phone, for all players",
	ownColoursKey:   "Colours",
	"remote_ignore": "Buttons, for all players",
}

// A family is the settings whose keys start alike. They take the same values, and share a comment.
type family struct {
	prefix, help string
	// A large family is shown by an example, and its comment ends with the names after the prefix.
	example string
}

var families = []family{
	{prefix: "show_possibles_", help: "Empty cells show their possible numbers as coloured sections, or small digits."},
	{prefix: "key_", help: "The commands on the colour keys."},
	{prefix: "large_font_", help: "The numbers' height and width, where a cell is 42."},
	{prefix: "small_font_", help: "The small digits' height and width, likewise."},
	{
		prefix:  "colour_",
		help:    `To change a colour, add a line like the example, without its #. The names:`,
		example: `#colour_given = "#ffe0a0"`,
	},
	{
		prefix: "remote_",
		help: `To give a key more buttons, add a line like the example, without its #. ` +
			`"tvsudoku doctor" names buttons. Those in remote_ignore do nothing. The keys:`,
		example: `#remote_blue = ["KEY_RECORD", "KEY_EPG"]`,
	},
}

// units has the unit for a setting's comment. The setup menu shows it in the label.
var units = map[string]string{"transparency": " percent", "margin": " percent", "dim_after": " minutes"}

// firstParagraph returns the paragraph for the first of the settings, or for its whole family.
func firstParagraph(settings Table) paragraph {
	first := settings[0]
	p := paragraph{heading: heading(first), settings: settings[:1]}
	i := slices.IndexFunc(families, func(f family) bool { return strings.HasPrefix(first.Key, f.prefix) })
	if i < 0 {
		p.comment = comment(first.Help, valuesOf(first))
		return p
	}
	family := families[i]
	var names []string
	for _, setting := range settings {
		if name, ok := strings.CutPrefix(setting.Key, family.prefix); ok {
			names = append(names, name)
		}
	}
	p.settings = settings[:len(names)]
	p.example = family.example
	if family.example == "" {
		p.comment = comment(family.help, valuesOf(first))
	} else {
		p.comment = comment(family.help+" "+strings.Join(names, ", ")+".", "")
	}
	return p
}

func heading(first *Setting) string {
	title, ok := topics[first.Key]
	if !ok {
		return ""
	}
	start := "# ==== " + title + " "
	return start + strings.Repeat("=", lineWidth-len(start))
}

// valuesOf describes the allowed values, or returns "" where the default makes them obvious.
func valuesOf(s *Setting) string {
	switch v := s.value.(type) {
	case flag, path:
		return ""
	case variant:
		return "Values: " + strings.Join(v.names(), ", ") + `, or two, like "thermo+diagonal".`
	case choice[Command]:
		return "Values: " + strings.Join(v.names(), ", ") + "."
	}
	return "Values: " + s.value.allowed().Error() + units[s.Key] + "."
}

// comment wraps the help and the values. The values start a new line, unless that makes the comment longer.
func comment(help, values string) []string {
	joined := wrap(help + " " + values)
	apart := slices.Concat(wrap(help), wrap(values))
	if len(joined) < len(apart) {
		return joined
	}
	return apart
}

func wrap(text string) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if lines == nil || utf8.RuneCountInString(lines[len(lines)-1]+" "+word) > lineWidth {
			lines = append(lines, "#")
		}
		lines[len(lines)-1] += " " + word
	}
	return lines
}
