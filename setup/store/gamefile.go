package store

import (
	"cmp"
	"fmt"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/setup"
)

// In version 1, rules had Sudoku1's spelling. Each line says which it has, so reading is the same.
// Version 3 adds lines and crosses, authors, people, other_cursors, aided, head_start, from_list, corrections and race.
const gameVersion = 3

// gameFile is game.json. The puzzle, the origin, the checkpoint and the drafts are lines of a sudoku-list.
// The start and the steps are moves with spaces between them; see encodeMove.
type gameFile struct {
	versioned
	Puzzle       string            `json:"puzzle"`
	Description  string            `json:"description,omitempty"`
	Start        string            `json:"start,omitempty"`
	Steps        []string          `json:"steps,omitempty"`
	Undone       int               `json:"undone"`
	Cursor       engine.Cell       `json:"cursor"`
	OtherCursors []engine.Cell     `json:"other_cursors,omitempty"`
	People       []Person          `json:"people,omitempty"`
	Seconds      uint32            `json:"seconds"`
	Hints        int               `json:"hints,omitempty"`
	Aided        bool              `json:"aided,omitempty"`
	HeadStart    bool              `json:"head_start,omitempty"`
	Finished     bool              `json:"finished,omitempty"`
	Checkpoint   string            `json:"checkpoint,omitempty"`
	Origin       string            `json:"origin,omitempty"`
	OriginLine   int               `json:"origin_line,omitempty"`
	FromList     bool              `json:"from_list,omitempty"`
	TypedIn      bool              `json:"typed_in,omitempty"`
	Typed        string            `json:"typed,omitempty"`
	Corrections  []correctionField `json:"corrections,omitempty"`
	Day          string            `json:"day,omitempty"`
	Resets       []resetField      `json:"resets,omitempty"`
	Stalls       []stallField      `json:"stalls,omitempty"`
	Race         *raceField        `json:"race,omitempty"`
}

type resetField struct {
	Step         int    `json:"step"`
	Seconds      uint32 `json:"seconds"`
	Finished     bool   `json:"finished,omitempty"`
	Checkpointed bool   `json:"checkpointed,omitempty"`
}

func (f Folder) game() jsonFile[gameFile] { return jsonIn[gameFile](f, setup.GameFile, gameVersion) }

// Load returns the game in progress, or nil if there is none.
func (f Folder) Load() (*Session, error) {
	file, err := f.game().read()
	if err != nil || file.Version == 0 {
		return nil, err
	}
	s, err := decodeSession(file)
	if err != nil {
		return nil, f.game().damaged(err)
	}
	return s, nil
}

// Save replaces the game in progress, unless its people would make Load refuse the file.
func (f Folder) Save(s Session) error {
	if err := cmp.Or(checkPeople(s.People, nil), s.Race.checkRacers()); err != nil {
		return err
	}
	return f.game().write(encodeSession(s))
}

func encodeSession(s Session) gameFile {
	history := s.Game.History()
	f := gameFile{
		Puzzle:       format.Record{Game: engine.NewGame(s.Game.Puzzle())}.ListLine(),
		Description:  s.Description,
		Start:        encodeStep(history.Start),
		Undone:       history.Undone,
		Hints:        s.Hints,
		Aided:        s.Aided,
		HeadStart:    s.HeadStart,
		FromList:     s.FromList,
		Finished:     s.Finished,
		TypedIn:      s.TypedIn,
		Day:          s.Day,
		Cursor:       s.Cursors[0],
		OtherCursors: s.Cursors[1:],
		People:       s.People,
		Seconds:      secondsOf(s.Elapsed),
		Stalls:       encodeStalls(s.Stalls),
		Race:         encodeRace(s.Race),
	}
	for _, step := range history.Steps {
		f.Steps = append(f.Steps, encodeStep(step))
	}
	for _, r := range s.Resets {
		f.Resets = append(f.Resets, resetField{r.Step, secondsOf(r.Elapsed), r.Finished, r.Checkpointed})
	}
	if s.Checkpoint != nil {
		f.Checkpoint = format.Record{Game: *s.Checkpoint}.ListLine()
	}
	if s.Origin != nil {
		f.Origin, f.OriginLine = s.Origin.text, s.Origin.Line
	}
	s.Drafts.encode(&f)
	return f
}

func decodeSession(f gameFile) (*Session, error) {
	record, err := format.ParseListLine(f.Puzzle)
	if err != nil {
		return nil, err
	}
	steps := make([]engine.Step, 1+len(f.Steps))
	for i, text := range append([]string{f.Start}, f.Steps...) {
		steps[i], err = decodeStep(text)
		if err != nil {
			return nil, err
		}
	}
	puzzle := record.Game.Puzzle()
	history := engine.History{Start: steps[0], Steps: steps[1:], Undone: f.Undone}
	record.Game, err = engine.Resume(puzzle, history)
	if err != nil {
		return nil, err
	}
	if err := checkPeople(f.People, steps); err != nil {
		return nil, err
	}
	cursors := append([]engine.Cell{f.Cursor}, f.OtherCursors...)
	for _, cursor := range cursors {
		if cursor < 0 || int(cursor) >= puzzle.Shape().Area() {
			return nil, fmt.Errorf("the cursor %d is off the board", cursor)
		}
	}
	record.Description = f.Description
	record.Elapsed = durationOf(f.Seconds)
	record.Hints = f.Hints
	record.Aided = f.Aided
	s := &Session{
		Record: record, Cursors: cursors, People: f.People, Finished: f.Finished, HeadStart: f.HeadStart,
		FromList: f.FromList, TypedIn: f.TypedIn, Drafts: decodeDrafts(f), Day: f.Day,
	}
	s.Stalls = decodeStalls(f.Stalls, puzzle.Shape().Area())
	for _, r := range f.Resets {
		s.Resets = append(s.Resets, Reset{r.Step, durationOf(r.Seconds), r.Finished, r.Checkpointed})
	}
	checkpoint, err := format.ParseListLine(f.Checkpoint)
	if err == nil && checkpoint.Game.Puzzle().Shape().Area() == puzzle.Shape().Area() {
		s.Checkpoint = &checkpoint.Game
	}
	if origin := entryOf(f.Origin, f.OriginLine, needsVariantsFile(record)); origin.Err == nil || origin.Draft {
		s.Origin = &origin
	}
	s.Race, err = decodeRace(f, puzzle.Shape())
	if err != nil {
		return nil, err
	}
	return s, nil
}

func secondsOf(d time.Duration) uint32        { return uint32(d / time.Second) }
func durationOf(seconds uint32) time.Duration { return time.Duration(seconds) * time.Second }
