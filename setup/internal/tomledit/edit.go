package tomledit

import "strings"

// FindComment returns the last line of the top-level comment with exactly these lines, or 0.
func (d *Document) FindComment(lines ...string) int {
	for above := range d.firstTable {
		matched := 0
		for matched < len(lines) && d.comments[above+matched+1] == lines[matched] {
			matched++
		}
		if matched == len(lines) {
			return above + matched
		}
	}
	return 0
}

// IsEmpty reports whether a line above the first table is blank.
func (d *Document) IsEmpty(line int) bool {
	text, ok := d.comments[line]
	return ok && text == ""
}

// End returns the last line of the top level, or 0 if it has none.
func (d *Document) End() int {
	end := d.firstTable
	for end < d.file.Len() && strings.HasPrefix(d.comments[end], "#") {
		end-- // these comments belong to the table
	}
	return end
}

// SetValue gives an entry another value, spelled as TOML.
func (d *Document) SetValue(e Entry, literal string) {
	text := d.file.Line(e.from.line)[:e.from.column] + literal + d.file.Line(e.to.line)[e.to.column:]
	d.file.Replace(e.from.line, e.to.line+1, text)
	d.index()
}

// SetLine replaces a whole line.
func (d *Document) SetLine(line int, text string) {
	d.file.Replace(line-1, line, text)
	d.index()
}

// InsertBelow adds lines below a line, or for 0 at the top.
func (d *Document) InsertBelow(line int, texts ...string) {
	d.file.Replace(line, line, texts...)
	d.index()
}

// Bytes returns the file's content.
func (d *Document) Bytes() []byte { return d.file.Bytes() }
