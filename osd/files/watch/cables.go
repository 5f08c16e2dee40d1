package watch

import (
	"bytes"
	"context"
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// modeTime lets the kernel give a framebuffer the new screen's mode, which it does after its broadcast.
const modeTime = 500 * time.Millisecond

// Cables is the Watch for screens being plugged and unplugged. That changes
// nothing in /dev; the kernel only broadcasts it.
func Cables(ctx context.Context, changed func()) error {
	const kernelGroup = 1
	const kind = unix.SOCK_DGRAM | unix.SOCK_NONBLOCK | unix.SOCK_CLOEXEC
	fd, err := unix.Socket(unix.AF_NETLINK, kind, unix.NETLINK_KOBJECT_UEVENT)
	if err != nil {
		return os.NewSyscallError("uevent socket", err)
	}
	socket := os.NewFile(uintptr(fd), "uevents")
	defer socket.Close()
	if err := unix.Bind(fd, &unix.SockaddrNetlink{Family: unix.AF_NETLINK, Groups: kernelGroup}); err != nil {
		return os.NewSyscallError("uevent socket", err)
	}
	defer context.AfterFunc(ctx, func() { socket.Close() })()

	changed()
	for event := make([]byte, 4096); ; {
		n, err := socket.Read(event)
		switch {
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			_ = socket.SetReadDeadline(time.Time{})
			changed()
		case errors.Is(err, unix.ENOBUFS), bytes.Contains(event[:n], []byte("\x00SUBSYSTEM=drm\x00")): // or some were lost
			_ = socket.SetReadDeadline(time.Now().Add(modeTime))
		case err != nil:
			return err
		}
	}
}
