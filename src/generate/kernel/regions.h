/* Draws the first regions round the planted stars. */
#pragma once

#include "base/random.h"
#include "generate/kernel/widths.h"
#include "solve/kernel/board.h"

static inline Set with_sides(const Board *board, Set set) {
    return either(with_row_neighbours(board, set), with_column_neighbours(board, set));
}

/* The cells that share a side with this one. */
static inline Set beside(const Board *board, int cell) {
    Set row = board->cells[board->unit_at[cell][ROWS]];
    Set column = board->cells[board->unit_at[cell][COLUMNS]];
    return both(board->around[cell], minus(either(row, column), both(row, column)));
}

/* The set must not be empty. */
static inline int random_cell(Random *random, Set set) {
    int skip = random_below(random, count(set));
    FOR_EACH_CELL (cell, set)
        if (!skip--) return cell;
    return 0;
}

typedef struct {
    const Board *board;
    Random *random;
    Set planted;
    Set spare; /* in no region yet */
    Set regions[SIDE];
} Sketch;

static inline void sketch_add(Sketch *sketch, int region, int cell) {
    sketch->regions[region] = either(sketch->regions[region], only(cell));
    sketch->spare = minus(sketch->spare, only(cell));
}

/* Extends a region by a shortest path to one more star. */
static inline bool join_nearest_star(Sketch *sketch, int region) {
    enum { LONGEST_PATH = SIDE };
    const Board *board = sketch->board;
    Set rings[LONGEST_PATH + 1], unseen = sketch->spare;
    rings[0] = sketch->regions[region];
    int depth = 0;
    do {
        if (depth == LONGEST_PATH) return false;
        rings[depth + 1] = both(with_sides(board, rings[depth]), unseen);
        unseen = minus(unseen, rings[++depth]);
    } while (!meets(rings[depth], sketch->planted));
    /* The earliest star is the likeliest to be stranded if it is left. */
    Set ends = both(rings[depth], sketch->planted);
    int cell =
        random_below(sketch->random, 100) < 50 ? first(ends) : random_cell(sketch->random, ends);
    for (; depth > 0; depth--) {
        sketch_add(sketch, region, cell);
        cell = random_cell(sketch->random, both(beside(board, cell), rings[depth - 1]));
    }
    return true;
}

static inline bool join_stars(Sketch *sketch) {
    sketch->spare = sketch->board->all;
    for (int region = 0; region < sketch->board->size; region++) {
        sketch->regions[region] = (Set){0};
        sketch_add(sketch, region, first(both(sketch->spare, sketch->planted)));
        for (int star = 1; star < sketch->board->stars; star++)
            if (!join_nearest_star(sketch, region)) return false;
    }
    return true;
}

/* The spare cells beside a region; if `snug`, those with two sides on it, should there be any. */
static inline Set frontier(const Sketch *sketch, int region, bool snug) {
    Set cells = sketch->regions[region];
    Set across = both(with_row_neighbours(sketch->board, cells), sketch->spare);
    Set along = both(with_column_neighbours(sketch->board, cells), sketch->spare);
    return snug && meets(across, along) ? both(across, along) : either(across, along);
}

/* Hands out the spare cells. Some regions stay small, to give the solver somewhere to start. */
static inline bool grow_regions(Sketch *sketch, int smallest, int largest) {
    int size = sketch->board->size, appetite[SIDE], cells[SIDE], total = 0;
    for (int region = 0; region < size; region++) {
        bool small = random_below(sketch->random, 100) < 40;
        total += appetite[region] = small ? 1 : 10 + random_below(sketch->random, 20);
        for (cells[region] = count(sketch->regions[region]); cells[region] < smallest;
             cells[region]++) {
            Set next = frontier(sketch, region, false);
            if (!any(next)) return false;
            sketch_add(sketch, region, random_cell(sketch->random, next));
        }
    }
    while (any(sketch->spare)) {
        if (!total) return false;
        int ticket = random_below(sketch->random, total), region = 0;
        while ((ticket -= appetite[region]) >= 0) region++;
        Set next = frontier(sketch, region, random_below(sketch->random, 100) < 70);
        if (any(next) && cells[region]++ < largest) {
            sketch_add(sketch, region, random_cell(sketch->random, next));
        } else {
            total -= appetite[region];
            appetite[region] = 0;
        }
    }
    return true;
}
