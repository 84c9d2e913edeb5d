#include "solve/exact.h"

#include <limits.h>

typedef struct {
    Cells open, stars;
} Position;

typedef struct {
    const Puzzle *puzzle;
    int count_to;
    int64_t budget;
    Cells units[3 * MAX_SIZE];
    Search result;
} Walk;

static int overlap(const Cells *a, const Cells *b, int size) {
    int count = 0;
    for (int row = 0; row < size; row++) count += __builtin_popcount(a->rows[row] & b->rows[row]);
    return count;
}

/* The unfilled unit with the least to spare; -1 if all are full, -2 if one cannot be filled. */
static int tightest_unit(const Walk *walk, Position *position) {
    int size = walk->puzzle->size, best = -1, least = INT_MAX, need[3 * MAX_SIZE];
    for (int unit = 0; unit < 3 * size; unit++) {
        const Cells *cells = &walk->units[unit];
        need[unit] = walk->puzzle->stars - overlap(cells, &position->stars, size);
        if (need[unit]) continue;
        for (int row = 0; row < size; row++) position->open.rows[row] &= ~cells->rows[row];
    }
    for (int unit = 0; unit < 3 * size; unit++) {
        if (!need[unit]) continue;
        int spare = overlap(&walk->units[unit], &position->open, size) - need[unit];
        if (spare < 0) return -2;
        if (spare < least) least = spare, best = unit;
    }
    return best;
}

static void search(Walk *walk, Position position) {
    Search *result = &walk->result;
    while (result->count < walk->count_to && !result->out_of_steps) {
        result->out_of_steps = ++result->steps > walk->budget;
        int unit = tightest_unit(walk, &position), row = 0;
        if (unit == -1 && result->count++ < 2)
            result->solutions[result->count - 1] = position.stars;
        if (unit < 0) return;
        while (!(walk->units[unit].rows[row] & position.open.rows[row])) row++;
        int column = __builtin_ctz(walk->units[unit].rows[row] & position.open.rows[row]);
        position.open.rows[row] &= ~(1U << column);
        Position next = position;
        cells_add(&next.stars, row, column);
        for (int near = row ? row - 1 : 0; near <= row + 1 && near < MAX_SIZE; near++)
            next.open.rows[near] &= ~(7U << column >> 1);
        search(walk, next);
    }
}

Search exact_search(const Puzzle *puzzle, int count_to, int64_t budget) {
    Walk walk = {puzzle, count_to, budget};
    Position start = {0};
    int size = puzzle->size;
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++) {
            cells_add(&start.open, row, column);
            cells_add(&walk.units[row], row, column);
            cells_add(&walk.units[size + column], row, column);
            cells_add(&walk.units[2 * size + puzzle_region(puzzle, row, column)], row, column);
        }
    search(&walk, start);
    return walk.result;
}

int64_t exact_proof_budget(int size) {
    return size <= 10 ? 200000 : 2000000;
}

int64_t exact_import_budget(int size) {
    return 10 * exact_proof_budget(size);
}
