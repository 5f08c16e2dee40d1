package setup

import (
	"slices"
	"strings"

	"tvsudoku/setup/internal/tomledit"
)

// A layout is how a new file is arranged. It also says where a key goes that a file lacks.
type layout struct {
	header     string
	settings   Table
	paragraphs []paragraph
}

// A paragraph is one comment, and the settings below it.
type paragraph struct {
	heading  string // of the topic that it starts, if any
	comment  []string
	settings Table
	example  string // unless empty, a new file has this line in place of the settings
}

func (f File) layout() layout {
	l := layout{header: header, settings: f.table}
	if f.personal {
		l = layout{header: personalHeader, settings: f.table.Personal()}
	}
	for rest := l.settings; len(rest) > 0; {
		p := firstParagraph(rest)
		l.paragraphs = append(l.paragraphs, p)
		rest = rest[len(p.settings):]
	}
	return l
}

// defaults returns the file of a first run.
func (l layout) defaults() []byte {
	lines := []string{l.header}
	for _, p := range l.paragraphs {
		if p.heading != "" {
			lines = append(lines, "", p.heading)
		}
		lines = append(lines, "")
		lines = append(lines, p.comment...)
		if p.example != "" {
			lines = append(lines, p.example)
			continue
		}
		for _, setting := range p.settings {
			lines = append(lines, setting.assignment(Defaults()))
		}
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

func (s *Setting) assignment(in Settings) string { return s.Key + " = " + s.Literal(in) }

// store writes a setting's value into a document, unless that has the value already.
func (l layout) store(doc *tomledit.Document, setting *Setting, values Settings) {
	entry, found := doc.Find(setting.Key)
	switch {
	case found && !setting.agrees(entry, values):
		doc.SetValue(entry, setting.Literal(values))
	case !found && setting.Literal(values) != setting.Literal(Defaults()):
		l.add(doc, setting.Key, setting.assignment(values))
	}
}

// agrees reports whether an entry has the wanted value, however it is spelled.
func (s *Setting) agrees(entry tomledit.Entry, wanted Settings) bool {
	var written Settings
	err := s.Set(&written, string(entry.Value))
	return err == nil && s.Literal(written) == s.Literal(wanted)
}

// add puts a key that a file lacks where a new file has it.
func (l layout) add(doc *tomledit.Document, key, assignment string) {
	i := slices.IndexFunc(l.paragraphs, func(p paragraph) bool { return p.settings.Find(key) != nil })
	p := l.paragraphs[i]
	example, end := p.exampleLine(doc), p.lastLine(doc)
	switch {
	case example > 0 && strings.HasPrefix(p.example, "#"+key+" "): // else uncommenting it would set the key twice
		doc.SetLine(example, assignment)
	case end > 0:
		doc.InsertBelow(end, assignment)
	default:
		lines := slices.Concat(p.comment, []string{assignment})
		above := l.lineAbove(doc, i)
		if above > 0 && !doc.IsEmpty(above) {
			lines = slices.Insert(lines, 0, "")
		}
		doc.InsertBelow(above, lines...)
	}
}

// lineAbove returns the line below which a missing paragraph goes. A file in its user's own order gets it at the end.
func (l layout) lineAbove(doc *tomledit.Document, missing int) int {
	line := 0
	for i := missing; i >= 0 && line == 0; i-- {
		line = l.paragraphs[i].lastLine(doc)
		if heading := l.paragraphs[i].heading; line == 0 && heading != "" {
			line = doc.FindComment(heading)
		}
	}
	if line == 0 || !doc.IsEmpty(line+1) {
		return doc.End()
	}
	return line
}

// lastLine returns the paragraph's last line in a document, or 0.
func (p paragraph) lastLine(doc *tomledit.Document) int {
	last := max(doc.FindComment(p.comment...), p.exampleLine(doc))
	for _, entry := range doc.Entries {
		if p.settings.Find(entry.Key) != nil {
			last = max(last, entry.LastLine())
		}
	}
	return last
}

func (p paragraph) exampleLine(doc *tomledit.Document) int {
	if p.example == "" {
		return 0
	}
	return doc.FindComment(p.example)
}
