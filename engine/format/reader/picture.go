package reader

import (
	"bytes"
	"context"
	"io"
	"runtime/debug"
	"strings"

	"tvsudoku/engine/format"
	"tvsudoku/engine/format/notation"
	"tvsudoku/engine/photo"
	"tvsudoku/engine/photo/picture"
	"tvsudoku/internal/phrase"
)

var errMayBeVariant = phrase.New("it may be a variant, of which only the numbers were read")

// readPicture is Read for a photo or screenshot.
func readPicture(ctx context.Context, r io.Reader, o Options, yield func(format.Record, error) bool) {
	results, err := puzzlesOfPicture(ctx, r, o.Progress)
	debug.FreeOSMemory() // an idle game would keep it for minutes
	o.Progress(1)
	if err != nil {
		yield(format.Record{}, err)
		return
	}
	if isPrintedSolution(results[0]) {
		o.Warn(ErrOnlyFull)
	}
	for i, found := range results {
		found.Line = i + 1
		for _, doubt := range doubtsOf(found.Record) {
			o.Warn(Locate(found.Record, doubt))
		}
		if !yield(found.Record, Locate(found.Record, found.Err)) {
			return
		}
	}
}

func puzzlesOfPicture(ctx context.Context, r io.Reader, progress func(float64)) ([]format.Result, error) {
	const decoding = 0.4 // its share of the work
	progress(0)
	decoded, err := picture.Decode(ctx, r, func(done float64) { progress(decoding * done) })
	if err != nil {
		return nil, err
	}
	debug.FreeOSMemory() // what decoding took must not come on top of what reading takes
	return photo.Read(ctx, decoded, func(done float64) { progress(decoding + (1-decoding)*done) })
}

func isPrintedSolution(r format.Result) bool {
	return r.Err == nil && notation.IsFull(r.Game.Puzzle())
}

func doubtsOf(r format.Record) (doubts []error) {
	var names []string
	for _, c := range r.Photo.Doubtful {
		names = append(names, r.Game.Puzzle().Shape().Name(c))
	}
	if len(names) > 0 {
		doubts = append(doubts, phrase.New("the reading is in doubt at %s; compare it with the picture", strings.Join(names, ", ")))
	}
	if r.Photo.MayBeVariant {
		doubts = append(doubts, errMayBeVariant)
	}
	return doubts
}

// peek returns enough of a stream's first bytes to tell a picture, and a reader for the whole stream.
// It stops at a line's end, since the sender may be waiting for that line's answer.
func peek(r io.Reader) (head []byte, whole io.Reader) {
	room, n := make([]byte, 4<<10), 0
	var err error
	for n < picture.HeadSize && err == nil && (n == 0 || room[n-1] != '\n') {
		var more int
		more, err = r.Read(room[n:])
		n += more
	}
	if err == io.EOF { // a terminal tells its end only once
		return room[:n], bytes.NewReader(room[:n])
	}
	return room[:n], io.MultiReader(bytes.NewReader(room[:n]), r) // which meets any other error again
}
