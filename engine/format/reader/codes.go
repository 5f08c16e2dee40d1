package reader

import (
	"regexp"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/format/code"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/format/title"
	"tvsudoku/engine/worklimit"
)

var (
	solutionWord = regexp.MustCompile(`\b[1-9]{81}\b`)
	// quoteMarks are those of a mail. Without a space after them, they may be a killer's arrows.
	quoteMarks = regexp.MustCompile(`^[>\s]*\s`)
)

// lookAtCode finds a line with a code, or with a jigsaw's two words.
func lookAtCode(s *session, l *line) claim {
	text := l.trimmed()
	hasNoRoom := len(text) < engine.Classic().Area()+code.Shortest && hasBarePuzzle(l.raw)
	if hasNoRoom || !hasWordOf(code.Shortest, text) || title.IsComment(text) {
		return claim{}
	}
	text = withoutLinks(withoutQuoteMarks(notation.Plain(text)))
	found, used := code.Find(text)
	if used == nil {
		return claim{}
	}
	for _, word := range used {
		text = strings.Replace(text, word, "", 1)
	}
	found.Description = title.Tidy(notation.Unquoted(solutionWord.ReplaceAllString(text, "")))
	return claimPuzzle(s, 1, withSolutionForFog(s, found))
}

// withoutLinks removes a line's links, which lookAtAddresses reads.
func withoutLinks(text string) string {
	if !strings.Contains(text, "://") {
		return text
	}
	isLink := func(word string) bool { return strings.Contains(word, "://") }
	return strings.Join(slices.DeleteFunc(strings.Fields(text), isLink), " ")
}

// withoutQuoteMarks removes a mail's > marks, but not the arrows that a killer's code may start with.
func withoutQuoteMarks(text string) string {
	if strings.Contains(text, "^") {
		return quoteMarks.ReplaceAllString(text, "")
	}
	return strings.TrimLeft(text, "> \t")
}

// withSolutionForFog adds the solution that a code lacks, since only right numbers clear fog.
func withSolutionForFog(s *session, found format.Result) format.Result {
	if found.Err != nil || found.Game.Puzzle().Shape().Annotations().Fog == nil {
		return found
	}
	solution, err := found.Game.Puzzle().Solve(worklimit.With(s.ctx, worklimit.Brief))
	if err == nil {
		found.Game, _ = found.Game.WithSolution(solution) // it is its own
	}
	found.Err = err
	return found
}
