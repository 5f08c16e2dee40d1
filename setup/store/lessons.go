package store

import "tvsudoku/setup"

const lessonsVersion = 1

// A LessonID names a lesson of the course. It is stored, so it must never change.
type LessonID string

// Lessons counts a player's solved exercises.
type Lessons map[LessonID]Exercises

// Exercises counts the solved exercises of one lesson.
type Exercises struct {
	Solved  uint `json:"solved"`
	Unaided uint `json:"unaided"` // at the first attempt, and without a hint
}

// lessonsFile is learn.json.
type lessonsFile struct {
	versioned
	Lessons Lessons `json:"lessons"`
}

func (f Folder) lessons() jsonFile[lessonsFile] {
	return jsonIn[lessonsFile](f, setup.LessonsFile, lessonsVersion)
}

// Lessons returns what CountExercise has gathered.
func (f Folder) Lessons() (Lessons, error) {
	file, err := f.lessons().read()
	return file.Lessons, err
}

// CountExercise records a solved exercise.
func (f Folder) CountExercise(lesson LessonID, unaided bool) (notes []error, err error) {
	return f.lessons().edit(func(file *lessonsFile) error {
		file.Lessons.Count(lesson, unaided)
		return nil
	})
}

// Count adds a solved exercise.
func (l *Lessons) Count(lesson LessonID, unaided bool) {
	if *l == nil {
		*l = Lessons{}
	}
	exercises := (*l)[lesson]
	exercises.Solved++
	if unaided {
		exercises.Unaided++
	}
	(*l)[lesson] = exercises
}
