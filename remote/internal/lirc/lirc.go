// Package lirc reads what lircd broadcasts on its socket.
package lirc

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// lineLimit is several times lircd's own.
const lineLimit = 1024

// A Frame is one signal of a button.
type Frame struct {
	Button string
	Repeat bool // lircd has seen the one before, without a pause
}

// Dial connects to lircd. It spares the program the net package.
func Dial(path string) (*os.File, error) {
	fd, err := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
	if err == nil {
		err = unix.Connect(fd, &unix.SockaddrUnix{Name: path})
		if err == nil {
			return os.NewFile(uintptr(fd), path), nil
		}
		unix.Close(fd)
	}
	return nil, &os.PathError{Op: "connect", Path: path, Err: err}
}

// Frames yields signals until the stream ends. It skips releases, replies and
// whatever is malformed.
func Frames(r io.Reader) iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		lines := bufio.NewReaderSize(r, lineLimit)
		var pressed string // the button that a release would be of
		for inReply, tooLong := false, false; ; {
			line, err := lines.ReadSlice('\n')
			rest := tooLong
			tooLong = errors.Is(err, bufio.ErrBufferFull)
			if err != nil && !tooLong {
				return
			}
			switch fields := strings.Fields(string(line)); {
			case tooLong || rest:
			case len(fields) == 1:
				inReply = fields[0] == "BEGIN" || inReply && fields[0] != "END"
			case len(fields) != 4 || inReply:
			case isRelease(fields[2], pressed):
				pressed = ""
			default:
				count, err := strconv.ParseUint(fields[1], 16, 64)
				if err != nil {
					continue
				}
				pressed = fields[2]
				if !yield(Frame{pressed, count > 0}) {
					return
				}
			}
		}
	}
}

// isRelease knows the suffixes of new and old servers. The old one also ends real
// buttons' names, such as KEY_CHANNEL_UP, so it counts behind the pressed button's.
func isRelease(name, pressed string) bool {
	return strings.HasSuffix(name, "_EVUP") || strings.HasSuffix(name, "_UP_UP") || name == pressed+"_UP"
}
