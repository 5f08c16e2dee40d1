package main

import (
	"fmt"
	"slices"
	"strings"
)

// A value is one register's content: the result of a template, or something that lies in memory.
type value struct {
	template string
	operands []*value
	address  string // where it can be loaded from, if anywhere
}

// A kernel gathers one processor's code. Between its blocks, all that matters lies in memory.
type kernel struct {
	processor
	constants [][]uint16
	known     map[string]*value // so that nothing is computed twice
	effects   []*value          // stores and jumps
	spills    int               // the most that a block needs
}

// assemble returns the function that engine/solver/classic knows as a kernel's advance.
func assemble(p processor) string {
	k := &kernel{processor: p}
	body := k.line(enter, k.table()) + "pass:\n" + k.block(k.pass) + k.line(repeat, "pass") +
		"choose:\n" + k.block(k.choose) + "dead:\n" + k.line(returnNamed, "deadEnd") + "finished:\n" + k.line(returnNamed, "finished")
	const alignment = 64
	text := fmt.Sprintf("TEXT ·advance%s(SB), $%d-24\n%s\n", k.name, k.spills*k.bytes()+alignment, body)
	words := slices.Concat(k.constants...)
	for i := 0; i < len(words); i += 4 {
		text += fmt.Sprintf("DATA %s+%d(SB)/8, $0x%04x%04x%04x%04x\n", k.table(), 2*i, words[i+3], words[i+2], words[i+1], words[i])
	}
	return text + fmt.Sprintf("GLOBL %s(SB), RODATA|NOPTR, $%d\n", k.table(), 2*len(words))
}

func (k *kernel) table() string { return "constants" + k.name + "<>" }
func (k *kernel) bytes() int    { return 2 * k.lanes }

func (k *kernel) spell(op operation, x string) string {
	return strings.ReplaceAll(k.templates[op], "{x}", x)
}

func (k *kernel) line(op operation, x string) string { return indented(k.spell(op, x)) }

func indented(lines string) string { return "\t" + strings.ReplaceAll(lines, "\n", "\n\t") + "\n" }

func (k *kernel) block(describe func()) string {
	k.known, k.effects = map[string]*value{}, nil
	describe()
	return k.allocate(inOrder(k.effects))
}

// inOrder returns the steps that the effects need, each just before it is first used.
func inOrder(effects []*value) (steps []*value) {
	var visit func(*value)
	visit = func(v *value) {
		if v.template == "" || slices.Contains(steps, v) {
			return
		}
		for _, operand := range v.operands {
			visit(operand)
		}
		steps = append(steps, v)
	}
	for _, effect := range effects {
		visit(effect)
	}
	return steps
}

func (k *kernel) unique(v value) *value {
	key := fmt.Sprint(v.template, v.operands, v.address)
	if k.known[key] == nil {
		k.known[key] = &v
	}
	return k.known[key]
}

func (k *kernel) computed(template string, operands ...*value) *value {
	return k.unique(value{template: template, operands: operands})
}

func (k *kernel) literal(lanes []uint16) *value {
	isSame := func(c []uint16) bool { return slices.Equal(c, lanes) }
	if !slices.ContainsFunc(k.constants, isSame) {
		k.constants = append(k.constants, lanes)
	}
	offset := slices.IndexFunc(k.constants, isSame) * k.bytes()
	return k.unique(value{address: fmt.Sprintf(k.processor.constant, offset, k.table())})
}

// load reads a vector of the position. That may be the one that is written to, so do not use it after its store.
func (k *kernel) load(slot int) vector {
	return k.vectorOf(func(part int) *value {
		return k.unique(value{address: fmt.Sprintf(k.source, (slot*k.parts+part)*k.bytes())})
	})
}

func (k *kernel) store(slot int, v vector) {
	for part, content := range v.values {
		k.effect(store, fmt.Sprintf(k.target, (slot*k.parts+part)*k.bytes()), content)
	}
}

func (k *kernel) effect(op operation, x string, operand *value) {
	k.effects = append(k.effects, k.computed(k.spell(op, x), operand))
}

func (k *kernel) jumpIfAny(v vector, label string)     { k.effect(jumpIfAny, label, v.folded(or)) }
func (k *kernel) jumpUnlessAny(v vector, label string) { k.effect(jumpUnlessAny, label, v.folded(or)) }
func (k *kernel) returnGreatest(v vector)              { k.effect(returnGreatest, "", v.folded(maximum)) }
