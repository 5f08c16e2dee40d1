package main

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tvsudoku/setup/looks/ani/anitest"
)

// TestLooks has anitest's files in the folder pc.
func TestLooks(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/looks",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CONFIG_HOME", env.WorkDir)
			env.Setenv("PUZZLE", "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
			anitest.Write(t, env.WorkDir+"/pc")
			return emulate(env)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"press": press, "status": status, "encode": encode, "shows": shows, "oversize": oversize,
		},
	})
}

// encode ENCODING FILE saves a file of UTF-8 anew.
func encode(ts *testscript.TestScript, _ bool, args []string) {
	encodings := map[string]encoding.Encoding{
		"1252": charmap.Windows1252, "utf-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	}
	data, err := encodings[args[0]].NewEncoder().String(ts.ReadFile(args[1]))
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(data), 0o666))
}

// oversize FILE writes a JPEG with too many pixels.
func oversize(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), anitest.JPEG(1, image.Pt(800, 600)), 0o666))
}

// shows FILE NUMBER expects that number's picture on a screen.
func shows(ts *testscript.TestScript, negated bool, args []string) {
	file, err := os.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	defer file.Close()
	screen, err := png.Decode(file)
	ts.Check(err)
	number, err := strconv.Atoi(args[1])
	ts.Check(err)
	count, size := 0, screen.Bounds().Size()
	for i := range size.X * size.Y {
		if color.RGBAModel.Convert(screen.At(i%size.X, i/size.X)) == anitest.Colour(number, 0) {
			count++
		}
	}
	if (count > 100) == negated {
		ts.Check(fmt.Errorf("%d pixels have its colour", count))
	}
}
