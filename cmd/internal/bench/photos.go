package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tvsudoku/engine"
	"tvsudoku/engine/format"
	"tvsudoku/engine/photo"
	"tvsudoku/engine/photo/picture"
	"tvsudoku/engine/testsets"
)

// A photoTally counts what became of one set's photos.
type photoTally struct {
	photos, right, doubted, silent int
	times                          []time.Duration
	kibibytes                      int64 // the most that was resident
	peerRight, cells, peerCells    int
	ourCells                       int
	peerTimes                      []time.Duration
}

// photos reads the public photos that training has not seen.
func photos(tvsudoku string) {
	all, err := testsets.Photos(os.Getenv("TVSUDOKU_PHOTOS"))
	if _, missing := exec.LookPath("tesseract"); err != nil || missing != nil {
		fmt.Println("\nPhotos are left out: they need tesseract, and their folder in TVSUDOKU_PHOTOS.")
		return
	}
	heading("Photos", "count", "wholly right", "in doubt", "wrong without a word", "numbers right", "median ms", "most MB",
		"tesseract: wholly right", "numbers right", "median ms")
	all = slices.DeleteFunc(all, func(p testsets.Photo) bool { return !p.HeldOut() })
	tallies := map[string]*photoTally{"newspapers": {}, "pencilled": {}, "full-size": {}}
	for _, p := range all { // first, since a child's memory counts from that of its parent
		tallies[p.Set].time(tvsudoku, p)
	}
	for _, p := range all {
		tallies[p.Set].judge(p)
	}
	for _, set := range []string{"newspapers", "pencilled", "full-size"} {
		t := tallies[set]
		share := func(count int) string { return fmt.Sprintf("%.1f%%", 100*float64(count)/float64(t.cells)) }
		row(set, fmt.Sprint(t.photos), fmt.Sprint(t.right), fmt.Sprint(t.doubted), fmt.Sprint(t.silent), share(t.ourCells),
			in(time.Millisecond, median(t.times)), fmt.Sprint(t.kibibytes*1024/1e6),
			fmt.Sprint(t.peerRight), share(t.peerCells), beside(median(t.peerTimes), median(t.times)))
	}
}

func (t *photoTally) time(tvsudoku string, p testsets.Photo) {
	cmd := exec.Command(tvsudoku, "convert", p.Path)
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1")
	kibibytes, _ := runMeasured(cmd) // a refusal takes time too
	t.times = append(t.times, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	t.kibibytes = max(t.kibibytes, kibibytes)
}

func (t *photoTally) judge(p testsets.Photo) {
	truth := make(engine.Grid, len(p.Truth))
	for c, char := range p.Truth {
		if char >= '1' && char <= '9' {
			truth[c] = engine.Digit(char - '0')
			t.cells++
		}
	}
	t.photos++
	r, ok := readPhoto(p.Path)
	if !ok {
		return
	}
	spent, peers := tesseract(r.Photo.Straight, truth)
	t.peerTimes = append(t.peerTimes, spent)
	ours := r.Game.Numbers()
	for c, d := range truth {
		t.ourCells += countIf(d != engine.Empty && ours[c] == d)
		t.peerCells += countIf(d != engine.Empty && peers[c] == d)
	}
	isRight := slices.Equal(ours, truth)
	t.right += countIf(isRight)
	t.doubted += countIf(r.Photo.InDoubt())
	t.silent += countIf(!isRight && !r.Photo.InDoubt())
	t.peerRight += countIf(slices.Equal(peers, truth))
}

func countIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// readPhoto returns the first puzzle, if that is a 9×9.
func readPhoto(path string) (r format.Record, ok bool) {
	file, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	decoded, err := picture.Decode(context.Background(), bytes.NewReader(file), nil)
	if err != nil {
		log.Fatal(err)
	}
	results, err := photo.Read(context.Background(), decoded, nil)
	if err != nil {
		return r, false
	}
	return results[0].Record, len(results[0].Game.Numbers()) == 81
}

// tesseract reads the cells of our straightened grid, without their lines. It is given only those that hold a number.
func tesseract(straight *image.Gray, truth engine.Grid) (time.Duration, engine.Grid) {
	folder, err := os.MkdirTemp("", "bench")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	var cells []int
	var list strings.Builder
	side := straight.Rect.Dx() / 9
	for c, d := range truth {
		if d == engine.Empty {
			continue
		}
		var file bytes.Buffer
		name := filepath.Join(folder, fmt.Sprint(c, ".png"))
		png.Encode(&file, onWhite(straight, image.Rect(0, 0, side, side).Add(image.Pt(c%9, c/9).Mul(side)).Inset(side/9)))
		if err := os.WriteFile(name, file.Bytes(), 0o600); err != nil {
			log.Fatal(err)
		}
		cells = append(cells, c)
		fmt.Fprintln(&list, name)
	}
	spent, output := run([]byte(list.String()), "env", "OMP_THREAD_LIMIT=1",
		"tesseract", "-", "-", "--psm", "6", "--dpi", "200", "-c", "tessedit_char_whitelist=123456789", "-c", "debug_file=/dev/null")
	read := make(engine.Grid, len(truth))
	for i, text := range strings.Split(string(output), "\f") {
		if text = strings.TrimSpace(text); i < len(cells) && text != "" {
			read[cells[i]] = engine.Digit(text[0] - '0')
		}
	}
	return spent, read
}

// onWhite returns a part of a picture with its paper made white and a margin around it, as tesseract likes it.
func onWhite(picture *image.Gray, part image.Rectangle) *image.Gray {
	var values []uint8
	for i := range part.Dx() * part.Dy() {
		values = append(values, picture.GrayAt(part.Min.X+i%part.Dx(), part.Min.Y+i/part.Dx()).Y)
	}
	ink, paper := int(slices.Min(values)), int(median(values))
	white := image.NewGray(part.Inset(-part.Dx() / 3))
	draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
	for i, v := range values {
		white.SetGray(part.Min.X+i%part.Dx(), part.Min.Y+i/part.Dx(), color.Gray{Y: uint8(min(300*(int(v)-ink)/max(paper-ink, 1), 255))})
	}
	return white
}
