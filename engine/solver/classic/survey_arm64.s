// survey.go for NEON, which every arm64 has. A vector holds three bands, and whatever follows them in the board.

#include "go_asm.h"
#include "textflag.h"

#define OPEN(digit) (board_planes+digit*plane__size+plane_open)(R0)

// COUNT adds a digit's candidates to the cells with one (V0), two (V1) and three (V2).
#define COUNT(digit) \
	FMOVQ OPEN(digit), F3;        \
	VBIT  V3.B16, V1.B16, V2.B16; \
	VBIT  V3.B16, V0.B16, V1.B16; \
	VORR  V3.B16, V0.B16, V0.B16

// func tallyInVectors(b *board, t *tally)
TEXT ·tallyInVectors(SB), NOSPLIT, $0-16
	LDP   b+0(FP), (R0, R1)
	FMOVQ OPEN(0), F0
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	COUNT(1)
	COUNT(2)
	COUNT(3)
	COUNT(4)
	COUNT(5)
	COUNT(6)
	COUNT(7)
	COUNT(8)
	VST1  [V0.S4, V1.S4, V2.S4], (R1)
	RET

// TOUCH sets the bits of V0 from a digit's upwards, in the bands where it lists a solved cell (V1).
#define TOUCH(digit) \
	FMOVQ  OPEN(digit), F2;     \
	VCMTST V1.S4, V2.S4, V2.S4; \
	VSLI   $digit, V2.S4, V0.S4

// func staleInVectors(b *board) uint32
TEXT ·staleInVectors(SB), NOSPLIT, $0-12
	MOVD  b+0(FP), R0
	FMOVQ board_unsolved(R0), F1
	VMOVI $0xff, V0.B16
	VEOR  V0.B16, V1.B16, V1.B16
	TOUCH(0)
	TOUCH(1)
	TOUCH(2)
	TOUCH(3)
	TOUCH(4)
	TOUCH(5)
	TOUCH(6)
	TOUCH(7)
	TOUCH(8)
	VMOV  V0.D[0], R1
	VMOV  V0.S[2], R2
	ORR   R1>>32, R1
	ORR   R2, R1
	AND   $(1<<const_digits-1), R1
	MOVW  R1, ret+8(FP)
	RET
