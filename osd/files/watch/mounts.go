package watch

import (
	"context"
	"os"

	"golang.org/x/sys/unix"
)

// Mounts is the Watch for file systems being mounted and unmounted.
func Mounts(ctx context.Context, changed func()) error {
	const path = "/proc/self/mountinfo"
	// An os.File would not do: the runtime's poller would take the kernel's word of a change, which comes only once.
	table, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return &os.PathError{Op: "open", Path: path, Err: err}
	}
	defer unix.Close(table)
	ended, end, err := os.Pipe()
	if err != nil {
		return err
	}
	defer ended.Close()
	defer end.Close()
	defer context.AfterFunc(ctx, func() { end.Close() })()

	awaited := []unix.PollFd{{Fd: int32(table), Events: unix.POLLPRI}, {Fd: int32(ended.Fd()), Events: unix.POLLIN}}
	changed()
	for {
		_, err := unix.Poll(awaited, -1)
		switch {
		case ctx.Err() != nil:
			return nil
		case err == nil:
			changed()
		case err != unix.EINTR:
			return os.NewSyscallError("poll", err)
		}
	}
}
