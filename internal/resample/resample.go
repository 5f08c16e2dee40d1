// Package resample changes a picture's size. It stands in for x/image/draw, whose
// code for every kind of image the binary has no room for.
package resample

import "image"

// whole is what the weights of one pixel add up to. They are integers, since some boxes have no floating point.
const whole = 1 << 12

// A tap is the run of source pixels that make one of the result, along one axis.
type tap struct {
	first   int
	weights []uint32
}

// To returns the picture in a size. It interpolates when it grows, and averages when it shrinks.
func To(size image.Point, source *image.RGBA) *image.RGBA {
	result := image.NewRGBA(image.Rectangle{Max: size})
	across := taps(source.Rect.Dx(), size.X)
	line := make([]uint32, 4*source.Rect.Dx())
	for y, down := range taps(source.Rect.Dy(), size.Y) {
		clear(line)
		for i, weight := range down.weights {
			for at, level := range source.Pix[(down.first+i)*source.Stride:][:len(line)] {
				line[at] += weight * uint32(level)
			}
		}
		row := result.Pix[y*result.Stride:]
		for x, t := range across {
			for channel := range 4 {
				sum := uint32(whole * whole / 2)
				for i, weight := range t.weights {
					sum += weight * line[4*(t.first+i)+channel]
				}
				row[4*x+channel] = uint8(sum / (whole * whole))
			}
		}
	}
	return result
}

// taps weighs each source pixel by its share of a window, which is as wide as the wider of the two kinds of pixel.
func taps(from, to int) []tap {
	all := make([]tap, to)
	// In these units, a source pixel is 2*to wide, and one of the result 2*from.
	pixel, reach := 2*int64(to), int64(max(from, to))
	for i := range all {
		middle := int64(2*i+1) * int64(from)
		start, end := max(0, middle-reach), min(pixel*int64(from), middle+reach)
		upTo := func(edge int64) uint32 { return uint32((min(max(edge, start), end) - start) * whole / (end - start)) }
		all[i].first = int(start / pixel)
		for edge := start - start%pixel; edge < end; edge += pixel {
			all[i].weights = append(all[i].weights, upTo(edge+pixel)-upTo(edge))
		}
	}
	return all
}
