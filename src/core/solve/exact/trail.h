/* What the learning search has decided, in order, and the reason for each decision. */
#pragma once

#include "core/puzzle.h"
#include "core/support.h"

/* The board is kept both ways: as rows of columns, and as columns of rows. */
enum { ROWS, COLUMNS, AXES };

enum { STRIDE = 32, CELL_LIMIT = MAX_SIZE * STRIDE, LITERAL_LIMIT = 2 * CELL_LIMIT };

/* "This cell is a dot" is 2 × cell, and "this cell is a star" is one more. */
typedef uint16_t Literal;

/* A place in the pool that holds a length and then that many literals, of which one must be true.
 * As the reason for a literal, all the others are false. Place 0 stands for no reason. */
typedef uint32_t Clause;

typedef struct {
    int trail_length;
    Clause reasons_end;
} Level;

typedef struct {
    int size, stars;
    uint8_t region_of[CELL_LIMIT];
    uint32_t region_cells[AXES][MAX_SIZE][MAX_SIZE + 1];
    uint32_t region_lines[AXES][MAX_SIZE];

    /* One empty line follows the last. */
    uint32_t open[AXES][MAX_SIZE + 1], starred[AXES][MAX_SIZE + 1];
    uint32_t unsettled[AXES][MAX_SIZE + 1]; /* not known before the first guess */
    int line_need[AXES][MAX_SIZE + 1], region_need[MAX_SIZE];
    uint32_t changed_lines[AXES], changed_regions;
    int8_t truth[LITERAL_LIMIT]; /* 1, -1, or 0 if undecided */

    Literal literals[MAX_CELLS];
    int length;
    int propagated;              /* the literals from here on are news, still to be followed up */
    Level levels[MAX_CELLS + 1]; /* how things stood before each guess */
    int level;
    uint16_t level_of[CELL_LIMIT];
    Clause reason_of[CELL_LIMIT];

    uint16_t *pool; /* a stack of reasons, and after it the learned clauses */
    Clause reasons_end;
    Clause conflict; /* all false, once a rule has returned false */
} Trail;

#define FOR_EACH_BIT(bit, mask)                                                                    \
    for (uint64_t bit##_left = (mask), bit;                                                        \
         bit##_left && ((bit) = __builtin_ctzll(bit##_left), true); bit##_left &= bit##_left - 1)

static inline int cell_at(int axis, int line, int place) {
    return axis == ROWS ? line * STRIDE + place : place * STRIDE + line;
}

static inline Literal dot_at(int cell) {
    return 2 * cell;
}

static inline Literal star_at(int cell) {
    return 2 * cell + 1;
}

/* Every other cell of each run, from its start: the most stars that these cells can take. */
static inline uint32_t spaced_out(uint32_t cells) {
    const uint32_t even = 0x55555555;
    uint32_t odd_runs = cells & (cells + (cells & ~(cells << 1) & even));
    return cells & (odd_runs ^ even);
}

/* Counts bits of which no two are neighbors, without an instruction that older machines lack. */
static inline int count_spaced(uint32_t bits) {
    bits = (bits | bits >> 1) & 0x55555555;
    bits = (bits + (bits >> 2)) & 0x33333333;
    return (int)(bits * 0x11111111U >> 28);
}

static inline void trail_assign(Trail *trail, Literal literal, Clause reason) {
    int cell = literal / 2, row = cell / STRIDE, column = cell % STRIDE;
    int region = trail->region_of[cell];
    trail->truth[literal] = 1;
    trail->truth[literal ^ 1] = -1;
    trail->level_of[cell] = trail->level;
    trail->reason_of[cell] = reason;
    trail->literals[trail->length++] = literal;
    trail->open[ROWS][row] ^= 1U << column;
    trail->open[COLUMNS][column] ^= 1U << row;
    trail->changed_lines[ROWS] |= 1U << row;
    trail->changed_lines[COLUMNS] |= 1U << column;
    trail->changed_regions |= 1U << region;
    if (!(literal & 1)) return;
    trail->starred[ROWS][row] ^= 1U << column;
    trail->starred[COLUMNS][column] ^= 1U << row;
    trail->line_need[ROWS][row]--;
    trail->line_need[COLUMNS][column]--;
    trail->region_need[region]--;
}

static inline bool trail_has_news(const Trail *trail) {
    return trail->propagated < trail->length;
}

/* Puts a dot in those of the cells that are open. */
static inline void trail_dot(Trail *trail, int axis, int line, uint32_t cells, Clause reason) {
    FOR_EACH_BIT (place, cells & trail->open[axis][line])
        trail_assign(trail, dot_at(cell_at(axis, line, place)), reason);
}

/* A reason is begun, and then the dots and stars that it rests on are added. */
static inline Clause reason_begin(Trail *trail) {
    trail->pool[trail->reasons_end] = 0;
    return trail->reasons_end++;
}

/* Adds the cells as they stand, which must all be decided. */
static inline void reason_add(Trail *trail, Clause reason, int axis, int line, uint32_t cells) {
    if (!trail->level) return;
    Clause end = trail->reasons_end;
    uint32_t starred = trail->starred[axis][line];
    FOR_EACH_BIT (place, cells & trail->unsettled[axis][line])
        trail->pool[end++] = star_at(cell_at(axis, line, place)) - (starred >> place & 1);
    trail->pool[reason] = end - reason - 1;
    trail->reasons_end = end;
}

/* How much of the pool the stack of reasons may fill. */
static inline Clause reasons_limit(int size) {
    return (size * size + 2) * (size * size + 2);
}

/* For a zeroed trail. The pool is left for the caller to provide. */
void trail_init(Trail *trail, const Puzzle *puzzle);
void trail_guess(Trail *trail, Literal literal);
void trail_undo_to(Trail *trail, int level);
