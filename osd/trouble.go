package osd

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"syscall"

	"tvsudoku/osd/internal/fbdev"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/remote"
)

// screenTrouble puts a framebuffer's error in words, with its cure.
func screenTrouble(path string, err error) error {
	switch {
	case errors.Is(err, fs.ErrPermission):
		return errors.New(noPermission(path))
	case isMissing(err):
		return errors.New(locale.NoScreen.Say(path))
	case errors.Is(err, fbdev.ErrCovered):
		return errors.New(locale.ScreenCovered.Say(path))
	case errors.Is(err, fbdev.ErrInUse):
		return errors.New(locale.ScreenInUse.Say(path))
	}
	return err
}

func isMissing(screen error) bool {
	return errors.Is(screen, fs.ErrNotExist) || errors.Is(screen, syscall.ENODEV) || errors.Is(screen, fbdev.ErrGone)
}

func noPermission(what string) string {
	return locale.NoPermission.Say(what, cmp.Or(os.Getenv("USER"), "$USER"))
}

// remoteTroubles says, with the cure, why keys may not arrive. One cause that
// hits several devices is told once.
func remoteTroubles(devices remote.Survey) (texts []string) {
	working := slices.ContainsFunc(devices, func(d remote.Device) bool { return d.Err == nil })
	lircd := slices.ContainsFunc(devices, func(d remote.Device) bool { return d.Err == nil && d.Lircd })
	for _, d := range devices {
		// A receiver that lircd serves is grabbed by it, or needs no keymap.
		served := lircd && (d.Err == remote.ErrGrabbed || d.Err == remote.ErrNoKeymap)
		idle := working && (d.Err == remote.ErrNoKnownKeys || d.Lircd && !errors.Is(d.Err, fs.ErrPermission))
		if text := remoteTrouble(d); text != "" && !served && !idle && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	if len(devices) == 0 {
		return []string{locale.NoRemote.Say()}
	}
	return texts
}

// causeOf returns a device's error without the path.
func causeOf(d remote.Device) error { return cmp.Or(errors.Unwrap(d.Err), d.Err) }

func remoteTrouble(d remote.Device) string {
	name, cause := cmp.Or(d.Name, d.Path), causeOf(d)
	switch {
	case d.Err == nil:
		return ""
	case d.Lircd:
		return locale.LircdSilent.Say(d.Path, cause)
	case errors.Is(d.Err, fs.ErrPermission):
		return noPermission("/dev/input")
	case d.Err == remote.ErrGrabbed:
		return locale.RemoteGrabbed.Say(name)
	case d.Err == remote.ErrNoKeymap:
		return locale.NoKeymap.Say(name)
	case d.Err == remote.ErrNoKnownKeys:
		return locale.NoKnownKeys.Say(name)
	}
	return locale.DeviceFailed.Say(name, cause)
}
