package sudokupad

import (
	"encoding/json"
	"strings"

	"tvsudoku/engine"
	"tvsudoku/engine/format/authored"
	"tvsudoku/engine/format/notation"
)

// A Trigger clears fog.
type Trigger struct {
	Trigger struct {
		Type string `json:"type"`
		Cell Word   `json:"cell"`
	} `json:"trigger"`
	Effect struct {
		Type  string `json:"type"`
		Cells Word   `json:"cells"`
	} `json:"effect"`
}

// triggerLimit has room for two on each cell of the largest board.
const triggerLimit = 2 * engine.MaxArea

const triggerType, effectType = "cellvalue", "foglight"

// AddTriggers adds a JSON list of triggers to a board.
func AddTriggers(b *authored.Board, list json.RawMessage) error {
	var triggers []Trigger
	err := json.Unmarshal(list, &triggers)
	if len(triggers) > triggerLimit {
		return notation.TooManyRules(len(triggers), triggerLimit)
	}
	for _, t := range triggers {
		if t.Trigger.Type == triggerType && t.Effect.Type == effectType {
			const most = authored.SideLimit * authored.SideLimit
			b.AddTrigger(placesIn(t.Trigger.Cell, most), placesIn(t.Effect.Cells, most))
		} else {
			b.Undrawn("triggereffect")
		}
	}
	return err
}

// TriggersOf returns the triggers of a shape's fog.
func TriggersOf(shape *engine.Shape) (triggers []Trigger) {
	names := func(cells []engine.Cell) (all Word) {
		for _, c := range cells {
			all += Word(shape.Name(c))
		}
		return all
	}
	for _, own := range shape.Annotations().Fog.Triggers {
		var t Trigger
		t.Trigger.Type, t.Trigger.Cell = triggerType, names(own.Solved)
		t.Effect.Type, t.Effect.Cells = effectType, names(own.Clears)
		triggers = append(triggers, t)
	}
	return triggers
}

// FogCage returns what a cage with a value does to the fog, or nil if it is no light.
func FogCage(value Word) func(*authored.Board, ...engine.Place) {
	switch strings.ToUpper(string(value)) {
	case "FOW":
		return (*authored.Board).LightAround
	case "FOGLIGHT":
		return (*authored.Board).Light
	}
	return nil
}

func (d document) addFog(b *authored.Board, triggers json.RawMessage) error {
	if d.FogLight != nil {
		b.Light(*d.FogLight...)
	}
	if d.FogOfWar != nil {
		b.LightAround(*d.FogOfWar...)
	}
	if IsEmpty(triggers) {
		return nil
	}
	return AddTriggers(b, triggers)
}
