package main

import "maps"

// avx512 has a whole vector in one register.
var avx512 = amd64(processor{
	name: "AVX512", feature: "cpu.X86.HasAVX512BW",
	registers: 32, register: "Z%d", lanes: 32, parts: 1,
	place: func(t triad) place { return place{0, 9*t.band + 3*t.stack + t.row} },
	templates: map[operation]string{
		and:            "VPANDD {0}, {1}, {d}",
		or:             "VPORD {0}, {1}, {d}",
		xor:            "VPXORD {0}, {1}, {d}",
		without:        "VPANDND {0}, {1}, {d}",
		equal:          "VPCMPEQW {0}, {1}, K1\nVPMOVM2W K1, {d}",
		majority:       "VMOVDQA64 {0}, {d}\nVPTERNLOGD $0xe8, {1}, {2}, {d}",
		unlessShared:   "VPTESTNMW {0}, {1}, K1\nVMOVDQU16.Z {2}, K1, {d}",
		choice:         "VPTESTMW {0}, {1}, K1\nVPBLENDMW {2}, {3}, K1, {d}",
		load:           "VMOVDQU64 {x}, {d}",
		store:          "VMOVDQU64 {0}, {x}",
		jumpIfAny:      "VPTESTMW {0}, {0}, K1\nKORTESTD K1, K1\nJNZ {x}",
		jumpUnlessAny:  "VPTESTMW {0}, {0}, K1\nKORTESTD K1, K1\nJZ {x}",
		returnGreatest: "VMOVDQA64 {0}, Z0\nVEXTRACTI64X4 $1, Z0, Y1\nVPMAXUW Y1, Y0, Y0\n" + returnGreatestOfY0,
	},
	move: func(v vector, _ int, offset triad) *value {
		if offset == (triad{}) {
			return v.values[0]
		}
		table := v.constant(func(t triad) int { return v.place(t.plus(offset)).lane })
		return v.computed("VPERMW {0}, {1}, {d}", v.values[0], table.values[0])
	},
})

// avx2 cannot move 16 bits from one half of a register to the other. So a register has a stack, and a quarter of it a box.
var avx2 = amd64(processor{
	name: "AVX2", feature: "cpu.X86.HasAVX2",
	registers: 15, register: "Y%d", lanes: 16, parts: 3, // Y15 is for the templates
	place: func(t triad) place { return place{t.stack, 4*t.band + t.row} },
	templates: map[operation]string{
		and:            "VPAND {0}, {1}, {d}",
		or:             "VPOR {0}, {1}, {d}",
		xor:            "VPXOR {0}, {1}, {d}",
		without:        "VPANDN {0}, {1}, {d}",
		equal:          "VPCMPEQW {0}, {1}, {d}",
		majority:       "VPOR {0}, {1}, Y15\nVPAND {2}, Y15, Y15\nVPAND {0}, {1}, {d}\nVPOR Y15, {d}, {d}",
		unlessShared:   "VPAND {0}, {1}, {d}\nVPSIGNW {d}, {2}, {d}\nVPXOR {d}, {2}, {d}",
		choice:         "VPAND {0}, {1}, {d}\nVPXOR {2}, {3}, Y15\nVPSIGNW {d}, Y15, {d}\nVPXOR {d}, {3}, {d}",
		load:           "VMOVDQU {x}, {d}",
		store:          "VMOVDQU {0}, {x}",
		jumpIfAny:      "VPTEST {0}, {0}\nJNZ {x}",
		jumpUnlessAny:  "VPTEST {0}, {0}\nJZ {x}",
		returnGreatest: "VMOVDQA {0}, Y0\n" + returnGreatestOfY0,
	},
	move: func(v vector, part int, offset triad) *value {
		moved := v.values[(part+offset.stack)%3]
		if offset.band != 0 {
			quarters := map[int]string{1: "$0b001001", 2: "$0b010010"}[offset.band]
			moved = v.computed("VPERMQ "+quarters+", {0}, {d}", moved)
		}
		if offset.row != 0 {
			table := v.constant(func(t triad) int { return int(bytePair(v.place(t.plus(triad{row: offset.row})).lane)) })
			moved = v.computed("VPSHUFB {0}, {1}, {d}", table.values[0], moved)
		}
		return moved
	},
})

// There is an instruction for the least, so it is given the complements.
const returnGreatestOfY0 = `VEXTRACTI128 $1, Y0, X1
VPMAXUW X1, X0, X0
VPCMPEQW X1, X1, X1
VPXOR X1, X0, X0
VPHMINPOSUW X0, X0
VMOVD X0, AX
NOTL AX
MOVWLZX AX, AX
MOVQ AX, ret+16(FP)
VZEROUPPER
RET`

// amd64 adds what both widths share.
func amd64(p processor) processor {
	p.fromMemory = true
	p.countBits = countBitsByTable
	p.source, p.target, p.spill, p.constant = "%d(SI)", "%d(DI)", "%d(BX)", "%[2]s+%[1]d(SB)"
	maps.Copy(p.templates, map[operation]string{
		add:         "VPADDW {0}, {1}, {d}",
		minimum:     "VPMINUW {0}, {1}, {d}",
		maximum:     "VPMAXUW {0}, {1}, {d}",
		lookUp:      "VPSHUFB {0}, {1}, {d}",
		above:       "VPSLLW $8, {0}, {d}\nVPADDW {1}, {d}, {d}",
		enter:       "MOVQ to+0(FP), DI\nMOVQ from+8(FP), SI\nLEAQ 63(SP), BX\nANDQ $-64, BX",
		repeat:      "MOVQ DI, SI\nJMP {x}",
		returnNamed: "MOVQ $const_{x}, ret+16(FP)\nVZEROUPPER\nRET",
	})
	return p
}

// countBitsByTable looks up four bits at a time, and adds a lane's two bytes. VPSHUFB ignores the fifth bit of an index.
func countBitsByTable(v vector) vector {
	counts := [16]uint8{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4}
	inBytes := v.and(v.all(0x010f)).lookUp(counts).add(v.apply("VPSRLW $4, {0}, {d}", v).lookUp(counts))
	return v.apply("VPMADDUBSW {0}, {1}, {d}", v.all(0x0101), inBytes)
}
