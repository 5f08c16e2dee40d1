package library

import (
	"strconv"

	"tvsudoku/internal/step"
	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui/widget"
)

// A counter is a form's number field, from 1 to highest.
type counter struct {
	number, highest int
	stride          int // of one press
	typed, repeats  int
}

func (c *counter) field(label locale.Message, help func() string) widget.Field {
	return widget.Field{Label: label, Help: help, Value: c.String, Step: c.turn, Digit: c.typeDigit}
}

// value limits the number to highest, which may have been lowered.
func (c *counter) value() int     { return min(c.number, c.highest) }
func (c *counter) String() string { return strconv.Itoa(c.value()) }

func (c *counter) set(number int) { c.number = 1 + step.Clamp(number-1, c.highest-1) }

// turn steps by one stride, and by ten and then a hundred while the key is held.
func (c *counter) turn(by int, held bool) {
	const repeatsToTenfold = 10
	c.repeats++
	if !held {
		c.repeats = 0
	}
	strides := []int{1, 10, 100}[min(2, c.repeats/repeatsToTenfold)]
	c.set(c.value() + by*strides*c.stride)
	c.typed = 0
}

func (c *counter) typeDigit(n int) {
	if c.typed > c.highest {
		c.typed = 0
	}
	c.typed = 10*c.typed + n
	c.set(c.typed)
}
