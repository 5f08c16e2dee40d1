package reader

// newTable returns the readers in the order in which they look at a line.
// The first that is sure takes it. If none is, the first that may take it does.
func newTable(s *session, fileName string) []reader {
	header := &csvHeader{}
	bare := newBareReader(s)
	sudoku1 := &sudoku1Reader{}
	samurai := &samuraiReader{named: namesSamurai(fileName), bare: bare, sudoku1: sudoku1}
	return []reader{
		bare,

		// These look at the following lines too.
		onlyIf(mayStartDocument, lookFunc(lookAtJSON), lookFunc(lookAtMarkup)),
		lookFunc(lookAtSoloSave),
		onlyIf(mayStartGrid,
			lookFunc(lookAtPencilRows),
			onlyIf(hasShortWords, wideRowReader{header}, lookFunc(lookAtSheet), &squareReader{}),
		),
		samurai,
		bare, // for the line that has shown a collection to be no samurai

		// From here on, a line is whole and is text.
		unreadableReader{sudoku1},

		// These read the line as it stands.
		lookFunc(lookAtVariantLine),
		listLineReader{header},
		sudoku1,
		lookFunc(lookAtMiniHeader),
		lookFunc(lookAtCode),
		lookFunc(lookAtMove),

		// These read it without what mail, forums and programs put around it.
		lookFunc(lookAtBlankOrComment),
		lookFunc(lookAtQuotedVariantLine),
		lookFunc(lookAtFPuzzlesLink),
		lookFunc(lookAtSoloID),
		&addressReader{},
		proseReader{header},
		lookFunc(lookAtHoDoKu),
		lookFunc(lookAtSamuraiLine),
		oneLineReader{header},
		newRowReader(s, sudoku1),
	}
}
