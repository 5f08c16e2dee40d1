package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"time"

	"tvsudoku/engine/logic"
	"tvsudoku/engine/phrase"
)

const statisticsVersion = 1

// Statistics has a tally for each level that was played.
type Statistics map[logic.Level]Tally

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
	Levels  map[string]tallyField `json:"levels"`
}

type tallyField struct {
	Solved  int    `json:"solved"`
	Seconds uint32 `json:"seconds"`
	Unaided int    `json:"unaided"`
	Best    uint32 `json:"best_seconds"`
}

func (f Folder) decodeStatistics(data []byte) (statisticsFile, Statistics, error) {
	file, all := statisticsFile{Version: statisticsVersion}, Statistics{}
	var err error
	if data != nil {
		if err = json.Unmarshal(data, &file); err == nil && file.Version != statisticsVersion {
			err = phrase.New("it has version %d, and this program knows %d", file.Version, statisticsVersion)
		}
	}
	if err != nil {
		return file, nil, phrase.New("%s is %w, and left as it is: %w", f.statistics().Path, ErrDamaged, err)
	}
	for name, t := range file.Levels {
		if level, err := logic.ParseLevel(name); err == nil {
			all[level] = Tally{t.Solved, time.Duration(t.Seconds) * time.Second, t.Unaided, time.Duration(t.Best) * time.Second}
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
		t, seconds := file.Levels[level.String()], uint32(s.Elapsed/time.Second)
		t.Solved, t.Seconds = t.Solved+1, t.Seconds+seconds
		if s.Hints == 0 {
			if t.Unaided++; t.Unaided == 1 || seconds < t.Best {
				t.Best = seconds
			}
		}
		if file.Levels == nil {
			file.Levels = map[string]tallyField{}
		}
		file.Levels[level.String()] = t
		data, err := json.Marshal(file)
		return append(data, '\n'), err
	})
}
