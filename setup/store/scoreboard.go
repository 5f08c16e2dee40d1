package store

import (
	"cmp"
	"context"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/worklimit"
)

// A Score is how far a player has come with a day's puzzle.
type Score struct {
	Player Player
	Solved bool
	Result     // if solved
	ToGo   int // the empty cells, if not
}

// A Scoreboard has the household's scores of one day.
type Scoreboard struct {
	Levels map[engine.Level][]Score // the best first
	// Unread is a player of whom a file could not be read, and Err the reason.
	Unread Player
	Err    error
}

// Scoreboard reads every player's folder, and neither locks nor writes any. It takes the present player's unfinished
// games of the day, since those on the disk may be behind.
func (h Household) Scoreboard(ctx context.Context, day daily.Date, present PlayerID, own []Session) Scoreboard {
	board, levels := Scoreboard{Levels: map[engine.Level][]Score{}}, levelCache{}
	roster, _ := h.Roster() // the start has told of any damage
	for _, player := range roster.All {
		if ctx.Err() != nil {
			break
		}
		folder, begun := h.Folder(player.ID), own
		days, err := folder.Days()
		if player.ID != present {
			saved, gameErr := folder.Load()
			begun, err = NewGames(folder).OfDay(day, saved), cmp.Or(err, gameErr)
		}
		if err != nil {
			board.Unread, board.Err = player, err
		}
		for _, level := range daily.Levels() {
			i := slices.IndexFunc(begun, func(s Session) bool { return levels.of(ctx, s.Game.Puzzle()) == level })
			score := Score{Player: player, Solved: days.Solved(day, level), Result: days.Results[day][level.String()]}
			if !score.Solved && i >= 0 {
				numbers := begun[i].Game.Numbers()
				score.ToGo = len(numbers) - numbers.Filled()
			}
			if score.Solved || i >= 0 {
				board.Levels[level] = append(board.Levels[level], score)
			}
		}
	}
	for _, scores := range board.Levels {
		slices.SortStableFunc(scores, compareScores)
	}
	return board
}

// compareScores puts timed games first, by their help and then their time; then the other solved ones; then the begun.
func compareScores(a, b Score) int {
	first := func(ofA, ofB bool) int {
		switch {
		case ofA == ofB:
			return 0
		case ofA:
			return -1
		}
		return 1
	}
	return cmp.Or(
		first(a.Solved, b.Solved), first(a.Seconds > 0, b.Seconds > 0),
		cmp.Compare(a.Hints, b.Hints), first(!a.Aided, !b.Aided),
		cmp.Compare(a.Seconds, b.Seconds), cmp.Compare(a.ToGo, b.ToGo),
	)
}

// A levelCache grades each puzzle once, however many have begun it.
type levelCache map[PuzzleID]engine.Level

func (c levelCache) of(ctx context.Context, p engine.Puzzle) engine.Level {
	id := IDOf(p)
	if _, known := c[id]; !known {
		c[id], _ = logic.LevelOf(worklimit.With(ctx, worklimit.Thorough), p) // Any is on no scoreboard
	}
	return c[id]
}
