/* The board's geometry, and a position on it: what is decided so far. */
#pragma once

#include "core/puzzle.h"
#include "core/solve/kernel/set.h"
#include "core/solve/step.h"

enum { REGION_BITS = SIDE <= 16 ? 4 : 5 };

typedef struct {
    int size, stars;
    Set all;
    Set cells[UNITS];
    Set lines_before[KINDS][SIDE + 1];
    Set around[CELLS]; /* a cell and those that touch it */
    uint8_t unit_at[CELLS][KINDS];
    UnitSet units_at[CELLS];
    UnitSet every_unit;
    Set region_bits[REGION_BITS]; /* the cells whose region has that bit in its number */
} Board;

static inline Set with_row_neighbors(const Board *board, Set set) {
    Set left = earlier(minus(set, board->cells[unit_number(COLUMNS, 0)]), 1);
    Set right = later(minus(set, board->cells[unit_number(COLUMNS, board->size - 1)]), 1);
    return either(set, either(left, right));
}

static inline Set with_column_neighbors(const Board *board, Set set) {
    Set below = both(later(set, board->size), board->all);
    return either(set, either(earlier(set, board->size), below));
}

static inline Set with_touching(const Board *board, Set set) {
    return with_column_neighbors(board, with_row_neighbors(board, set));
}

/* Lines `from` up to, but not including, `to`. */
static inline Set band_cells(const Board *board, int kind, int from, int to) {
    return minus(board->lines_before[kind][to], board->lines_before[kind][from]);
}

static inline uint32_t band_mask(int from, int to) {
    return (1U << to) - (1U << from);
}

static inline Set cells_of_units(const Board *board, UnitSet units) {
    Set cells = {0};
    FOR_EACH_UNIT (unit, units) cells = either(cells, board->cells[unit]);
    return cells;
}

static inline void board_join(Board *board, int cell, int kind, int index) {
    int unit = unit_number(kind, index);
    board->unit_at[cell][kind] = unit;
    board->units_at[cell] = units_either(board->units_at[cell], one_unit(unit));
    uint64_t place = (uint64_t)1 << (cell & 63);
    board->cells[unit].words[cell >> 6] |= place;
    for (int bit = 0; kind == REGIONS && bit < REGION_BITS; bit++) {
        uint64_t *word = &board->region_bits[bit].words[cell >> 6];
        *word = (*word & ~place) | (index >> bit & 1) * place;
    }
}

/* Leaves the regions empty. */
static inline void board_init(Board *board, int size, int stars) {
    *board = (Board){size, stars};
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++) {
            board_join(board, row * size + column, ROWS, row);
            board_join(board, row * size + column, COLUMNS, column);
        }
    for (int kind = 0; kind < KINDS; kind++) {
        Set *before = board->lines_before[kind];
        for (int i = 0; i < size; i++)
            before[i + 1] = either(before[i], board->cells[unit_number(kind, i)]);
        board->every_unit =
            units_either(board->every_unit, units_of_kind(kind, band_mask(0, size)));
    }
    board->all = board->lines_before[ROWS][size];
    Set strips[KINDS][SIDE];
    for (int kind = ROWS; kind <= COLUMNS; kind++)
        for (int i = 0; i < size; i++)
            strips[kind][i] = band_cells(board, kind, i ? i - 1 : 0, i + 2 < size ? i + 2 : size);
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            board->around[row * size + column] = both(strips[ROWS][row], strips[COLUMNS][column]);
}

static inline void copy_regions(const Board *board, Puzzle *puzzle) {
    *puzzle = (Puzzle){board->size, board->stars};
    for (int cell = 0; cell < board->size * board->size; cell++)
        puzzle->region[cell] = board->unit_at[cell][REGIONS];
}

/* The techniques up to this one look at one unit, or one pair of lines, at a time. */
enum { WATCHED_TECHNIQUES = TECHNIQUE_BLOCKS + 1 };

typedef struct {
    Set open, stars;
    int8_t need[UNITS];
    /* For each technique, the units that have changed since it last found nothing there. */
    UnitSet pending[WATCHED_TECHNIQUES];
} Position;

static inline Position position_start(const Board *board) {
    Position position = {.open = board->all};
    memset(position.need, board->stars, sizeof position.need);
    for (int t = 0; t < WATCHED_TECHNIQUES; t++) position.pending[t] = board->every_unit;
    return position;
}

static inline Set open_in(const Board *board, const Position *position, int unit) {
    return both(position->open, board->cells[unit]);
}

static inline int need_of_units(const Position *position, UnitSet units) {
    int need = 0;
    FOR_EACH_UNIT (unit, units) need += position->need[unit];
    return need;
}

static inline void mark_pending(Position *position, int from, int to, UnitSet units) {
    for (int t = from; t <= to; t++)
        position->pending[t] = units_either(position->pending[t], units);
}

static inline void close_cells(const Board *board, Position *position, Set cells) {
    UnitSet changed = {0};
    cells = both(cells, position->open);
    FOR_EACH_CELL (cell, cells) changed = units_either(changed, board->units_at[cell]);
    position->open = minus(position->open, cells);
    mark_pending(position, TECHNIQUE_LAST_CELLS, WATCHED_TECHNIQUES - 1, changed);
}

/* Returns the cells that the stars rule out, by touching them or by completing a unit. */
static inline Set count_stars(const Board *board, Position *position, Set stars) {
    Set ruled_out = {0};
    UnitSet completed = {0};
    position->stars = either(position->stars, stars);
    FOR_EACH_CELL (cell, stars) {
        ruled_out = either(ruled_out, board->around[cell]);
        for (int kind = 0; kind < KINDS; kind++) {
            int unit = board->unit_at[cell][kind];
            if (--position->need[unit] > 0) continue;
            ruled_out = either(ruled_out, board->cells[unit]);
            completed = units_either(completed, one_unit(unit));
        }
    }
    mark_pending(position, TECHNIQUE_FULL_UNIT, TECHNIQUE_FULL_UNIT, completed);
    if (board->stars > 1) {
        /* These techniques also depend on what the units that cross their subject need. */
        mark_pending(position, TECHNIQUE_REGION_IN_LINE, TECHNIQUE_LINE_IN_REGION,
                     board->every_unit);
        mark_pending(position, TECHNIQUE_BLOCKING, TECHNIQUE_BLOCKS, board->every_unit);
    }
    return ruled_out;
}
