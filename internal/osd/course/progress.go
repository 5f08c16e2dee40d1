package course

import (
	"path/filepath"

	"tvsudoku/internal/config"
	"tvsudoku/internal/jsonfile"
)

const progressVersion = 1

// Goal is how many exercises a player solves unaided to master a lesson.
const Goal = 3

// Progress is learn.json: what a player has solved in each lesson.
type Progress struct {
	jsonfile.Head
	Lessons map[ID]Tally `json:"lessons"`
}

// A Tally counts exercises.
type Tally struct {
	Solved  uint `json:"solved"`
	Unaided uint `json:"unaided"` // at the first attempt, and without a hint
}

// ProgressIn returns the file in a player's folder.
func ProgressIn(folder string) jsonfile.File[Progress] {
	return jsonfile.File[Progress]{Path: filepath.Join(folder, config.Lessons), Version: progressVersion}
}

// Count notes a solved exercise.
func (p *Progress) Count(lesson ID, unaided bool) {
	if p.Lessons == nil {
		p.Lessons = map[ID]Tally{}
	}
	tally := p.Lessons[lesson]
	tally.Solved++
	if unaided {
		tally.Unaided++
	}
	p.Lessons[lesson] = tally
}

// Marks returns how far a lesson is on its way to the Goal.
func (p Progress) Marks(l *Lesson) int { return int(min(p.Lessons[l.ID()].Unaided, Goal)) }

// Mastered counts the lessons that have reached it.
func (p Progress) Mastered() (count int) {
	for _, l := range Lessons() {
		if p.Marks(l) == Goal {
			count++
		}
	}
	return count
}

// Due returns the first lesson that has not, or else the last.
func (p Progress) Due() (due *Lesson) {
	for _, due = range Lessons() {
		if p.Marks(due) < Goal {
			break
		}
	}
	return due
}
