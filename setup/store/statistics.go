package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/engine/phrase"
	"tvsudoku/internal/text"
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
	Version int                   `json:"version"`
	Games   map[string]tallyField `json:"games"` // by a key like "killer 9 easy"
}

type tallyField struct {
	Solved  int    `json:"solved"`
	Seconds uint32 `json:"seconds"`
	Unaided int    `json:"unaided"`
	Best    uint32 `json:"best_seconds"`
}

func (f Folder) decodeStatistics(data []byte) (statisticsFile, Statistics, error) {
	file, all := statisticsFile{Version: statisticsVersion}, Statistics{}
	data = []byte(text.Decode(string(data)))
	// An empty file, or the zeros that a power cut can leave, has nothing to lose.
	if len(bytes.Trim(data, "\x00 \t\r\n")) == 0 {
		return file, all, nil
	}
	if err := refuseNewer(f.statistics(), data, statisticsVersion); err != nil {
		return file, nil, err
	}
	err := json.Unmarshal(data, &file)
	if err == nil && file.Version != statisticsVersion {
		err = phrase.New("it has version %d, and this program knows %d", file.Version, statisticsVersion)
	}
	if err != nil {
		return file, nil, phrase.New("%s is %w: %w", f.statistics().Path, ErrDamaged, err)
	}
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
	return file, all, nil
}

// Statistics returns what Count has gathered.
func (f Folder) Statistics() (Statistics, error) {
	data, err := f.statistics().Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	_, all, err := f.decodeStatistics(data)
	return all, err
}

// Count adds a solved game to the statistics.
func (f Folder) Count(s Session, level logic.Level) error {
	return f.statistics().Edit(func(old []byte) ([]byte, error) {
		file, _, err := f.decodeStatistics(old)
		if err != nil {
			return nil, err
		}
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
		data, err := json.Marshal(file)
		return append(data, '\n'), err
	})
}
