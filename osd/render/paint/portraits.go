package paint

import (
	"image"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// A portrait is one of the players' pictures, stretched over a rectangle. It keeps within the inscribed circle.
type portrait struct {
	picture store.Picture
	rect    image.Rectangle
}

func (p portrait) Bounds() image.Rectangle { return p.rect }

func (p portrait) AddTo(list *drawing.List) { addParts(list, portraits[p.picture], p.rect) }

func addParts(list *drawing.List, parts []portraitPart, r image.Rectangle) {
	stretch := func(at drawing.Point) drawing.Point {
		return drawing.Point{X: at.X * float32(r.Dx()) / portraitSide, Y: at.Y * float32(r.Dy()) / portraitSide}
	}
	for _, part := range parts {
		list.Add(drawing.Fill{Path: part.path.Mapped(stretch), Origin: r.Min, Clip: r, Colour: rgb(part.rgb)})
	}
}

// A portraitPart is an area of one colour, in a square of portraitSide.
type portraitPart struct {
	rgb  setup.RGB
	path drawing.Path
}

const (
	portraitSide         = 100
	nearBlack, pureWhite = 0x26222b, 0xffffff
)

func ellipse(x, y, across, down float32) drawing.Path {
	return drawing.Ellipse(drawing.Point{X: x, Y: y}, drawing.Point{X: across, Y: down})
}

func circle(x, y, radius float32) drawing.Path { return ellipse(x, y, radius, radius) }

func pointsOf(xy []float32) (points []drawing.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, drawing.Point{X: xy[i], Y: xy[i+1]})
	}
	return points
}

func polygon(xy ...float32) drawing.Path { return drawing.Polygon(pointsOf(xy)...) }

func polyline(width float32, xy ...float32) (path drawing.Path) {
	points := pointsOf(xy)
	for i := 1; i < len(points); i++ {
		path += drawing.Stroke(points[i-1], points[i], width)
	}
	return path
}

// mirrored adds a path's mirror image, which must not overlap it.
func mirrored(path drawing.Path) drawing.Path {
	return path + path.Mapped(func(p drawing.Point) drawing.Point { return drawing.Point{X: portraitSide - p.X, Y: p.Y} })
}

