package magic

import (
	"slices"
	"strings"
)

// A Name says what a line is about, as Sudoku1 spells it behind the semicolon.
type Name string

// These lines have no name in the file.
const (
	Animation  Name = "*.ani"
	Background Name = "*.jpg"
	MixOrder   Name = "MixOrder"
)

const (
	beforeFiles = `PrefLongCase PrefHautCase PrefInterCaseX PrefInterCaseY PrefInterBlockX PrefInterBlockY
		PrefHautPoss PrefBordCell PrefBordBlk PrefAbsolute PrefIsAuto PrefIsDisplayPossLine PrefComment
		PrefBarArea PrefBarAreaIdem PrefMatAll PrefMatFond PrefMatAuto PrefCommentdY PrefBardX
		PrefDeltaFontComment PrefDeltaFontCell PrefDeltaFontLineCol PrefDeltaFontProb PrefDeltaFontMat
		PrefBlockLimit PrefBlockColors PrefBlockBars PrefCellSquare PrefProbType Pref3Transparency
		Pref3DelayImage PrefBgImRand PrefGridSize PrefGridDisp PrefGridDiff PrefGridVar PrefAnimGif
		PrefResetIfFalse PrefAnimAction PrefDrag PrefAnimParasit PrefPuzzleRotation PrefPieceUniq PrefAutoNoBoat`
	colours = `ColorInit ColorInput ColorPoss ColorFind ColorSearch ColorBad ColorCaseBG ColorSingleBG
		ColorBadBG ColorCommentBG ColorEcranBG ColorSeparationBG ColorHighlightBG ColorBorder`
)

// Order returns the name of each line of a whole file.
func Order() []Name {
	mix := slices.Repeat([]Name{MixOrder}, 16)
	return slices.Concat(names(beforeFiles), []Name{Animation, Background, "PrefKeepRatio"}, mix, names(colours))
}

func names(words string) (all []Name) {
	for word := range strings.FieldsSeq(words) {
		all = append(all, Name(word))
	}
	return all
}

// IsColour reports whether the line's value is one.
func (n Name) IsColour() bool { return strings.HasPrefix(string(n), "Color") }

func (n Name) isFile() bool { return n == Animation || n == Background }
