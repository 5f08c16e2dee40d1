package demo

import "tvsudoku/osd/locale"

const (
	runningTitle locale.Message = "Demonstration"
	pausedTitle  locale.Message = "Paused"
	endedTitle   locale.Message = "The end"
	runningHelp  locale.Message = "OK pauses. Right skips ahead. Left ends it."
	haltedHelp   locale.Message = "OK goes on. Right takes one step. Left ends it."
	endedHelp    locale.Message = "OK closes this."
)
