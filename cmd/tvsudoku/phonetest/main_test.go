//go:build browser

// Package phonetest drives the phone's page in Chromium, against the real program. Both run in a network
// namespace of their own, on a private address: Chromium trusts the loopback address with more than a
// phone trusts the box. `make test-phone` runs it; it needs chromium, ip, zbarimg and Poppler's tools.
package phonetest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const boxAddress = "192.168.77.1"

// programVariable is set only inside the namespace, and names the program that was built outside.
const programVariable = "TVSUDOKU_PHONETEST_PROGRAM"

var program = os.Getenv(programVariable)

func TestMain(m *testing.M) {
	if program == "" {
		exitOn(runInNamespace())
		return
	}
	exitOn(run("ip link set lo up"))
	exitOn(run("ip address add " + boxAddress + "/24 dev lo"))
	m.Run()
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(line string) error {
	words := strings.Fields(line)
	return command(words[0], words[1:]...).Run()
}

func command(name string, arguments ...string) *exec.Cmd {
	cmd := exec.Command(name, arguments...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd
}

// runInNamespace builds the program, and then starts these tests again.
func runInNamespace() error {
	folder, err := os.MkdirTemp("", "phonetest")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	built := filepath.Join(folder, "tvsudoku")
	err = command("go", "build", "-o", built, "tvsudoku/cmd/tvsudoku").Run()
	if err != nil {
		return err
	}
	tests := command(os.Args[0], os.Args[1:]...)
	// Debian has ip in sbin, which is not on every user's path.
	tests.Env = append(os.Environ(), programVariable+"="+built, "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	tests.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Geteuid() != 0 { // anyone may be root in a user namespace
		tests.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		tests.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		tests.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return tests.Run()
}
