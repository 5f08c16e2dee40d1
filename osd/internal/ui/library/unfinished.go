package library

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"

	"tvsudoku/engine"
	"tvsudoku/internal/shelf"
	"tvsudoku/osd/internal/hub"
	"tvsudoku/osd/internal/locale"
	"tvsudoku/osd/internal/ui/host"
	"tvsudoku/osd/internal/ui/widget"
	"tvsudoku/osd/internal/view"
	"tvsudoku/setup"
)

// A page has two rows of four tiles, and the last two lead on and out.
const (
	tilesInRow  = 4
	gamesOnPage = 2*tilesInRow - 2
)

// A shelfPage is one page of the unfinished games.
type shelfPage struct {
	widget.Tiles
	host         *host.Host
	index, count int // among the pages
	slots        []shelf.Slot
}

// OpenUnfinished shows the shelved games as small boards, the newest first.
func OpenUnfinished(h *host.Host) { openShelfPage(h, 0) }

// openShelfPage reads only that page's games. Past the last page comes the first.
func openShelfPage(h *host.Host, index int) {
	files := h.Files
	read := func(context.Context) (*shelfPage, error) {
		slots, total, err := files.Shelf().Shelved(index*gamesOnPage, gamesOnPage)
		return &shelfPage{host: h, index: index, count: (total + gamesOnPage - 1) / gamesOnPage, slots: slots}, err
	}
	widget.Await(h.Desk, hub.GameLane, locale.Reading, read, func(p *shelfPage, err error) {
		switch {
		case len(p.slots) > 0:
			p.open(err)
		case index > 0:
			openShelfPage(h, 0)
		case err != nil:
			h.FailWith(UnfinishedLong, err)
		default:
			cards := widget.Says(noneUnfinishedText.Say())
			h.OpenMenu(&widget.Menu{Title: UnfinishedLong, Cards: cards, Items: []widget.Item{widget.Close}})
		}
	})
}

func (p *shelfPage) open(problem error) {
	var tiles []widget.Tile
	for _, slot := range p.slots {
		tiles = append(tiles, p.tileOf(slot))
	}
	if p.count > 1 {
		p.Corner = fmt.Sprintf("%d/%d", p.index+1, p.count)
		tiles = append(tiles, widget.Tile{Item: widget.Do(nextPageText, func() { p.turnTo(p.index + 1) })})
	}
	if problem != nil {
		p.Cards = widget.Warns(locale.Sentence(problem))
	}
	p.Title = UnfinishedLong
	p.Rows = slices.Collect(slices.Chunk(append(tiles, widget.Tile{Item: widget.Close}), tilesInRow))
	p.host.OpenTiles(&p.Tiles)
}

func (p *shelfPage) turnTo(index int) {
	p.host.Close(&p.Tiles)
	openShelfPage(p.host, index)
}

func (p *shelfPage) tileOf(slot shelf.Slot) widget.Tile {
	h := p.host
	colours := widget.Colours{widget.Red: widget.Do(locale.Delete, func() { p.askToDelete(slot) })}
	if slot.Session == nil {
		explain := func() { h.FailWith(notLoadedText, cmp.Or(slot.Err, fs.ErrNotExist)) }
		return widget.Tile{Item: widget.Do(notLoadedText, explain), Colours: colours}
	}
	s := *slot.Session
	resume := func() {
		h.Begin(s)
		h.Game.Resumed(slot.ID)
	}
	kind := s.Game.Puzzle().Shape().Kind()
	left := slices.DeleteFunc(s.Game.Numbers(), func(d engine.Digit) bool { return d != engine.Empty })
	return widget.Tile{
		Item:    widget.Item{Run: resume, Help: resumeHelp},
		Name:    cmp.Or(s.Description, locale.KindName(kind), locale.VariantName(kind.Variant)),
		Detail:  locale.Dotted(locale.Clock(s.Elapsed), toGoText.Say(len(left))),
		Picture: new(pictureOf(slot)),
		Colours: colours,
	}
}

func (p *shelfPage) askToDelete(slot shelf.Slot) {
	h := p.host
	files := h.Files
	discard := func() (string, error) { return "", files.Shelf().Discard(slot.ID) }
	question := h.Confirm(deleteGameTitle, deleteGameText.Say(), widget.Do(locale.Delete, func() {
		h.AwaitWrite(hub.GameLane, locale.NotSaved, discard, func(string) { p.turnTo(p.index) })
	}))
	question.Board = new(pictureOf(slot))
}

func pictureOf(slot shelf.Slot) view.Board {
	if slot.Session == nil {
		return widget.EmptyBoard()
	}
	return widget.BoardOf(slot.Session.Game, setup.Settings{})
}
