package daily

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/logic"
)

// Levels returns those that a day has a puzzle for.
func Levels() []logic.Level {
	return []logic.Level{logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Extreme}
}

// Level returns the one to take for a wish, which may be Any.
func Level(wanted logic.Level) logic.Level { return cmp.Or(wanted, logic.Medium) }

// Record returns a day's puzzle, which depends on nothing else.
func Record(ctx context.Context, day Date, level logic.Level) (format.Record, error) {
	level = Level(level)
	hash := sha256.Sum256(fmt.Appendf(nil, "tvsudoku daily %s %s", day, level))
	order := logic.Order{Kind: engine.Classic().Kind(), Symmetric: true, Level: level}
	puzzle, err := logic.Generate(ctx, order, engine.Seed(binary.BigEndian.Uint64(hash[:])))
	return format.Record{Game: engine.NewGame(puzzle), Description: day.String()}, err
}
