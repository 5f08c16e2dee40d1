package macro

import (
	"time"

	"tvsudoku/engine"
	"tvsudoku/setup"
	"tvsudoku/setup/looks/ani"
)

// A Frame is a moment of a macro.
type Frame struct {
	Scene
	Output string // a line for standard output, where there is no screen
	Note   string // one for standard error

	Hold time.Duration // how long someone who watches needs for it
	Halt Halt
}

// A Scene is all that a screen shows.
type Scene struct {
	Game        engine.Game
	Description string
	Selection   []engine.Cell // the current cell is the last
	Comment     string
	Messages    []error // as phrases
	Command     string  // under DEBUG, the line that is about to run

	Settings    setup.Settings
	HideCorners bool
	Pictures    *ani.Set // unless nil, they take the place of the player's
}

// A Halt is a place where the macro itself stops for a moment.
type Halt uint8

// The halts.
const (
	NoHalt  Halt = iota
	ForTime      // a PAUSE as long as the frame's Hold
	ForKey
	AtRestart
)

// The pace of a demonstration.
const (
	cellTime  = 80 * time.Millisecond // for each of many numbers
	moveTime  = 700 * time.Millisecond
	boardTime = 1500 * time.Millisecond
	charTime  = 50 * time.Millisecond // for reading, beyond moveTime
)