var portraits = [store.LastPicture + 1][]portraitPart{
	store.Cat: {
		{0xf08c28, mirrored(polygon(17, 50, 20, 13, 46, 30))}, {0xffb3b8, mirrored(polygon(24, 38, 25, 23, 37, 31))},
		{0xf08c28, ellipse(50, 56, 36, 30)}, {0xffe6c4, ellipse(50, 69, 17, 13)},
		{nearBlack, mirrored(ellipse(35, 52, 4.5, 6))}, {0xe0506e, polygon(44, 61, 56, 61, 50, 69)},
		{nearBlack, mirrored(polyline(2, 30, 64, 8, 60) + polyline(2, 30, 70, 12, 75))},
	},
	store.Dog: {
		{0xcf9455, ellipse(50, 50, 29, 33)}, {0x6e4223, mirrored(ellipse(19, 48, 11, 24))},
		{0xfff0d9, ellipse(50, 67, 18, 15)}, {0xee5d78, ellipse(50, 79, 6, 9)}, {0xfff0d9, mirrored(circle(43, 68, 6.9))},
		{nearBlack, mirrored(circle(39, 43, 4.5))}, {nearBlack, ellipse(50, 60, 8, 6)},
	},
	store.Frog: {
		{0x4cb043, ellipse(50, 59, 41, 27) + circle(30, 31, 15) + circle(70, 31, 15)},
		{pureWhite, mirrored(circle(30, 31, 10))}, {nearBlack, mirrored(circle(31, 32, 5))},
		{0xff9fa6, mirrored(circle(20, 60, 5))}, {nearBlack, polyline(4, 30, 61, 38, 69, 50, 72, 62, 69, 70, 61)},
	},
	store.Owl: {
		{0x8a5a3b, mirrored(polygon(20, 40, 21, 12, 44, 24))}, {0x8a5a3b, ellipse(50, 54, 33, 37)},
		{0xe7c595, ellipse(50, 73, 19, 16)}, {pureWhite, circle(36, 42, 14) + circle(64, 42, 14)},
		{nearBlack, mirrored(circle(37, 43, 6.5))}, {0xffb020, polygon(43, 52, 57, 52, 50, 66)},
	},
	store.Fish: {
		{0xff8a3d, polygon(64, 50, 91, 28, 85, 50, 91, 72)}, {0xff8a3d, polygon(30, 32, 54, 14, 58, 36)},
		{0x2d9cdb, ellipse(41, 52, 35, 25)}, {0xffd84d, ellipse(53, 52, 5, 22)},
		{pureWhite, circle(25, 46, 8)}, {nearBlack, circle(24, 46, 4.5)}, {nearBlack, polyline(3, 13, 60, 19, 63, 25, 62)},
	},
	store.Panda: {
		{nearBlack, mirrored(circle(25, 26, 13))}, {nearBlack, ellipse(50, 55, 37, 33)}, {pureWhite, ellipse(50, 55, 34.5, 30.5)},
		{nearBlack, mirrored(polyline(17, 36, 48, 32, 55))}, {pureWhite, mirrored(circle(36, 49, 3.2))},
		{nearBlack, ellipse(50, 65, 6.5, 4.5)}, {nearBlack, polyline(2.5, 43, 74, 50, 77, 57, 74)},
	},
	store.Chick: {
		{0xe8761c, mirrored(polyline(4, 40, 78, 40, 90, 33, 91))}, {0xe9a800, mirrored(ellipse(17, 57, 9, 14))},
		{0xffc61a, circle(50, 51, 33) + polyline(6, 43, 11, 50, 22, 57, 10)},
		{nearBlack, mirrored(circle(38, 43, 4.5))}, {0xe8611c, polygon(40, 54, 50, 48, 60, 54, 50, 65)},
	},
	store.Ladybird: {
		{nearBlack, mirrored(polyline(3, 43, 20, 34, 8))}, {nearBlack, circle(50, 30, 18)}, {0xe5342e, ellipse(50, 60, 35, 31)},
		{nearBlack, polyline(3, 50, 30, 50, 89)}, {nearBlack, mirrored(circle(35, 47, 6) + circle(27, 64, 6) + circle(39, 77, 5.5))},
		{pureWhite, mirrored(circle(43, 22, 3.5))},
	},
	store.Apple: {
		{0x6e4223, polyline(5, 50, 34, 46, 12)}, {0x43a047, polygon(51, 24, 58, 11, 75, 11, 67, 24)},
		{0xe23b3b, ellipse(38, 57, 24, 30) + ellipse(62, 57, 24, 30)}, {0xffb4a8, polyline(6, 26, 54, 28, 46, 33, 41)},
	},
	store.Flower: {
		{0xf0609e, circle(50, 23, 18) + circle(76, 42, 18) + circle(66, 72, 18) + circle(34, 72, 18) + circle(24, 42, 18)},
		{0xffd335, circle(50, 50, 19)}, {nearBlack, mirrored(circle(43, 46, 2.6))}, {nearBlack, polyline(2.5, 43, 56, 50, 60, 57, 56)},
	},
	store.Rocket: {
		{0xff9f1c, polygon(39, 72, 61, 72, 50, 98)}, {0xe23b3b, mirrored(polygon(36, 48, 38, 74, 20, 84, 22, 64))},
		{0x7f93b8, ellipse(50, 46, 18, 33)}, {0xe23b3b, polygon(36, 25, 41, 13, 50, 3, 59, 13, 64, 25)},
		{pureWhite, circle(50, 43, 10)}, {0x1c6fd1, circle(50, 43, 7)},
	},
	store.Boat: {
		{0xe23b3b, polygon(53, 7, 84, 58, 53, 58)}, {0xffb81c, polygon(47, 20, 47, 58, 20, 58)},
		{0x7a4a28, polygon(12, 63, 88, 63, 75, 81, 25, 81)}, {0x2d9cdb, polyline(7, 21, 82, 31, 86, 41, 82, 50, 86, 59, 82, 69, 86, 79, 82)},
	},
}
