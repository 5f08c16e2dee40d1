package osd

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"

	"tvsudoku/osd/display/screen"
	"tvsudoku/osd/locale"
	"tvsudoku/remote"
	"tvsudoku/setup/disk"
)

// screenTrouble puts the error of opening a screen in words, with its cure.
func screenTrouble(err error) error {
	failure, ok := errors.AsType[*fs.PathError](err)
	if !ok {
		return err
	}
	switch path := failure.Path; {
	case errors.Is(err, screen.ErrCovered):
		return errors.New(screenCoveredText.Say(path))
	case errors.Is(err, screen.ErrInUse):
		return errors.New(screenInUseText.Say(path))
	case errors.Is(err, screen.ErrUnplugged):
		return errors.New(screenUnpluggedText.Say(path))
	case errors.Is(err, fs.ErrPermission):
		return errors.New(noPermission(path, path))
	case isMissing(err):
		return errors.New(noScreenText.Say(path))
	}
	return fmt.Errorf("%s: %w", failure.Path, failure.Err)
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENODEV) || errors.Is(err, screen.ErrGone)
}

// noPermission says why a device, which goes by a name, cannot be opened. It advises
// joining the groups only where that helps.
func noPermission(device, name string) string {
	if lacksGroupOf(device) {
		return noPermissionText.Say(name, cmp.Or(os.Getenv("USER"), "$USER"))
	}
	return notOpenedUpText.Say(name)
}

// lacksGroupOf reports whether a device belongs to a group that we could join. A new
// one is root's until udev has been there, which may also be since we tried to open it.
func lacksGroupOf(device string) bool {
	var info unix.Stat_t
	if unix.Stat(device, &info) != nil || info.Gid == 0 {
		return false
	}
	groups, _ := os.Getgroups() // without them, we are in none
	return !slices.Contains(append(groups, os.Getegid()), int(info.Gid))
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
		return []string{noRemoteText.Say()}
	}
	return texts
}

func remoteTrouble(d remote.Device) string {
	name := cmp.Or(d.Name, d.Path)
	cause := disk.Cause(d.Err)
	switch {
	case d.Err == nil:
		return ""
	case d.Lircd:
		return lircdSilentText.Say(d.Path, cause)
	case errors.Is(d.Err, fs.ErrPermission):
		return noPermission(d.Path, "/dev/input")
	case d.Err == remote.ErrGrabbed:
		return locale.RemoteGrabbed.Say(name)
	case d.Err == remote.ErrNoKeymap:
		return locale.NoKeymap.Say(name)
	case d.Err == remote.ErrNoKnownKeys:
		return noKnownKeysText.Say(name)
	}
	return deviceFailedText.Say(name, cause)
}
