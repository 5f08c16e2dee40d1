package reader

// newTable returns the readers in the order in which they look at a line. The first that claims it takes it.
func newTable(s *session) []reader {
	return append([]reader{
		s.bare.look,

		// These look at the following lines too.
		new(wrappedReader).look,
		onlyIf(mayStartDocument, lookAtJSON, lookAtMarkup),
		lookAtSoloSave,
		newCageMapReader().look,
		lookAtMasks,
		onlyIf(mayStartGrid,
			lookAtPencilRows,
			gridReader(),
		),
		s.samurai.look,
	}, lineReaders(s)...)
}

// lineReaders returns the end of the table. These readers also get the lines that have proved to be no samurai.
func lineReaders(s *session) []reader {
	return []reader{
		s.bare.look, // for the line that has shown a collection to be no samurai

		// From here on, a line is whole and is text.
		lookAtUnreadable,

		// These read the line as it stands.
		lookAtVariantLine,
		lookAtListLine,
		s.sudoku1.look,
		lookAtMiniHeader,
		lookAtCode,
		lookAtMove,

		// These read it without what mail, forums and programs put around it.
		lookAtBlankOrComment,
		lookAtQuotedVariantLine,
		lookAtSettersLink,
		lookAtSoloID,
		lookAtAddresses,
		lookAtProse,
		lookAtHoDoKu,
		lookAtSamuraiLine,
		lookAtOneLine,
		lookAtRow,
		lookAtAnyLine,
	}
}
