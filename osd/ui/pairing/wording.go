package pairing

import (
	"tvsudoku/internal/phrase"
	"tvsudoku/osd/locale"
)

// The command's labels.
const (
	Long  locale.Message = "Connect a phone"
	Title locale.Message = "Phone"
)

const (
	sameNetworkText locale.Message = "In the same network"
	scanText        locale.Message = "Scan the code to send puzzles, take them away, or use the phone as a remote."
	replaceText     locale.Message = "A phone is connected. One that scans this code takes its place."
	limitsText      locale.Message = "The code works once. The connection ends after %d minutes without use."
	offText         locale.Message = "Phones are switched off: phone_address in setup.toml is “off”."
	endText         locale.Message = "End the connection"
	joinedText      locale.Message = "A phone is connected."
	endedText       locale.Message = "The phone is no longer connected."
)

var errListInDoubt = phrase.New("setup.toml has a mistake where it may name the list, so nothing was added")
