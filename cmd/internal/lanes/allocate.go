package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// An allocator gives the values of a block their registers. If none is free, it takes the one that is needed last.
type allocator struct {
	*kernel
	steps   []*value // those yet to come, the present one first
	held    []*value // by register
	spilled int
	text    strings.Builder
}

func (k *kernel) allocate(steps []*value) string {
	a := allocator{kernel: k, steps: steps, held: make([]*value, k.registers)}
	for len(a.steps) > 0 {
		a.emit(a.steps[0])
	}
	k.spills = max(k.spills, a.spilled)
	return a.text.String()
}

func (a *allocator) emit(step *value) {
	text := step.template
	isOneInstruction := !strings.Contains(text, "\n") && strings.Contains(text, "{d}")
	for i, operand := range step.operands {
		name := operand.address
		staysInMemory := i == 0 && a.fromMemory && isOneInstruction && len(step.operands) > 1
		if slices.Contains(a.held, operand) || !staysInMemory {
			name = a.inRegister(operand)
		}
		text = strings.ReplaceAll(text, fmt.Sprintf("{%d}", i), name)
	}
	if isOneInstruction { // so its result may overwrite an operand
		a.steps[0] = &value{}
	}
	if strings.Contains(text, "{d}") {
		text = strings.ReplaceAll(text, "{d}", a.give(step))
	}
	a.text.WriteString(indented(text))
	a.steps = a.steps[1:]
}

func (a *allocator) inRegister(v *value) string {
	if register := slices.Index(a.held, v); register >= 0 {
		return fmt.Sprintf(a.register, register)
	}
	name := a.give(v)
	a.text.WriteString(strings.ReplaceAll(a.line(load, v.address), "{d}", name))
	return name
}

// give frees a register for a value, and returns its name.
func (a *allocator) give(v *value) string {
	best := 0
	for register, held := range a.held {
		if a.dispensable(held) > a.dispensable(a.held[best]) {
			best = register
		}
	}
	name := fmt.Sprintf(a.register, best)
	if old := a.held[best]; a.nextUse(old) < len(a.steps) && old.address == "" {
		old.address = fmt.Sprintf(a.spill, a.spilled*a.bytes())
		a.spilled++
		a.text.WriteString(strings.ReplaceAll(a.line(store, old.address), "{0}", name))
	}
	a.held[best] = v
	return name
}

// dispensable is higher for a value that is needed later, and for one that lies in memory already.
func (a *allocator) dispensable(v *value) int {
	next := a.nextUse(v)
	switch {
	case next == len(a.steps):
		return math.MaxInt
	case v.address != "":
		return 3 * next
	}
	return next
}

// nextUse returns in how many steps a value is needed, or their count if it is not.
func (a *allocator) nextUse(v *value) int {
	if next := slices.IndexFunc(a.steps, func(s *value) bool { return slices.Contains(s.operands, v) }); next >= 0 {
		return next
	}
	return len(a.steps)
}
