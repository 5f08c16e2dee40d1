// Package home has Home, from which every other screen is reached, and the welcome of the first start.
package home

import (
	"fmt"
	"image"
	"strconv"

	"tvsudoku/engine"
	"tvsudoku/engine/variants"
	"tvsudoku/osd/course"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/play"
	"tvsudoku/osd/play/hub"
	"tvsudoku/osd/ui/host"
	"tvsudoku/osd/ui/widget"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
	"tvsudoku/setup/store"
)

// The Continue and Together tiles fill the left of the grid, and the other tiles make three columns beside it.
const (
	continueWidth = 4
	tileWidth     = 3
)

// How many days and people a tile has room for.
const daysShown, peopleShown = 5, 5

type screen struct {
	host *host.Host
	page *widget.Tiles
	summary
	listed string // how many puzzles the list has
}

// summary is what the tiles show of the player's files.
type summary struct {
	unfinished int
	latest     *view.Board // of the unfinished games
	days       store.Days
	progress   course.Progress
	solved     int
	players    []store.Player
}

// Open shows Home above whatever is open, which Back returns to.
func Open(h *host.Host) { open(h, false) }

// Go shows Home as the first screen, where Back points to Exit, unless others are playing too.
func Go(h *host.Host) {
	h.CloseAll()
	open(h, !h.Match.Joint())
}

func open(h *host.Host, first bool) {
	s := &screen{host: h, listed: uncounted}
	s.page = &widget.Tiles{
		Title:   titleText,
		Grid:    image.Pt(continueWidth+3*tileWidth, 3),
		Tiles:   s.tiles,
		Refresh: s.read,
		Extend: func(v *view.View) {
			v.Panel.Cards = h.ProblemCards(1)
			if first && !h.Match.Board().Solved() {
				v.Keys[widget.Blue] = locale.Continue.Say()
			}
		},
	}
	if first {
		s.page.Back = func() { s.page.Focus = exitPlace.Min }
	}
	h.OpenTiles(s.page)
	s.read()
	s.countList()
}

// read ignores errors: the screens that the tiles open report them.
func (s *screen) read() {
	files, settings := s.host.Files, s.host.Settings.Current()
	work := func() (n summary, err error) {
		slots, total, _ := files.Shelf().Shelved(0, 1)
		n.unfinished = total
		if len(slots) > 0 && slots[0].Session != nil {
			n.latest = widget.Thumbnail(slots[0].Session.Game, settings)
		}
		n.days, _ = files.Days()
		n.progress, _ = files.Progress()
		statistics, _ := files.Statistics()
		n.solved = statistics.Solved()
		roster, _ := files.Household().Roster()
		n.players = roster.All
		return n, nil
	}
	hub.Start(s.host.Hub, hub.GameQueue, work, func(n summary, _ error) { s.summary = n })
}

var exitPlace = placeAt(2, 2)

func placeAt(column, row int) image.Rectangle {
	return image.Rect(0, 0, tileWidth, 1).Add(image.Pt(continueWidth+column*tileWidth, row))
}

func (s *screen) tiles() []widget.Tile {
	h := s.host
	command := func(id setup.Command) widget.Item { return widget.Do(h.Command(id).Short, h.Command(id).Run) }
	order := play.OrderOf(h.Settings.Current())
	level := ""
	if order.Level != engine.Any {
		level = locale.LevelName(order.Level)
	}
	variant := locale.KindName(variants.Kind{Size: engine.Classic().Size(), Variant: order.Kind.Variant})
	lessons := fmt.Sprintf("%d/%d", s.progress.Mastered(), len(course.Lessons()))
	unfinished := withFigure(command(host.Unfinished).At(placeAt(0, 1)), strconv.Itoa(s.unfinished), "")
	if s.latest != nil {
		unfinished = withFigure(unfinished, "", gamesText.Say(s.unfinished))
		unfinished.Look.Picture = s.latest
	}
	players := command(host.Players).At(placeAt(2, 1)).With(view.NoIcon, locale.PlayerName(h.Player))
	players.Look.Badge = view.BadgeOf(h.Player)
	exit := command(host.Exit).At(exitPlace).With(view.PowerIcon, "")
	exit.Help = exitHelp
	return []widget.Tile{
		s.continueTile(),
		withFigure(command(host.NewGame).At(placeAt(0, 0)), locale.SizeName(order.Kind.Size), locale.Dotted(level, variant)),
		s.withDays(command(host.Today).At(placeAt(1, 0))),
		withFigure(command(host.Learn).At(placeAt(2, 0)), lessons, lessonsText.Say()),
		unfinished,
		withFigure(widget.Do(libraryText, s.openLibrary).At(placeAt(1, 1)), s.listed, listedText.Say()),
		players,
		withFigure(command(host.Statistics).At(placeAt(0, 2)), strconv.Itoa(s.solved), solvedText.Say()),
		command(host.AllSettings).At(placeAt(1, 2)).With(view.SlidersIcon, ""),
		exit,
		s.withPeople(command(host.Together).At(image.Rect(0, 2, continueWidth, 3))),
	}
}

// continueTile shows no solved board, which would spoil its puzzle for whoever comes next.
func (s *screen) continueTile() widget.Tile {
	session, place := s.host.Match.Session(), image.Rect(0, 0, continueWidth, s.page.Grid.Y-1)
	if session.Game.Solved() {
		next := widget.Do(locale.NextPuzzle, s.host.NextPuzzle).At(place)
		return next.With(view.TickIcon, solvedInText.Say(locale.Clock(session.Elapsed)))
	}
	tile := widget.Do(locale.Continue, s.host.CloseAll).At(place)
	tile.Look.Picture = widget.Thumbnail(session.Game, s.host.Settings.Current())
	tile.Look.Detail = play.TimeAndToGo(session)
	return tile
}

func withFigure(tile widget.Tile, figure, detail string) widget.Tile {
	tile.Look.Figure, tile.Look.Detail = figure, detail
	return tile
}

// withPeople adds those who are in the game, or else the household.
func (s *screen) withPeople(tile widget.Tile) widget.Tile {
	var people []view.Badge
	switch match := s.host.Match; {
	case match.Joint():
		for _, seat := range match.Seats() {
			people = append(people, host.BadgeOf(seat))
		}
		tile.Look.Detail = areInText.Say(len(people))
	case len(s.players) > 1:
		for _, p := range s.players {
			people = append(people, view.BadgeOf(p))
		}
	default:
		tile.Look.Icon = view.PeopleIcon
	}
	tile.Look.People = people[:min(len(people), peopleShown)]
	return tile
}

// withDays adds the streak, and the last few days with a mark where the day's puzzle is solved.
func (s *screen) withDays(tile widget.Tile) widget.Tile {
	today := s.host.Today()
	if !today.Known() {
		return tile
	}
	for day := today - daysShown + 1; day <= today; day++ {
		initial := string([]rune(locale.WeekdayName(day))[:1])
		tile.Look.Dots = append(tile.Look.Dots, view.Dot{Label: initial, Done: len(s.days.Puzzles[day]) > 0})
	}
	tile.Look.Detail = dayText.Say(today.Time().Day(), locale.MonthName(today))
	if streak, _ := s.days.Streaks(today); streak > 0 {
		tile.Look.Detail = locale.Streak.Say(streak)
	}
	return tile
}
