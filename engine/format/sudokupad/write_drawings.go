package sudokupad

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
)

// A writer gathers a document's lists of drawings.
type writer struct {
	shape        *engine.Shape
	lists        map[string][]object
	hasLineBelow bool // boxes below the grid's lines must now say that they cover it
}

// CSS returns a colour with its opacity, without which SudokuPad would make a box half transparent.
func CSS(c color.NRGBA) string {
	if c.A == 0xff && slices.Contains([]color.NRGBA{authored.Black, authored.White, Grey}, c) {
		return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B)
	}
	if c.R%0x11|c.G%0x11|c.B%0x11|c.A%0x11 == 0 {
		return fmt.Sprintf("#%x%x%x%x", c.R/0x11, c.G/0x11, c.B/0x11, c.A/0x11)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}

// InCells returns a length as a number of cells.
func InCells(l engine.Length) float64 { return float64(l) / float64(engine.CellLength) }

func inPixels(l engine.Length) float64 { return math.Round(InCells(l)*CellPixels*2) / 2 }

func pointOf(p engine.Point) point { return point{InCells(p.Y), InCells(p.X)} }

func (w *writer) placesOf(cells []engine.Cell) (places [][]int) {
	for _, c := range cells {
		row, column := w.shape.Locate(c)
		places = append(places, []int{row, column})
	}
	return places
}

// put adds an object to a list, without the fields that have their usual values.
func (w *writer) put(list string, fields object) {
	for name, value := range fields {
		if value == false || value == "" || value == "#0000" || value == 0 {
			delete(fields, name)
		}
	}
	w.lists[list] = append(w.lists[list], fields)
}

func (w *writer) add(d engine.Drawing) {
	switch d.Kind {
	case engine.DrawnLine:
		w.addLine(d)
	case engine.DrawnCage:
		w.addCage(d)
	default:
		w.addFigure(d)
	}
}

func (w *writer) addLine(d engine.Drawing) {
	var points []point
	for _, p := range d.Points {
		points = append(points, pointOf(p))
	}
	list, fields := "lines", object{"wayPoints": points, "color": CSS(d.Ink), "thickness": inPixels(d.Stroke), "fill": CSS(d.Fill)}
	if d.Head > 0 {
		list, fields["headLength"] = "arrows", InCells(d.Head)
	}
	if d.Above {
		fields["target"] = "overlay"
	}
	w.hasLineBelow = w.hasLineBelow || !d.Above
	w.put(list, fields)
}

func (w *writer) addCage(d engine.Drawing) {
	cells := w.shape.CellsAt(d.Points)
	fields := object{"cells": w.placesOf(cells), "value": d.Text, "unique": w.shape.AllPeers(cells), "style": CageStyle(d)}
	if d.Ink != authored.Black {
		fields["outlineC"] = CSS(d.Ink)
	}
	w.put("cages", fields)
}

// CageStyle returns SudokuPad's style for a cage, which is empty for the usual dashed line.
func CageStyle(d engine.Drawing) string {
	switch {
	case d.Ink.A > 0:
		return ""
	case d.Fill.A > 0:
		return "extraregion"
	}
	return "hidden"
}

func (w *writer) addFigure(d engine.Drawing) {
	list := "underlays"
	fields := object{"center": pointOf(d.Points[0]), "angle": d.Angle, "width": InCells(d.Width), "height": InCells(d.Height)}
	switch {
	case d.Above:
		list = "overlays"
	case w.hasLineBelow && d.Fill.A > 0 && d.Ink.A > 0: // a plain one looks the same behind a line of its colour
		fields["target"] = "arrows"
	}
	if d.Kind == engine.DrawnBox {
		fields["rounded"], fields["backgroundColor"], fields["borderColor"] = d.Round, CSS(d.Fill), CSS(d.Ink)
		if d.Ink.A > 0 && d.Stroke != Pixels(2) {
			fields["thickness"] = inPixels(d.Stroke)
		}
		w.put(list, fields)
		return
	}
	fields["text"], fields["fontSize"], fields["height"] = d.Text, FontPixels(d), 0.0
	if strings.Contains(d.Text, "\n") {
		fields["height"] = InCells(2 * d.Height) // which SudokuPad needs to centre several lines
	}
	if d.Ink != authored.Black {
		fields["color"] = CSS(d.Ink)
	}
	w.put(list, fields)
}

// FontPixels returns the size that SudokuPad must be told for a label's font.
func FontPixels(label engine.Drawing) float64 { return max(1, inPixels(label.Height)-fontPadding) }
