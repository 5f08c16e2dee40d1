// The solver's inner loop for AVX-512. lanes_amd64.go explains the layout.

#include "go_asm.h"
#include "textflag.h"

// Truth tables for VPTERNLOGD, whose last operand is a and also the result; b and c stand before it.
#define ANY       $0xfe // a | b | c
#define TWO       $0xe8 // two or three of them
#define ONLY_A    $0x10 // a &^ (b | c)
#define ONLY_C    $0x02 // c &^ (a | b)
#define OR_BOTH   $0xf8 // a | b&c
#define OR_UNLIKE $0xf6 // a | (b ^ c)
#define OR_LACK   $0xf4 // a | b&^c

// The cells are in Z0 to Z2.
#define CHANGED Z16
#define ALL     Z17 // nine bits
#define MINUS1  Z18
#define MIRROR0 Z19
#define MIRROR1 Z20
#define MIRROR2 Z21
#define BOX1    Z22
#define BOX2    Z23

// SINGLE keeps the candidate of the cells that have only one: any higher bit outweighs the lowest.
#define SINGLE(cells, single) \
	VPADDW   MINUS1, cells, Z6; \
	VPANDND  cells, Z6, single; \
	VPANDD   cells, Z6, Z6;     \
	VPSUBUSW Z6, single, single

#define MERGE(how, a, b, c, result) \
	VMOVDQA64  a, result; \
	VPTERNLOGD how, b, c, result

// NARROW leaves a cell its hidden single (Z8) if it has one, and else what its triad may keep (Z7).
#define NARROW(cells, single, mirror) \
	VPTESTMW   Z8, cells, K1;                     \
	VPTERNLOGD OR_BOTH, Z7, cells, single;        \
	VPANDD     Z8, cells, Z6;                     \
	VMOVDQU16  Z6, K1, single;                    \
	VPTERNLOGD OR_UNLIKE, single, cells, CHANGED; \
	VPERMW     single, mirror, cells

// ROWS applies all that rows and boxes say, and mirrors the board. In turn it finds for each triad:
// the digits placed (Z7), those placed twice (Z9), and those with two places (Z8); those that no other
// triad of its row has placed (Z10); of these, the ones that leave the band's other two rows and boxes
// a triad each (Z11); and the digits that its row has nowhere else (Z12).
#define ROWS \
	SINGLE(Z0, Z3);                         \
	SINGLE(Z1, Z4);                         \
	SINGLE(Z2, Z5);                         \
	MERGE(ANY, Z3, Z4, Z5, Z7);             \
	MERGE(TWO, Z3, Z4, Z5, Z9);             \
	MERGE(TWO, Z0, Z1, Z2, Z8);             \
	MERGE(ANY, Z0, Z1, Z2, Z10);            \
	VPERMW     Z7, BOX1, Z11;               \
	VPERMW     Z7, BOX2, Z12;               \
	VPTERNLOGD ONLY_A, Z11, Z12, Z10;       \
	VPERMW     Z10, Z24, Z11;               \
	VPERMW     Z10, Z25, Z12;               \
	VPERMW     Z10, Z26, Z13;               \
	VPERMW     Z10, Z27, Z14;               \
	VPANDD     Z12, Z11, Z11;               \
	VPTERNLOGD OR_BOTH, Z13, Z14, Z11;      \
	VPANDD     Z10, Z11, Z11;               \
	VPERMW     Z10, BOX1, Z12;              \
	VPERMW     Z10, BOX2, Z13;              \
	VPTERNLOGD ONLY_C, ALL, Z13, Z12;       \
	VPTERNLOGD OR_LACK, Z11, Z12, Z9;       \
	VPANDND    Z11, Z7, Z7;                 \
	VPANDND    Z12, Z8, Z8;                 \
	NARROW(Z0, Z3, MIRROR0);                \
	NARROW(Z1, Z4, MIRROR1);                \
	NARROW(Z2, Z5, MIRROR2);                \
	VPMINUW    Z3, Z4, Z6;                  \
	VPMINUW    Z5, Z6, Z6;                  \
	VPTESTNMW  Z6, Z6, K1;                  \
	VPTESTMW   Z9, Z9, K2;                  \
	KORTESTD   K1, K2;                      \
	JNZ        dead

// GUESS loads a vector, and gives the cell with an index (Z3) some candidates (Z4).
#define GUESS(offset, cells) \
	VMOVDQU16 offset(SI), cells;                    \
	VPCMPEQW  (laneTables_index+offset)(BX), Z3, K1; \
	VMOVDQU16 Z4, K1, cells

