package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/daily"
	"tvsudoku/setup"
	"tvsudoku/setup/disk"
)

// gamesInFolder keeps the folders short that adding a game and showing a page must list.
const gamesInFolder = 200

// A History holds a player's solved games. Each is a numbered file, which is written once.
type History Folder

// A Solved is a game of the History, or else why it cannot be opened.
type Solved struct {
	Session
	Date  daily.Date   // not Known if the box's clock was not set
	Level engine.Level // Any for a puzzle that has none
	Err   error
}

// solvedFile is a game.json with two more keys, and has its version.
type solvedFile struct {
	gameFile
	Date  daily.Date `json:"solved_on,omitempty"`
	Level string     `json:"level,omitempty"`
}

// History returns the player's solved games. It touches no file.
func (f Folder) History() History { return History(f.path(setup.HistoryFolder)) }

func (h History) folder(number int) string {
	return filepath.Join(string(h), strconv.Itoa(number-number%gamesInFolder))
}

func (h History) file(number int) jsonFile[solvedFile] {
	return jsonIn[solvedFile](Folder(h.folder(number)), fmt.Sprint(number, ".json"), gameVersion)
}

// last returns the number of the newest game, counted from 1, or 0 for none.
func (h History) last() (int, error) {
	first, err := highestIn(string(h), "")
	if err != nil {
		return 0, err
	}
	last, err := highestIn(h.folder(first), ".json")
	return max(last, first-1), err // a power cut can leave a folder empty
}

// highestIn returns the highest number that, with a suffix, names something in a folder.
func highestIn(folder, suffix string) (highest int, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, disk.File{Path: folder}.Unreadable(err)
	}
	for _, e := range entries {
		digits, suffixed := strings.CutSuffix(e.Name(), suffix)
		if n, err := strconv.ParseUint(digits, 10, 24); err == nil && suffixed {
			highest = max(highest, int(n))
		}
	}
	return highest, nil
}

func (h History) add(s Session, level engine.Level, today daily.Date) error {
	s.Drafts, s.Origin, s.Checkpoint = Drafts{}, nil, nil
	game := solvedFile{gameFile: encodeSession(s)}
	if today.Known() {
		game.Date = today
	}
	if level != engine.Any {
		game.Level = level.String()
	}
	number, err := h.last()
	for taken := true; taken && err == nil; { // by another instance, in which this player has a seat
		number++
		file := h.file(number)
		err = file.replace(func(old []byte) ([]byte, error) {
			taken = old != nil
			if taken {
				return old, nil
			}
			return file.encode(game)
		})
	}
	return err
}

// endsWith reports whether the newest game is of a puzzle.
func (h History) endsWith(p engine.Puzzle) bool {
	newest, _, _ := h.Part(0, 1)
	return len(newest) > 0 && newest[0].Err == nil && IDOf(newest[0].Game.Puzzle()) == IDOf(p)
}

// Part returns some games with the newest first, and how many there are in all. It reads no others.
func (h History) Part(from, count int) (part []Solved, total int, err error) {
	total, err = h.last()
	for number := total - from; number > max(0, total-from-count); number-- {
		part = append(part, h.get(number))
	}
	return part, total, err
}

func (h History) get(number int) Solved {
	file := h.file(number)
	game, err := file.read()
	if err != nil {
		return Solved{Err: err}
	}
	if game.Version == 0 {
		return Solved{Err: file.Unreadable(fs.ErrNotExist)}
	}
	s, err := decodeSession(game.gameFile)
	if err != nil {
		return Solved{Err: file.damaged(err)}
	}
	level, _ := engine.ParseLevel(game.Level) // none is Any
	return Solved{Session: *s, Date: game.Date, Level: level}
}
