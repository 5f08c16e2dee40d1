package course

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/setup/store"
)

func TestEveryTechniqueHasALesson(t *testing.T) {
	for _, technique := range logic.Techniques() {
		if !For(technique).covers(technique) {
			t.Errorf("no lesson teaches %s, or is the related to it", technique)
		}
	}
	for _, l := range Lessons()[1:] {
		if For(l.teaches[0]) != l {
			t.Errorf("%s leads to %s", l.ID(), For(l.teaches[0]).ID())
		}
	}
}

func TestEveryMoveOfAnExerciseIsJudgedSoundly(t *testing.T) {
	lessons := Lessons()
	if testing.Short() {
		lessons = Chapters[0].Lessons
	}
	for _, l := range lessons {
		e, err := l.Example(t.Context())
		if err != nil {
			t.Fatal(l.ID(), err)
		}
		var right []logic.Candidate
		for c := range e.shape().Cells() {
			for d := range engine.Digit(e.shape().Size()) {
				move := logic.Candidate{Cell: c, Digit: d + 1}
				v := e.Judge(move, "")
				if v.Use != nil {
					right = append(right, move)
				} else if v.Why == "" || strings.ContainsAny(v.Why, "{%") {
					t.Errorf("%s says %q of %v", l.ID(), v.Why, move)
				}
			}
		}
		if len(right) == 0 || slices.ContainsFunc(right, func(move logic.Candidate) bool { return !isSound(e, move) }) {
			t.Errorf("%s takes %v", l.ID(), right)
		}
		for _, technique := range l.teaches {
			for _, use := range logic.Find(e.Game, technique) {
				move := slices.Concat(use.Remove, use.Place)[0]
				if l.Task == Strike && use.Remove == nil {
					move.Digit = e.Game.Entry(move.Cell).Notes.Without(move.Digit).Lowest()
				}
				if !slices.Contains(right, move) {
					t.Errorf("%s refuses %v, which follows by %s", l.ID(), move, technique)
				}
			}
		}
	}
}

func isSound(e Exercise, move logic.Candidate) bool {
	if e.Task == Point {
		return e.Game.Incorrect(move.Cell)
	}
	return (e.Solution[move.Cell] == move.Digit) == (e.Task == Place)
}

func TestMakingAnExerciseEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := swordfish.Exercise(ctx, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAReviewFindsTheStepThatWasMissing(t *testing.T) {
	e, err := xWing.Example(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	puzzle := e.Game.Puzzle()
	var game store.Session
	game.Game = engine.NewGame(puzzle)
	wrong := e.Game.Numbers()
	empty := slices.Index(wrong, engine.Empty)
	wrong[empty] = e.Solution[empty]%9 + 1
	for _, stalls := range [][]store.Stall{
		nil,
		{{Numbers: puzzle.Givens(), Lasted: time.Hour}, {Numbers: wrong}, {Numbers: e.Solution}},
	} {
		game.Stalls = stalls
		moments, err := Review(t.Context(), game)
		if err != nil || moments[0].Step.Technique != logic.XWing || len(moments) > 2 {
			t.Errorf("%v gave %v, %v", stalls, moments, err)
		}
	}
}