// OPEN drops each cell's lowest candidate, and counts those with one left: by triad in Z7, and by upright triad in Z8.
#define OPEN(cells, mirror) \
	VPADDW  MINUS1, cells, Z6; \
	VPANDD  Z6, cells, cells;  \
	VPMINUW Z13, cells, Z6;    \
	VPADDW  Z6, Z7, Z7;        \
	VPERMW  Z6, mirror, Z6;    \
	VPADDW  Z6, Z8, Z8

#define ADD_SHUFFLED(counts, shuffle, sum) \
	VPERMW counts, shuffle, Z6; \
	VPADDW Z6, sum, sum

// RANK raises Z11 to the open cells' keys. Those have, from the highest bits down: whether there are only
// two candidates, how many open cells are in sight (Z9 and Z10), and the index.
#define RANK(offset, cells, mirror) \
	VPERMW    Z10, mirror, Z12;                        \
	VPADDW    Z9, Z12, Z12;                            \
	VPADDW    MINUS1, cells, Z6;                       \
	VPTESTNMW Z6, cells, K1;                           \
	VPADDW    Z14, Z12, K1, Z12;                       \
	VPSLLW    $8, Z12, Z12;                            \
	VPORD     (laneTables_index+offset)(BX), Z12, Z12; \
	VPTESTMW  cells, cells, K1;                        \
	VPMAXUW   Z12, Z11, K1, Z11

#define FILL(value, vector) \
	MOVL         value, AX; \
	VPBROADCASTW AX, vector

// func advance(to, from *lanes, g guess, t *laneTables) int
TEXT ·advance(SB), NOSPLIT, $0-40
	MOVQ      to+0(FP), DI
	MOVQ      from+8(FP), SI
	MOVQ      t+24(FP), BX
	VMOVDQU16 laneTables_mirror(BX), MIRROR0
	VMOVDQU16 (laneTables_mirror+64)(BX), MIRROR1
	VMOVDQU16 (laneTables_mirror+128)(BX), MIRROR2
	VMOVDQU16 laneTables_box1(BX), BOX1
	VMOVDQU16 laneTables_box2(BX), BOX2
	VMOVDQU16 laneTables_box1row1(BX), Z24
	VMOVDQU16 laneTables_box2row2(BX), Z25
	VMOVDQU16 laneTables_box1row2(BX), Z26
	VMOVDQU16 laneTables_box2row1(BX), Z27
	FILL($0x1ff, ALL)
	FILL($-1, MINUS1)

	MOVWLZX      g_index+16(FP), AX
	VPBROADCASTW AX, Z3
	MOVWLZX      g_keep+18(FP), AX
	VPBROADCASTW AX, Z4
	GUESS(0, Z0)
	GUESS(64, Z1)
	GUESS(128, Z2)

settle:
	VPXORD   CHANGED, CHANGED, CHANGED
	ROWS
	ROWS // of the mirrored board, which are the columns
	VPTESTMW CHANGED, CHANGED, K1
	KORTESTD K1, K1
	JNZ      settle

	VMOVDQU16 Z0, (DI)
	VMOVDQU16 Z1, 64(DI)
	VMOVDQU16 Z2, 128(DI)

	FILL($1, Z13)
	FILL($64, Z14)
	VMOVDQU16 laneTables_row1(BX), Z24
	VMOVDQU16 laneTables_row2(BX), Z25
	VPXORD    Z7, Z7, Z7
	VPXORD    Z8, Z8, Z8
	VPXORD    Z10, Z10, Z10
	VPXORD    Z11, Z11, Z11
	OPEN(Z0, MIRROR0)
	OPEN(Z1, MIRROR1)
	OPEN(Z2, MIRROR2)
	VMOVDQA64 Z7, Z9
	ADD_SHUFFLED(Z7, BOX1, Z9)
	ADD_SHUFFLED(Z7, BOX2, Z9)
	ADD_SHUFFLED(Z7, Z24, Z9)
	ADD_SHUFFLED(Z7, Z25, Z9)
	ADD_SHUFFLED(Z8, BOX1, Z10)
	ADD_SHUFFLED(Z8, BOX2, Z10)
	RANK(0, Z0, MIRROR0)
	RANK(64, Z1, MIRROR1)
	RANK(128, Z2, MIRROR2)

	// The greatest key is found as the least of their complements.
	VPXORD        MINUS1, Z11, Z11
	VEXTRACTI64X4 $1, Z11, Y6
	VPMINUW       Y6, Y11, Y11
	VEXTRACTI128  $1, Y11, X6
	VPMINUW       X6, X11, X11
	VPHMINPOSUW   X11, X11
	VMOVD         X11, AX
	VZEROUPPER
	NOTL          AX
	MOVBLZX       AX, CX
	MOVQ          $const_finished, DX
	TESTW         AX, AX
	CMOVQEQ       DX, CX
	MOVQ          CX, ret+32(FP)
	RET

dead:
	VZEROUPPER
	MOVQ $const_deadEnd, ret+32(FP)
	RET
