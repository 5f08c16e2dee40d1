package macro

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"strings"
	"testing"

	"tvsudoku/setup"
)

func TestALookComesFromTheMacrosFolderAlone(t *testing.T) {
	b := newBench(t)
	b.table = setup.NewTable(nil)
	var picture bytes.Buffer
	b.check(gif.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	b.write("m/Looks/A.GIF", picture.String())
	b.write("out.gif", picture.String())
	b.check(os.Symlink("../out.gif", b.path("m/link.gif")))
	b.write("m/Looks/own.ani", strings.Repeat("1 a.gif\r\n", 16))
	b.write("m/out.ani", strings.Repeat("1 link.gif\r\n", 16))
	b.write("m/Looks/own.magic", "own.ani\r\n00b8c7d3 ;ColorCaseBG-0BGR\r\n")

	o := b.play(`MAGIC;looks\own|PREFDISP;NUMBER|PREFDISP;CARTOON`)
	if got := o.Settings.Palette().Of(setup.CellPaint); got != 0xd3c7b8 {
		t.Errorf("the cells are %v; %v, %v", got, o.notes, o.err)
	}
	if o.Pictures == nil || o.Settings.Symbols != "Looks/own.ani" {
		t.Errorf("the symbols are %s; %v", o.Settings.Symbols, o.notes)
	}
	for _, line := range []string{"PREFANIM out.ani", "PREFANIM;missing", "MAGIC"} {
		o := b.play(line + "|COMMENT;on")
		if o.Pictures != nil || o.Settings.Symbols != "digits" || len(o.notes) != 1 || len(o.output) != 1 {
			t.Errorf("%s: got %v, %v", line, o.notes, o.err)
		}
	}
	if b.play(`MAGIC;..\a.magic`).err == nil {
		t.Error("a file outside is taken")
	}
}
