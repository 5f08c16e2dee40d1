package daily

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"runtime"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/generator"
	"tvsudoku/engine/variants"
)

// Levels returns the levels for which a day has a puzzle.
func Levels() []engine.Level {
	return []engine.Level{engine.Easy, engine.Medium, engine.Hard, engine.Expert, engine.Extreme}
}

// Level returns the wanted level, or Medium for Any.
func Level(wanted engine.Level) engine.Level { return cmp.Or(wanted, engine.Medium) }

// Record returns a day's puzzle, which depends on nothing else.
func Record(ctx context.Context, day Date, level engine.Level) (format.Record, error) {
	level = Level(level)
	hash := sha256.Sum256(fmt.Appendf(nil, "tvsudoku daily %s %s", day, level))
	order := generator.Order{Kind: variants.ClassicKind, Symmetric: true, Level: level, Cores: runtime.GOMAXPROCS(0)}
	puzzle, err := generator.Generate(ctx, order, engine.Seed(binary.BigEndian.Uint64(hash[:])))
	return format.Record{Game: engine.NewGame(puzzle), Description: day.String()}, err
}
