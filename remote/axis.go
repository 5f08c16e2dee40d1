package remote

import "tvsudoku/remote/internal/evdev"

// An axis makes two arrows of a gamepad's hat or stick. Cheap pads report even
// their cross as a stick.
type axis struct {
	lowest, highest int32
	ends            []Button
	pushed          Button
}

var axisEnds = map[uint16][]Button{
	evdev.HatX: named("BTN_DPAD_LEFT BTN_DPAD_RIGHT"), evdev.StickX: named("BTN_DPAD_LEFT BTN_DPAD_RIGHT"),
	evdev.HatY: named("BTN_DPAD_UP BTN_DPAD_DOWN"), evdev.StickY: named("BTN_DPAD_UP BTN_DPAD_DOWN"),
}

func axesOf(device *evdev.Device) map[uint16]*axis {
	axes := map[uint16]*axis{}
	for code, ends := range axisEnds {
		if lowest, highest := device.Range(code); lowest < highest {
			axes[code] = &axis{lowest: lowest, highest: highest, ends: ends}
		}
	}
	return axes
}

// move returns the end that the axis has left and the one it has reached, if any.
func (a *axis) move(value int32) (left, reached Button) {
	// Letting go takes more than undoing the push, or a trembling thumb would press twice.
	const push, hold = 60, 40 // percent of the way from the centre
	span := int64(a.highest) - int64(a.lowest)
	percent := 200*(int64(value)-int64(a.lowest))/span - 100
	var now Button
	for i, way := range []int64{-percent, percent} {
		if way >= push || way >= hold && a.pushed == a.ends[i] {
			now = a.ends[i]
		}
	}
	if now == a.pushed {
		return "", ""
	}
	left = a.pushed
	a.pushed = now
	return left, now
}
