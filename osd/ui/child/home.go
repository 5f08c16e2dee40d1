package child

import (
	"fmt"
	"image"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// Home shows the child's first screen. Back does not quit from it.
func Home(h *host.Host) {
	var solved progress
	read := func() { readProgress(h, func(p progress) { solved = p }) }
	tiles := func() []widget.Tile {
		stickers := widget.Do(stickersText, func() { openStickers(h, solved) }).At(image.Rect(3, 0, 5, 3))
		adults := widget.Do(adultsText, func() { Ask(h, func() { openAdults(h) }) })
		return []widget.Tile{
			playTile(h, image.Rect(0, 0, 3, 7)),
			stickers.With(view.StarIcon, fmt.Sprintf("%d/%d", len(solved.earned()), len(ladder))),
			symbolsTile(h, image.Rect(3, 3, 5, 6)),
			adults.At(image.Rect(3, 6, 5, 7)),
		}
	}
	h.CloseAll()
	h.OpenTiles(&widget.Tiles{
		Grid: image.Pt(5, 7), Tiles: tiles, Refresh: read, Back: func() {},
		Extend: func(v *view.View) {
			v.Panel.Title, v.Panel.Cards = locale.PlayerName(h.Player), h.ProblemCards(1)
			v.Keys = [4]string{}
		},
	})
	read()
}

// playTile goes on with a game that is begun, or that is one of the ladder's.
func playTile(h *host.Host, place image.Rectangle) widget.Tile {
	game := h.Match.Board()
	isItsRung := func(r rung) bool { return r.isPlayedIn(game) }
	if game.Solved() || !game.Touched() && !slices.ContainsFunc(ladder, isItsRung) {
		return widget.Do(locale.Play, func() { Next(h) }).At(place).With(view.PlayIcon, "")
	}
	tile := widget.Do(locale.Play, h.CloseAll).At(place)
	tile.Look.Picture = widget.Thumbnail(game, h.Settings.Current())
	return tile
}

// symbolsTile changes between numbers and pictures, and shows the ones that it leads to.
func symbolsTile(h *host.Host, place image.Rectangle) widget.Tile {
	wanted, label := h.Settings.Current(), picturesText
	if wanted.Symbols == setup.OwnPictures {
		wanted.Symbols, label = setup.Defaults().Symbols, numbersText
	} else {
		wanted.Symbols = setup.OwnPictures
	}
	tile := widget.Do(label, func() { h.StoreOnly(wanted, "symbols") }).At(place)
	if label == picturesText {
		return tile.With(view.AnimalsIcon, "")
	}
	tile.Look.Badge = view.Badge{Initial: locale.Digits.Spell(engine.DigitsUpTo(3), "")}
	return tile
}

// openStickers shows the ladder, a row for each size. A rung can be played once those before it in its row are done.
func openStickers(h *host.Host, solved progress) {
	const height = 3
	page := &widget.Tiles{Title: stickersText, Grid: image.Pt(rungsOfSize, height*len(ladder)/rungsOfSize+1)}
	var tiles []widget.Tile
	for i, r := range ladder {
		at := view.Flow(i, rungsOfSize).Min
		tile := widget.Tile{Look: view.Tile{
			Place: image.Rect(at.X, at.Y*height, at.X+1, (at.Y+1)*height), Label: locale.SizeName(r.size),
		}}
		tile.Run = func() { begin(h, func(progress) rung { return r }) }
		switch {
		case solved.has(r):
			tile.Look.Badge = r.badge()
		case r == solved.next(r.size):
			tile.Look.Dots = solved.dots(r)
		default:
			tile.Look.Label, tile.Look.Dim, tile.Run = "?", true, func() {}
			tile.Look.Dots = solved.dots(r)
		}
		if r == solved.next(0) {
			page.Focus = tile.Look.Place.Min
		}
		tiles = append(tiles, tile)
	}
	tiles = append(tiles, widget.Close.At(image.Rect(0, page.Grid.Y-1, rungsOfSize, page.Grid.Y)))
	page.Extend = func(v *view.View) { v.Panel.Cards = []view.Card{{Text: howToWinText.Say(), Large: true}} }
	page.Tiles = func() []widget.Tile { return tiles }
	h.OpenTiles(page)
}

// Celebrate shows the end of a game beside its board. It calls count, which must queue the counting of that game.
func Celebrate(h *host.Host, count func()) {
	var before, after progress
	readProgress(h, func(p progress) { before = p })
	count()
	readProgress(h, func(p progress) { after = p })

	tiles := func() []widget.Tile {
		prize := widget.Do(stickersText, func() { openStickers(h, after) }).At(image.Rect(0, 0, 2, 3)).With(view.StarIcon, "")
		prize.Look.Confetti = true
		switch r := before.next(h.Match.Shape().Size()); {
		case after == nil || before.has(r):
		case after.has(r):
			prize.Label, prize.Look.Badge = newStickerText, r.badge()
		default:
			prize.Look.Detail = toStickerText.Say(r.wins - after[r.size])
		}
		return []widget.Tile{
			prize,
			widget.Do(locale.Play, func() { Next(h) }).At(image.Rect(0, 3, 1, 5)).With(view.PlayIcon, ""),
			widget.Do(locale.HomeText, h.GoHome).At(image.Rect(1, 3, 2, 5)).With(view.HomeIcon, ""),
		}
	}
	h.OpenTiles(&widget.Tiles{
		Title: wellDoneText, Grid: image.Pt(2, 5), Focus: image.Pt(0, 3), Tiles: tiles, Back: h.GoHome,
		Extend: func(v *view.View) {
			v.Panel.Page, v.Panel.Narrow = false, true
			v.Board = h.BoardFor(h.Seat, h.Settings.Current()) // below a page, it would show only its givens
			v.Board.Cursor, v.Keys = view.NoCursor, [4]string{}
		},
	})
}
