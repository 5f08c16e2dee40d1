package osd

import "tvsudoku/osd/locale"

const (
	noPermissionText = locale.Message(
		"There is no permission for %s. Run “sudo usermod -aG video,input %s” and log in again.")
	notOpenedUpText = locale.Message(
		"The system has not yet given access to %s. If it stays so, check udev's rules.")
	noScreenText = locale.Message(
		"There is no framebuffer %s. Switch the TV on and check its cable; if that does not help, the kernel lacks a display driver.")
	screenUnpluggedText = locale.Message(
		"No screen is connected to %s. Switch the TV on and check its cable.")
	consoleBlockedText = locale.Message(
		"The console %s does not make way for %s. Quit the program there, or if it has crashed, run “sudo tvsudoku restore”.")
	screenCoveredText = locale.Message(
		"Another program, such as X or Kodi, owns the screen %s. Stop it, or switch to a text console with Ctrl+Alt+F2.")
	screenInUseText = locale.Message(
		"Another tvsudoku is playing on %s. Quit it first; if it is the service, run “sudo systemctl stop tvsudoku”.")
	noConsoleText = locale.Message(
		"The console cannot be taken over, so its cursor may blink through (%v). Start on the console itself, or as root.")
	noRemoteText = locale.Message(
		"There is no remote. Plug in a receiver, keyboard or gamepad. The TV's own remote needs a box with HDMI-CEC.")
	noKnownKeysText = locale.Message(
		"%s has no keys to play with. Load a keymap with ir-keytable, or press its keys a few times to teach it.")
	lircdSilentText = locale.Message(
		"lircd does not answer on %s (%v). Start it with “sudo systemctl start lircd”.")
	folderLockedText = locale.Message(
		"Nothing can be saved in %s: %v. Make it writable, or name another folder with --config.")
	deviceFailedText = locale.Message(
		"%s cannot be used: %v.")
)
