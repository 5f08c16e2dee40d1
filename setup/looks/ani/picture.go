package ani

import (
	"bytes"
	"image"
	"image/jpeg"
	"io"
	"io/fs"
	"runtime/debug"
	"time"

	"golang.org/x/image/draw"

	"tvsudoku/engine/format/winpath"
	"tvsudoku/internal/phrase"
)

// The limits of one picture, which are checked before it is decoded.
const (
	byteLimit  = 1 << 20
	pixelLimit = 640 * 480
	frameLimit = 100
)

// A picture is kept with sides of at most keptSide, and so small that all its frames have at most keptPixels.
const (
	keptSide   = 160
	keptPixels = 48 << 10
)

// A Picture stands for one number.
type Picture struct {
	Frames  []Frame // all of one size; the first is the picture at rest
	Repeats int     // how often they are played
}

// A Frame is the whole picture at one time.
type Frame struct {
	Image *image.RGBA
	End   time.Duration // from the start of the first
}

// At returns the frame that shows some time after the start, and for how much longer. At rest, both are 0.
func (p Picture) At(elapsed time.Duration) (frame int, left time.Duration) {
	round := p.Frames[len(p.Frames)-1].End
	if len(p.Frames) == 1 || elapsed < 0 || int64(elapsed/round) >= int64(p.Repeats) {
		return 0, 0
	}
	elapsed %= round
	for p.Frames[frame].End <= elapsed {
		frame++
	}
	return frame, p.Frames[frame].End - elapsed
}

func readPicture(folder fs.FS, name string) (Picture, error) {
	file, err := winpath.Open(folder, name)
	if err != nil {
		return Picture{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return Picture{}, err
	}
	if info.Size() > byteLimit {
		return Picture{}, phrase.New("larger than %d KiB", byteLimit>>10)
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return Picture{}, err
	}
	frames, err := decode(data)
	return Picture{Frames: frames}, err
}

// decode goes by the content, whatever the name says.
func decode(data []byte) ([]Frame, error) {
	switch {
	case bytes.HasPrefix(data, []byte("GIF8")):
		return decodeGIF(data)
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		return decodeJPEG(data)
	}
	return nil, phrase.New("it is neither a GIF nor a JPEG")
}

func decodeJPEG(data []byte) ([]Frame, error) {
	size, err := checkedSize(jpeg.DecodeConfig(bytes.NewReader(data)))
	if err != nil {
		return nil, err
	}
	if size.X*size.Y > keptPixels {
		debug.FreeOSMemory() // a progressive one takes 15 bytes a pixel, which must not come on top of garbage
	}
	photo, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return []Frame{{Image: scaled(photo, keptSize(size, 1))}}, nil
}

func scaled(picture image.Image, size image.Point) *image.RGBA {
	result := image.NewRGBA(image.Rectangle{Max: size})
	draw.BiLinear.Scale(result, result.Rect, picture, picture.Bounds(), draw.Src, nil)
	return result
}

func checkedSize(c image.Config, err error) (image.Point, error) {
	switch {
	case err != nil:
		return image.Point{}, damaged(err)
	case c.Width == 0 || c.Height == 0:
		return image.Point{}, damaged(io.ErrUnexpectedEOF)
	case c.Width > pixelLimit/c.Height:
		return image.Point{}, phrase.New("its %d×%d pixels are more than 640×480", c.Width, c.Height)
	}
	return image.Pt(c.Width, c.Height), nil
}

func damaged(cause error) error { return phrase.New("the picture is damaged (%v)", cause) }

func keptSize(size image.Point, frames int) image.Point {
	longer := max(size.X, size.Y)
	for side := min(longer, keptSide); ; side-- {
		kept := image.Pt(max(1, size.X*side/longer), max(1, size.Y*side/longer))
		if kept.X*kept.Y*frames <= keptPixels {
			return kept
		}
	}
}
