package ani

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"time"

	"tvsudoku/internal/phrase"
)

// The bytes that begin a GIF's blocks.
const (
	extensionBlock = 0x21
	controlLabel   = 0xf9 // of the extension with a frame's delay and disposal
	imageBlock     = 0x2c
	trailer        = 0x3b
)

// A patch is a frame as the file has it: what it paints over those before it.
type patch struct {
	blocks   []byte
	delay    time.Duration
	disposal byte
}

// decodeGIF takes a frame at a time. gif.DecodeAll would hold them all, before anyone could count them.
func decodeGIF(data []byte) (frames []Frame, err error) {
	size, err := checkedSize(gif.DecodeConfig(bytes.NewReader(data)))
	if err != nil {
		return nil, err
	}
	const screenFlags = 10
	header := data[:screenFlags+3+tableLength(data[screenFlags])]
	patches, err := split(data[len(header):])
	if err != nil {
		return nil, err
	}
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	var before []byte
	var end time.Duration
	for _, p := range patches {
		part, err := gif.Decode(io.MultiReader(bytes.NewReader(header), bytes.NewReader(p.blocks)))
		if err != nil {
			return nil, damaged(err)
		}
		if p.disposal == gif.DisposalPrevious {
			before = append(before[:0], canvas.Pix...)
		}
		draw.Draw(canvas, part.Bounds(), part, part.Bounds().Min, draw.Over)
		end += p.delay
		frames = append(frames, Frame{scaled(canvas, keptSize(size, len(patches))), end})
		switch p.disposal {
		case gif.DisposalBackground:
			draw.Draw(canvas, part.Bounds(), image.Transparent, image.Point{}, draw.Src)
		case gif.DisposalPrevious:
			copy(canvas.Pix, before)
		}
	}
	return frames, nil
}

// split cuts what follows the header behind each image. Like browsers, it does without the trailer.
func split(data []byte) (patches []patch, err error) {
	const imageFlags, controlLength = 9, 8
	next := patch{delay: delayOf(0)}
	for at := 0; at < len(data) && data[at] != trailer; {
		block := data[at:]
		switch {
		case block[0] == extensionBlock && len(block) >= controlLength && block[1] == controlLabel:
			next.disposal = block[3] >> 2 & 7
			next.delay = delayOf(binary.LittleEndian.Uint16(block[4:]))
			at += controlLength
		case block[0] == extensionBlock:
			at = behindChunks(data, at+2)
		case block[0] == imageBlock && len(block) > imageFlags:
			end := behindChunks(data, at+imageFlags+tableLength(block[imageFlags])+2)
			next.blocks = data[:end]
			patches = append(patches, next)
			next, data, at = patch{delay: delayOf(0)}, data[end:], 0
		default:
			return nil, damaged(io.ErrUnexpectedEOF)
		}
		if len(patches) > frameLimit {
			return nil, phrase.New("it has more than %d frames", frameLimit)
		}
	}
	if patches == nil {
		return nil, damaged(io.ErrUnexpectedEOF)
	}
	return patches, nil
}

// behindChunks skips a run of chunks, each of which begins with its length.
func behindChunks(data []byte, at int) int {
	for at < len(data) && data[at] != 0 {
		at += 1 + int(data[at])
	}
	return min(at+1, len(data))
}

// tableLength returns the bytes of the colour table that some flags announce.
func tableLength(flags byte) int {
	if flags&0x80 == 0 {
		return 0
	}
	return 3 * 2 << (flags & 7)
}

// delayOf takes next to none for a tenth of a second, as browsers do and GIFs expect.
func delayOf(hundredths uint16) time.Duration {
	if hundredths < 2 {
		hundredths = 10
	}
	return time.Duration(hundredths) * 10 * time.Millisecond
}
