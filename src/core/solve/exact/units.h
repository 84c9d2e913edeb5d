/* What follows from one unit, or from two neighboring lines. False means a conflict. */
#pragma once

#include "core/solve/exact/trail.h"

/* Dots the cells around a new star, and the rest of each unit that it fills. */
bool units_follow_star(Trail *trail, int cell);

/* A 2×2 block holds one star at most. Covers changed units with blocks, until one is found that
 * has too few of them, or so few that something follows. */
bool units_count_blocks(Trail *trail);

/* A 2×2 block, and those of its cells that are candidates for its star. */
typedef struct {
    int line;
    uint32_t places; /* two neighboring bits, or one at the edge */
    uint32_t cells[2];
} SquareBlock;

/* Whether it tells us anything that one of the block's candidates is a star. */
bool block_decides(const Trail *trail, int axis, const SquareBlock *block);
void block_holds_star(Trail *trail, int axis, const SquareBlock *block, Clause reason);
