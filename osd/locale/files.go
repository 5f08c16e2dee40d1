package locale

// The file browser, import and export.
const (
	ImportLong Message = "Import a file"
	Import     Message = "Import"
	Export     Message = "Export"
	Reading    Message = "Reading…"
)

// Typing a puzzle in.
const (
	EnterPuzzle Message = "Puzzle entry"
	Play        Message = "Play"
)

// Finding things in the list.
const (
	Level Message = "Level"
	yes   Message = "yes"
	no    Message = "no"
)

// YesOrNo returns a flag as a menu shows it.
func YesOrNo(flag bool) string {
	if flag {
		return yes.Say()
	}
	return no.Say()
}
