package ani

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"tvsudoku/internal/text"
	"tvsudoku/setup/looks/ani/anitest"
)

func folderWith(name string, data []byte) fstest.MapFS {
	folder := fstest.MapFS{}
	for path, content := range anitest.Files() {
		folder[path] = &fstest.MapFile{Data: content}
	}
	folder[name] = &fstest.MapFile{Data: data}
	return folder
}

func TestAFileReadsHoweverItIsSaved(t *testing.T) {
	windows := string(anitest.Files()["Animals.ANI"])
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text.Decode(windows))
	loose := strings.NewReplacer("\r\n", " \n\n", "2 B", " 2\tB", `\`, "/").Replace(text.Decode(windows))
	for _, list := range []string{windows, windows + "\x1a", wide, loose} {
		set, err := Load(t.Context(), folderWith("Animals.ANI", []byte(list)), "animals.ani")
		if err != nil {
			t.Fatal(err)
		}
		last := set[15]
		if got := last.Frames[2].Image.RGBAAt(24, 24); got != anitest.Colour(16, 2) || last.Repeats != 2 {
			t.Errorf("16 has %v, and repeats %d times", got, last.Repeats)
		}
		if got := set[8].Frames[0].Image.Rect.Size(); got != image.Pt(64, 48) {
			t.Errorf("the JPEG has %v pixels", got)
		}
	}
}

func TestWhatIsWrongIsNamedWithItsLine(t *testing.T) {
	list, good := string(anitest.Files()["Animals.ANI"]), anitest.GIF(1, image.Pt(48, 48), 3)
	first := func(line string) string { return strings.Replace(list, "2 B\xcaTES\\1.GIF", line, 1) }
	huge := slices.Concat(good[:6], []byte{0xff, 0xff, 0xff, 0xff}, good[10:])
	for _, c := range []struct{ file, data, want string }{
		{"Animals.ANI", first("cat.gif"), `Animals.ANI: line 2: "cat.gif" is not a number of repetitions`},
		{"Animals.ANI", first(""), "it must name 16 pictures, not 15"},
		{"Animals.ANI", list + "1 cat.gif", "line 18: it must name 16 pictures, not 17"},
		{"Animals.ANI", list + strings.Repeat("!", listLimit), "larger than 64 KiB"},
		{"Animals.ANI", first("1 cat.gif"), "Animals.ANI line 2: cannot read cat.gif: file does not exist"},
		{"Animals.ANI", first(`1 ..\cat.gif`), "outside the folder"},
		{"Animals.ANI", first(`1 C:\cat.gif`), "outside the folder"},
		{"Animals.ANI", first(`1 \cat.gif`), "outside the folder"},
		{"Animals.ANI", first("1 bêtes"), "not a regular file"},
		{"Bêtes/3.gif", "text", `line 4: cannot read BÊTES\3.GIF: it is neither a GIF nor a JPEG`},
		{"Bêtes/3.gif", string(good[:len(good)-20]), "damaged"},
		{"Bêtes/3.gif", string(huge), "its 65535×65535 pixels are more than 640×480"},
		{"Bêtes/3.gif", string(anitest.GIF(3, image.Pt(8, 8), frameLimit+1)), "more than 100 frames"},
		{"Bêtes/3.gif", string(good) + strings.Repeat(" ", byteLimit), "larger than 1024 KiB"},
		{"Bêtes/9.jpg", string(anitest.JPEG(9, image.Pt(641, 480))), "its 641×480 pixels"},
		{"Bêtes/9.jpg", string(anitest.JPEG(9, image.Pt(64, 48))[:620]), "damaged"},
	} {
		_, err := Load(t.Context(), folderWith(c.file, []byte(c.data)), "Animals.ANI")
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestNoLinkLeadsOutAndNoPipeBlocks(t *testing.T) {
	outer := t.TempDir()
	folder, picture := filepath.Join(outer, "set"), filepath.Join(outer, "set/Bêtes/1.gif")
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	open := func(path string) error {
		_, err := Open(t.Context(), path)
		return err
	}
	anitest.Write(t, folder)
	check(os.Symlink("set/Animals.ANI", filepath.Join(outer, "link.ani")))
	check(open(Locate(outer, "link.ani")))

	check(os.Rename(picture, filepath.Join(outer, "1.gif")))
	check(os.Symlink("../../1.gif", picture))
	if open(Locate(outer, `set\animals.ani`)) == nil {
		t.Error("a picture came from outside")
	}
	check(os.Remove(picture))
	check(syscall.Mkfifo(picture, 0o666))
	if open(folder+"/Animals.ANI") == nil || open(picture+"/a.ani") == nil {
		t.Error("a pipe was read")
	}
}

func TestFramesFollowTheirDisposalAndDelay(t *testing.T) {
	red, blue, none := color.RGBA{0xff, 0, 0, 0xff}, color.RGBA{0, 0, 0xff, 0xff}, color.RGBA{}
	patch := func(x int, pixels ...uint8) *image.Paletted {
		p := image.NewPaletted(image.Rect(x, 0, x+len(pixels), 1), color.Palette{none, red, blue})
		p.Pix = pixels
		return p
	}
	var data bytes.Buffer
	err := gif.EncodeAll(&data, &gif.GIF{
		Image:    []*image.Paletted{patch(0, 1, 1, 0), patch(0, 0, 2), patch(0, 2), patch(2, 2)},
		Disposal: []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground, 0},
		Delay:    []int{5, 0, 20, 5},
	})
	if err != nil {
		t.Fatal(err)
	}
	frames, err := decode(bytes.TrimSuffix(data.Bytes(), []byte{trailer}))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range [][3]color.RGBA{{red, red, none}, {red, blue, none}, {blue, red, none}, {none, red, blue}} {
		f := frames[i].Image
		if got := [3]color.RGBA{f.RGBAAt(0, 0), f.RGBAAt(1, 0), f.RGBAAt(2, 0)}; got != want {
			t.Errorf("frame %d is %v, want %v", i, got, want)
		}
	}
	for ms, want := range map[time.Duration][2]int{0: {0, 50}, 60: {1, 90}, 150: {2, 200}, 799: {3, 1}, 800: {0, 0}} {
		frame, left := Picture{frames, 2}.At(ms * time.Millisecond)
		if got := [2]int{frame, int(left.Milliseconds())}; got != want {
			t.Errorf("after %d ms: frame and time %v, want %v", ms, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(anitest.Files()["Animals.ANI"])
	folder := folderWith("fuzzed.ani", nil)
	f.Fuzz(func(t *testing.T, data []byte) {
		folder["fuzzed.ani"].Data = data
		set, err := Load(t.Context(), folder, "fuzzed.ani")
		if err == nil && len(set[Count-1].Frames) == 0 || err != nil && !strings.HasPrefix(err.Error(), "fuzzed.ani") {
			t.Errorf("got %v and %v", set, err)
		}
	})
}

func FuzzPicture(f *testing.F) {
	f.Add(anitest.GIF(1, image.Pt(8, 8), 3))
	f.Add(anitest.GIF(1, image.Pt(200, 100), 9))
	f.Add(anitest.JPEG(1, image.Pt(8, 8)))
	f.Add(anitest.Progressive())
	f.Fuzz(func(t *testing.T, data []byte) {
		frames, err := decode(data)
		if err != nil {
			return
		}
		if kept := len(frames) * len(frames[0].Image.Pix) / 4; kept == 0 || kept > keptPixels {
			t.Errorf("%d pixels are kept", kept)
		}
		Picture{frames, 1 << 30}.At(time.Minute)
	})
}
