package reader

// withoutLastCommas drops the comma after the last member of a list or an object, which editing
// by hand leaves there. It holds each comma back until it sees what follows.
type withoutLastCommas struct {
	*feed
	inString, escaped, holdsComma bool
	depth                         int
}

// Read ends with the line or with the document, so that nothing beyond them is taken.
func (f *withoutLastCommas) Read(room []byte) (n int, err error) {
	for n+1 < len(room) && (n == 0 || f.rest != "" && f.depth > 0) {
		char, err := f.ReadByte()
		if err != nil {
			return n, err
		}
		switch {
		case f.inString:
			f.inString = char != '"' || f.escaped
			f.escaped = char == '\\' && !f.escaped
		case char == ' ' || char == '\n' || char == '\t':
		case char == ',' && !f.holdsComma:
			f.holdsComma = true
			continue
		case char == ']' || char == '}':
			f.holdsComma = false
			f.depth--
		default:
			if f.holdsComma {
				room[n] = ','
				n++
			}
			f.holdsComma, f.inString = false, char == '"'
			if char == '[' || char == '{' {
				f.depth++
			}
		}
		room[n] = char
		n++
	}
	return n, nil
}
