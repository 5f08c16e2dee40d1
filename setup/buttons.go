package setup

import (
	"maps"
	"strings"

	"tvsudoku/internal/phrase"
	"tvsudoku/remote"
	"tvsudoku/setup/internal/tomledit"
)

// buttons is the setting that lists the buttons bound to one key.
type buttons remote.Key

func (v buttons) allowed() error { return phrase.New(`kernel key names, like ["KEY_PLAY"]`) }

func (v buttons) literal(s *Settings) string {
	var names []string
	for _, button := range s.buttons[remote.Key(v)] {
		names = append(names, tomledit.Quote(string(button)))
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (v buttons) copy(to, from *Settings) { v.set(to, from.buttons[remote.Key(v)]) }

func (v buttons) parse(s *Settings, text string) error {
	var list []remote.Button
	bound := s.Bindings()
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(`, "'“”`, r) }) {
		button, err := remote.ParseButton(name)
		if err != nil {
			return phrase.New("the kernel has no key %q; %w", name, notAllowed(v))
		}
		if key, taken := bound[button]; taken && key != remote.Key(v) {
			return phrase.New("%s is bound to %s already; use a button only once", button, key)
		}
		list = append(list, button)
	}
	v.set(s, list)
	return nil
}

func (v buttons) set(s *Settings, list []remote.Button) {
	all := map[remote.Key][]remote.Button{}
	maps.Copy(all, s.buttons)
	all[remote.Key(v)] = list
	s.buttons = all
}
