#include "plain_logic.h"

#include <stdlib.h>

static bool in_units(const Puzzle *puzzle, Units units, int row, int column) {
    return (units.rows >> row | units.columns >> column |
            units.regions >> puzzle_region(puzzle, row, column)) &
           1;
}

static Cells cells_of(const Puzzle *puzzle, Units units) {
    Cells cells = {0};
    for (int row = 0; row < puzzle->size; row++)
        for (int column = 0; column < puzzle->size; column++)
            if (in_units(puzzle, units, row, column)) cells_add(&cells, row, column);
    return cells;
}

/* Rows, then columns, then regions. */
static Units nth_unit(int size, int index) {
    uint32_t bit = 1U << index % size;
    return (Units){index / size == 0 ? bit : 0, index / size == 1 ? bit : 0,
                   index / size == 2 ? bit : 0};
}

Cells marks_open(const Marks *marks, Units units) {
    Cells cells = cells_of(marks->puzzle, units);
    for (int row = 0; row < MAX_SIZE; row++)
        cells.rows[row] &= ~(marks->stars.rows[row] | marks->dots.rows[row]);
    return cells;
}

int marks_need(const Marks *marks, Units units) {
    Cells stars = cells_of(marks->puzzle, units);
    for (int row = 0; row < MAX_SIZE; row++) stars.rows[row] &= marks->stars.rows[row];
    int count = __builtin_popcount(units.rows) + __builtin_popcount(units.columns) +
                __builtin_popcount(units.regions);
    return count * marks->puzzle->stars - cells_count(&stars);
}

static void add_star(Marks *marks, int row, int column) {
    cells_add(&marks->stars, row, column);
    for (int y = 0; y < marks->puzzle->size; y++)
        if (abs(y - row) <= 1) marks->dots.rows[y] |= 7U << column >> 1;
    const Units units[] = {{.rows = 1U << row},
                           {.columns = 1U << column},
                           {.regions = 1U << puzzle_region(marks->puzzle, row, column)}};
    for (int i = 0; i < 3; i++) {
        Cells rest = marks_open(marks, units[i]);
        if (marks_need(marks, units[i]) <= 0) cells_add_all(&marks->dots, &rest);
    }
}

void marks_add_stars(Marks *marks, const Cells *stars) {
    for (int row = 0; row < marks->puzzle->size; row++)
        for (int column = 0; column < marks->puzzle->size; column++)
            if (cells_has(stars, row, column)) add_star(marks, row, column);
}

static bool stars_fit_in(Cells cells, int stars) {
    if (stars <= 0) return true;
    for (int row = 0; row < MAX_SIZE; row++)
        while (cells.rows[row]) {
            int column = __builtin_ctz(cells.rows[row]);
            cells.rows[row] &= cells.rows[row] - 1;
            Cells rest = cells;
            for (int y = row; y <= row + 1 && y < MAX_SIZE; y++)
                rest.rows[y] &= ~(7U << column >> 1);
            if (stars_fit_in(rest, stars - 1)) return true;
        }
    return false;
}

bool plain_has_room(const Marks *marks, Units units) {
    return stars_fit_in(marks_open(marks, units), marks_need(marks, units));
}

bool plain_shape_step_exists(const Marks *marks) {
    int size = marks->puzzle->size;
    Cells open = marks_open(marks, (Units){.rows = UINT32_MAX});
    for (int cell = 0; cell < size * size; cell++) {
        if (!cells_has(&open, cell / size, cell % size)) continue;
        Marks starred = *marks, dotted = *marks;
        add_star(&starred, cell / size, cell % size);
        cells_add(&dotted.dots, cell / size, cell % size);
        for (int unit = 0; unit < 3 * size; unit++)
            if (!plain_has_room(&starred, nth_unit(size, unit)) ||
                !plain_has_room(&dotted, nth_unit(size, unit)))
                return true;
    }
    return false;
}

static bool lines_give_a_dot(const Marks *marks, Units lines) {
    Cells open = marks_open(marks, (Units){.rows = UINT32_MAX});
    uint32_t within = 0, beyond = 0;
    for (int row = 0; row < marks->puzzle->size; row++)
        for (int column = 0; column < marks->puzzle->size; column++)
            if (cells_has(&open, row, column))
                *(in_units(marks->puzzle, lines, row, column) ? &within : &beyond) |=
                    1U << puzzle_region(marks->puzzle, row, column);
    int need = marks_need(marks, lines);
    return within & beyond && (marks_need(marks, (Units){.regions = within}) == need ||
                               marks_need(marks, (Units){.regions = within & ~beyond}) == need);
}

bool plain_count_step_exists(const Marks *marks, bool any_lines) {
    for (uint32_t lines = 1; lines < 1U << marks->puzzle->size; lines++) {
        if (!any_lines && lines >> __builtin_ctz(lines) > 3) continue;
        if (lines_give_a_dot(marks, (Units){.rows = lines}) ||
            lines_give_a_dot(marks, (Units){.columns = lines}))
            return true;
    }
    return false;
}
