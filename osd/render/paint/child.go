package paint

import (
	"image"
	"math"
	"slices"
	"sync"

	"tvsudoku/osd/render/drawing"
	"tvsudoku/osd/render/raster"
	"tvsudoku/osd/view"
	"tvsudoku/setup/looks/ani"
	"tvsudoku/setup/store"
)

// ownPictures stand for the numbers. The first ones differ most in colour, for the small boards.
var ownPictures = sync.OnceValue(func() *ani.Set {
	const side = 192
	set := new(ani.Set)
	order := []store.Picture{
		store.Apple, store.Frog, store.Chick, store.Fish, store.Flower, store.Panda,
		store.Cat, store.Rocket, store.Owl, store.Ladybird, store.Boat, store.Dog,
	}
	for i, which := range order {
		var list drawing.List
		picture := image.NewRGBA(image.Rect(0, 0, side, side))
		portrait{which, picture.Rect}.AddTo(&list)
		raster.Compose(picture, list.Patches())
		set[i].Frames = []ani.Frame{{Image: picture}}
	}
	for i := len(order); i < len(set); i++ { // a larger board may be shown beside a small one
		set[i] = set[i-len(order)]
	}
	return set
})

func star(x, y, radius float32) drawing.Path {
	var xy []float32
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := radius * [...]float32{1, 0.48}[i%2]
		xy = append(xy, x+reach*float32(sin), y-reach*float32(cos))
	}
	return polygon(xy...)
}

// shrunk returns a player's picture at a little under half its size, with its corner at a place.
func shrunk(which store.Picture, x, y float32) (parts []portraitPart) {
	for _, part := range portraits[which] {
		part.path = scaled(part.path, drawing.Point{X: 0.42, Y: 0.42}, drawing.Point{X: x, Y: y})
		parts = append(parts, part)
	}
	return parts
}

// colourIcons are a child's. They lie on a light disc, and so look the same in every theme.
var colourIcons = map[view.Icon][]portraitPart{
	view.PlayIcon: {{0x2e9e44, circle(50, 50, 45)}, {pureWhite, polygon(38, 27, 76, 50, 38, 73)}},
	view.StarIcon: {
		{0xe08a00, star(50, 53, 46)}, {0xffc61a, star(50, 53, 39)},
		{nearBlack, mirrored(circle(43, 50, 2.8))}, {nearBlack, polyline(2.5, 43, 60, 50, 64, 57, 60)},
	},
	view.EraseIcon: {
		{0xee5d78, polygon(14, 58, 38, 36, 62, 60, 44, 77, 33, 77)}, {0x1c6fd1, polygon(38, 36, 60, 15, 85, 39, 62, 60)},
		{nearBlack, polyline(4, 30, 81, 72, 81)},
	},
	view.UndoIcon: {{0x1c6fd1, polyline(12, 38, 38, 60, 38, 71, 43, 76, 55, 71, 67, 60, 73, 40, 73)}, {0x1c6fd1, polygon(13, 38, 40, 17, 40, 59)}},
	view.HintIcon: {
		{0xe08a00, circle(50, 39, 29)}, {0xffd335, circle(50, 39, 25)}, {0x5d6878, polygon(37, 66, 63, 66, 60, 87, 40, 87)},
		{pureWhite, polyline(5, 36, 38, 39, 29, 47, 24)},
	},
	view.HomeIcon: {
		{0xf5a623, polygon(26, 46, 74, 46, 74, 81, 26, 81)}, {0xe23b3b, polygon(12, 49, 50, 13, 88, 49)},
		{0x6e4223, polygon(42, 58, 58, 58, 58, 81, 42, 81)},
	},
	view.AnimalsIcon: slices.Concat(shrunk(store.Apple, 29, 5), shrunk(store.Frog, 8, 42), shrunk(store.Chick, 50, 42)),
}

func (s *scene) colourIcon(a area, which view.Icon) {
	r := s.rect(a)
	s.Add(disc.in(r, cream), colourIcon{which, r})
}

type colourIcon struct {
	icon view.Icon
	rect image.Rectangle
}

func (c colourIcon) Bounds() image.Rectangle  { return c.rect }
func (c colourIcon) AddTo(list *drawing.List) { addParts(list, colourIcons[c.icon], c.rect) }

// iconButton draws a button's icon above its label.
func (s *scene) iconButton(a area, b view.Button, label typeface) {
	s.text(a.cutBottom(label.em*lineSpacing), b.Label, label, centre)
	side := min(a.w, a.h)
	s.colourIcon(a.centred(side, side), b.Icon)
}

// confetti scatters stars over an area, always alike.
func (s *scene) confetti(a area) {
	const count, side = 48, 3.4
	for i := range count {
		_, across := math.Modf(float64(i) * 0.7549)
		_, down := math.Modf(float64(i) * 0.5698)
		r := s.rect(area{a.x + across*(a.w-side), a.y + down*(a.h-side), side, side})
		path := scaled(star(0.5, 0.5, 0.5), drawing.PointOf(r.Size()), drawing.Point{})
		s.Add(drawing.Fill{Path: path, Origin: r.Min, Clip: r, Colour: store.Colour(i % int(store.SeatLimit)).RGB()})
	}
}
