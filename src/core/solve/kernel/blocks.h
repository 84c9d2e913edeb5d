/* Two neighboring lines take at most one star in each 2x2 block. */
#pragma once

#include "core/solve/kernel/finding.h"

static inline int crossing_kind(int kind) {
    return ROWS + COLUMNS - kind;
}

/* The open cells of a line and the next, and the fewest blocks that cover them. */
typedef struct {
    UnitSet lines;
    Set cells;
    int need;
    int crossing;      /* the kind of line that runs across the pair */
    uint32_t occupied; /* the crossing lines that hold any of the cells */
    uint32_t starts;   /* the crossing lines at which a block starts */
    int spare;         /* blocks more than the stars needed */
} LinePair;

static inline LinePair line_pair(const Board *board, const Position *position, int line) {
    LinePair pair = {units_from(line, 3), .crossing = crossing_kind(line / UNIT_STRIDE)};
    pair.cells = both(position->open, either(board->cells[line], board->cells[line + 1]));
    pair.need = position->need[line] + position->need[line + 1];
    FOR_EACH_CELL (cell, pair.cells)
        pair.occupied |= 1U << board->unit_at[cell][pair.crossing] % UNIT_STRIDE;
    /* Blocks start at every second place of a run. Adding a run's first bit clears the run. */
    const uint32_t even = 0x55555555;
    uint32_t even_firsts = pair.occupied & ~(pair.occupied << 1) & even;
    uint32_t even_runs = pair.occupied & ~(pair.occupied + even_firsts);
    pair.starts = (even_runs & even) | (pair.occupied & ~even_runs & ~even);
    pair.spare = count_bits(pair.starts) - pair.need;
    return pair;
}

/* A run of odd length has its stars at its ends and at every second place between them. */
static inline uint32_t pair_gaps(const LinePair *pair) {
    uint32_t gaps = 0, pinned = pair->starts & ~(pair->occupied >> 1);
    for (; pinned; pinned = (pinned >> 1 & pair->occupied) >> 1)
        gaps |= pinned >> 1 & pair->occupied;
    return gaps;
}

static inline bool blocks(Solver *solver, const Position *position, int line, Scan *scan) {
    const Board *board = &solver->board;
    LinePair pair = line_pair(board, position, line);
    if (pair.spare < 0) return offer_breach(scan, TECHNIQUE_BLOCKS, pair.lines, BREACH_NO_ROOM);
    if (pair.spare) return false;
    Finding finding = {TECHNIQUE_BLOCKS, .subject = pair.lines, .cost = count(pair.cells)};
    uint32_t gaps = pair_gaps(&pair);
    if (gaps) {
        finding.effect = EFFECT_GAPS;
        finding.dots = both(pair.cells, cells_of_units(board, units_of_kind(pair.crossing, gaps)));
        return offer(scan, &finding);
    }
    finding.least = 1;
    FOR_EACH_BIT (start, pair.starts) {
        UnitSet across = units_of_kind(pair.crossing, 3U << start & pair.occupied);
        finding.group = both(pair.cells, cells_of_units(board, across));
        if (find_effect(solver, position, &finding)) return offer(scan, &finding);
    }
    return false;
}

/* The first line of each pair that includes one of `changed`. */
static inline UnitSet pairs_with(const Board *board, UnitSet changed) {
    UnitSet pairs = {0};
    for (int kind = ROWS; kind <= COLUMNS; kind++) {
        uint32_t lines = kind_mask(changed, kind);
        lines = (lines | lines >> 1) & band_mask(0, board->size - 1);
        pairs = units_either(pairs, units_of_kind(kind, lines));
    }
    return pairs;
}

static inline bool scan_blocks(Solver *solver, Position *position, Scan *scan) {
    UnitSet pairs = pairs_with(&solver->board, position->pending[TECHNIQUE_BLOCKS]), fruitful = {0};
    FOR_EACH_UNIT (line, pairs) {
        int found = scan->found;
        if (!position->need[line] || !position->need[line + 1]) continue;
        if (blocks(solver, position, line, scan)) return true;
        if (scan->found > found) fruitful = units_either(fruitful, one_unit(line));
    }
    position->pending[TECHNIQUE_BLOCKS] = fruitful;
    return false;
}
