//go:build box

// Package boxtest plays the game on a real kernel under QEMU, with a framebuffer,
// an infrared receiver that decodes pulses, HDMI-CEC, a keyboard and a disk.
package boxtest

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

//go:embed mkimage.sh
var imageScript []byte

// The files that a small box boots from, and the program for the host's side.
var kernel, initrd, hostProgram string

func TestMain(m *testing.M) {
	os.Setenv("LC_ALL", "C") // as on the box
	work, err := os.MkdirTemp("", "boxtest")
	if err == nil {
		defer os.RemoveAll(work)
		err = prepare(work)
	}
	if err != nil {
		log.Panic(err)
	}
	m.Run()
}

// cached returns the folder that keeps what a script has built.
func cached(name string, script []byte) (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "tvsudoku", fmt.Sprintf("%s-%.6x", name, sha256.Sum256(script))), err
}

// prepare adds this checkout's programs to the cached system.
func prepare(work string) error {
	system, err := cached("box", imageScript)
	if err != nil {
		return err
	}
	kernel = filepath.Join(system, "kernel")
	initrd = filepath.Join(work, "initrd")
	hostProgram = filepath.Join(work, "host")
	build := exec.Command("sh", "-ec", `
		mkdir -p "$1" "$2/root/bin"
		[ -e "$1/initrd" ] || ./mkimage.sh "$1"
		export CGO_ENABLED=0
		go build -o "$2/host" ..
		export GOARCH=amd64
		make -s -C ../../.. install BIN="$2/bin" GENERATED="$2/generated" DESTDIR="$2/root" PREFIX=/usr
		ln -s /usr/bin/tvsudoku /usr/libexec/tvsudoku/cec-setup "$2/root/bin"
		go build -tags box -o "$2/root/bin/probe" ./probe
		go test -c -tags box -o "$2/root/bin/osd.test" ../../../osd
		GOARCH=386 go build -o "$2/root/bin/tvsudoku-386" ..
		cp init.sh "$2/root/init"
		cp lircd.conf shell.sh "$2/root"
		chmod 755 "$2/root"
		cp "$1/initrd" "$2/initrd"
		cd "$2/root"
		find . | cpio --quiet -o -H newc >>../initrd`, "sh", system, work)
	build.Stdout, build.Stderr = os.Stderr, os.Stderr
	return build.Run()
}
