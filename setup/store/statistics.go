package store

import (
	"fmt"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/internal/config"
	"tvsudoku/internal/jsonfile"
)

const statisticsVersion = 1

// Statistics has a tally for each kind and level that was played.
type Statistics map[engine.Kind]map[logic.Level]Tally

// A Tally sums up solved games.
type Tally struct {
	Solved  int
	Total   time.Duration
	Unaided int           // those solved without a hint
	Best    time.Duration // among those
}

// statisticsFile is statistics.json.
type statisticsFile struct {
	jsonfile.Head
	Games map[string]tallyField `json:"games"` // by a key like "killer 9 easy"
}

type tallyField struct {
	Solved  int    `json:"solved"`
	Seconds uint32 `json:"seconds"`
	Unaided int    `json:"unaided"`
	Best    uint32 `json:"best_seconds"`
}

func (f Folder) statistics() jsonfile.File[statisticsFile] {
	return jsonfile.File[statisticsFile]{Path: f.file(config.Statistics).Path, Version: statisticsVersion}
}

// Statistics returns what Count has gathered.
func (f Folder) Statistics() (Statistics, error) {
	file, err := f.statistics().Read()
	if err != nil {
		return nil, err
	}
	all := Statistics{}
	for key, t := range file.Games {
		var kind engine.Kind
		var name string
		_, keyErr := fmt.Sscan(key, &kind.Variant, &kind.Size, &name)
		if level, err := logic.ParseLevel(name); err == nil && keyErr == nil {
			if all[kind] == nil {
				all[kind] = map[logic.Level]Tally{}
			}
			all[kind][level] = Tally{
				Solved:  t.Solved,
				Total:   time.Duration(t.Seconds) * time.Second,
				Unaided: t.Unaided,
				Best:    time.Duration(t.Best) * time.Second,
			}
		}
	}
	return all, nil
}

// Count adds a solved game to the statistics.
func (f Folder) Count(s Session, level logic.Level) error {
	return f.statistics().Edit(func(file *statisticsFile) error {
		kind := s.Game.Puzzle().Shape().Kind()
		key := fmt.Sprintf("%s %d %s", kind.Variant, kind.Size, level)
		t, seconds := file.Games[key], uint32(s.Elapsed/time.Second)
		t.Solved++
		t.Seconds += seconds
		if s.Hints == 0 {
			t.Unaided++
			if t.Unaided == 1 || seconds < t.Best {
				t.Best = seconds
			}
		}
		if file.Games == nil {
			file.Games = map[string]tallyField{}
		}
		file.Games[key] = t
		return nil
	})
}
