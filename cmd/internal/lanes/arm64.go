package main

import (
	"fmt"
	"slices"
	"strings"
)

// neon has eight of a stack's nine triads in a register, and the ninth of each in a fourth.
// It uses no look-up in several registers, which is slow on small cores.
var neon = processor{
	name: "NEON", feature: "cpu.ARM64.HasASIMD",
	registers: 31, register: "%d", lanes: 8, parts: 4, // V31 is for the templates
	place: func(t triad) place {
		if lane := 3*t.band + t.row; lane < 8 {
			return place{t.stack, lane}
		}
		return place{3, t.stack}
	},
	source: "%d(R1)", target: "%d(R0)", spill: "(16+%d)(RSP)", constant: "%[1]d(R2)",
	templates: map[operation]string{
		and:            "VAND V{0}.B16, V{1}.B16, V{d}.B16",
		or:             "VORR V{0}.B16, V{1}.B16, V{d}.B16",
		xor:            "VEOR V{0}.B16, V{1}.B16, V{d}.B16",
		without:        "WORD $(0x4e601c00 | {1}<<16 | {0}<<5 | {d}) // BIC",
		add:            "VADD V{0}.H8, V{1}.H8, V{d}.H8",
		minimum:        "VUMIN V{0}.H8, V{1}.H8, V{d}.H8",
		maximum:        "VUMAX V{0}.H8, V{1}.H8, V{d}.H8",
		equal:          "VCMEQ V{0}.H8, V{1}.H8, V{d}.H8",
		majority:       "VEOR V{0}.B16, V{1}.B16, V{d}.B16\nVBSL V{0}.B16, V{2}.B16, V{d}.B16",
		lookUp:         "VTBL V{0}.B16, [V{1}.B16], V{d}.B16",
		above:          "VTRN1 V{0}.B16, V{1}.B16, V{d}.B16",
		unlessShared:   "VCMTST V{0}.H8, V{1}.H8, V{d}.H8\nWORD $(0x4e601c00 | {d}<<16 | {2}<<5 | {d}) // BIC",
		choice:         "VCMTST V{0}.H8, V{1}.H8, V{d}.H8\nVBSL V{3}.B16, V{2}.B16, V{d}.B16",
		load:           "FMOVQ {x}, F{d}",
		store:          "FMOVQ F{0}, {x}",
		enter:          "MOVD to+0(FP), R0\nMOVD from+8(FP), R1\nMOVD ${x}(SB), R2",
		repeat:         "MOVD R0, R1\nB {x}",
		jumpIfAny:      greatestInR3 + "CBNZ R3, {x}",
		jumpUnlessAny:  greatestInR3 + "CBZ R3, {x}",
		returnGreatest: greatestInR3 + "MOVD R3, ret+16(FP)\nRET",
		returnNamed:    "MOVD $const_{x}, R3\nMOVD R3, ret+16(FP)\nRET",
	},
	move: moveInNEON,
	countBits: func(v vector) vector {
		return v.apply("VCNT V{0}.B16, V{d}.B16\nWORD $(0x6e202800 | {d}<<5 | {d}) // UADDLP", v)
	},
}

// Go's assembler lacks this instruction, BIC and UADDLP.
const greatestInR3 = "WORD $(0x6e70a81f | {0}<<5) // UMAXV\nVMOV V31.H[0], R3\n"

// moveInNEON shuffles the register from which most lanes come, and copies the others one by one.
func moveInNEON(v vector, part int, offset triad) *value {
	sources := v.sources(part, offset)
	main := 3
	if part < 3 {
		main = (part + offset.stack) % 3
	}
	if offset == (triad{}) || part < 3 && offset == (triad{stack: offset.stack}) {
		return v.values[main]
	}
	var lines []string
	var operands []*value
	operand := func(o *value) int {
		operands = append(operands, o)
		return len(operands) - 1
	}
	table := make([]uint16, v.lanes)
	shuffles := false
	for lane := range len(sources) {
		if from := sources[lane]; from.part == main {
			table[lane], shuffles = bytePair(from.lane), true
		} else {
			lines = append(lines, fmt.Sprintf("VMOV V{%d}.H[%d], V{d}.H[%d]", operand(v.values[from.part]), from.lane, lane))
		}
	}
	if shuffles {
		lines = slices.Insert(lines, 0, fmt.Sprintf("VTBL V{%d}.B16, [V{%d}.B16], V{d}.B16", operand(v.literal(table)), operand(v.values[main])))
	}
	return v.computed(strings.Join(lines, "\n"), operands...)
}
