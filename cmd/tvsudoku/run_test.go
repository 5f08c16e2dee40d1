package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tvsudoku/internal/text"
)

// windows FILE [utf-16] saves a file again as Notepad does.
func saveAsWindows(ts *testscript.TestScript, _ bool, args []string) {
	var code encoding.Encoding = charmap.Windows1252
	if len(args) > 1 {
		code = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	lines := strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(text.Decode(ts.ReadFile(args[0])))
	saved, err := code.NewEncoder().String(lines)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(saved), 0o666))
}

func TestCtrlCEndsAnEndlessMacro(t *testing.T) {
	if os.Getenv("EMULATOR") != "" {
		t.Skip("it starts the program itself")
	}
	for _, endless := range []string{"RESTART", "COMMENT;into a full pipe\nRESTART", "NEW;16\nSEARCH;0;N\nRESTART"} {
		folder := t.TempDir()
		path := filepath.Join(folder, "endless.macro")
		if err := os.WriteFile(path, []byte("KAL\n"+endless), 0o666); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), "tvsudoku", "run", path, "--config", filepath.Join(folder, "c"))
		_, _ = cmd.StdoutPipe() // nobody reads it
		notes, _ := cmd.StderrPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		if _, err := bufio.NewReader(notes).ReadString('\n'); err != nil {
			t.Fatal(err)
		}
		_ = cmd.Process.Signal(os.Interrupt)
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("%q ends with %v", endless, err)
		}
	}
}
