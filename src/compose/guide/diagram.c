#include "compose/guide/diagram.h"

static Cells cells_of_units(const Puzzle *puzzle, Units units) {
    Cells cells = {0};
    for (int row = 0; row < puzzle->size; row++)
        for (int column = 0; column < puzzle->size; column++)
            if ((units.rows >> row | units.columns >> column |
                 units.regions >> puzzle_region(puzzle, row, column)) &
                1)
                cells_add(&cells, row, column);
    return cells;
}

static Cells with_neighbors(const Cells *cells, int size) {
    Cells grown = {0};
    for (int row = 0; row < size; row++) {
        uint32_t near =
            cells->rows[row] | cells->rows[MAX(row - 1, 0)] | cells->rows[MIN(row + 1, size - 1)];
        grown.rows[row] = (near | near << 1 | near >> 1) & ((1U << size) - 1);
    }
    return grown;
}

/* The cells that touch the stars, or lie in a unit that they complete. */
static Cells ruled_out_by(const Puzzle *puzzle, const Cells *stars) {
    int in_row[MAX_SIZE] = {0}, in_column[MAX_SIZE] = {0}, in_region[MAX_SIZE] = {0};
    Units full = {0};
    for (int row = 0; row < puzzle->size; row++)
        for (int column = 0; column < puzzle->size; column++) {
            if (!cells_has(stars, row, column)) continue;
            int region = puzzle_region(puzzle, row, column);
            if (++in_row[row] == puzzle->stars) full.rows |= 1U << row;
            if (++in_column[column] == puzzle->stars) full.columns |= 1U << column;
            if (++in_region[region] == puzzle->stars) full.regions |= 1U << region;
        }
    Cells cells = cells_of_units(puzzle, full), near = with_neighbors(stars, puzzle->size);
    cells_add_all(&cells, &near);
    return cells_minus(cells, stars);
}

/* Covers the open cells of the two lines from one end, as the solver does. */
static void outline_blocks(Marks *marks, const Puzzle *puzzle, const Step *step) {
    for (int line = 0, covered = 0, count = 0; line < puzzle->size; line++) {
        Units across =
            step->subject.rows ? (Units){.columns = 1U << line} : (Units){.rows = 1U << line};
        Cells open = cells_both(cells_of_units(puzzle, across), &step->reason);
        if (line < covered || !cells_count(&open)) continue;
        bool turns_back = line + 1 == puzzle->size && line > covered;
        uint32_t pair = 3U << (line - turns_back);
        across = step->subject.rows ? (Units){.columns = pair} : (Units){.rows = pair};
        Cells block = cells_both(cells_of_units(puzzle, across), &marks->shaded);
        cells_add_all(&marks->loops[count++ % 2], &block);
        covered = line + 2;
    }
}

static Cells undecided(const Marks *marks, Cells cells) {
    return cells_minus(cells_minus(cells, &marks->stars), &marks->dots);
}

static void stripe_elsewhere(Marks *marks, const Puzzle *puzzle, const Step *step) {
    Cells regions =
        cells_of_units(puzzle, (Units){.regions = step->object.regions | step->focus.regions});
    marks->striped = undecided(marks, cells_minus(regions, &marks->shaded));
}

static void show_trial(Marks *marks, const Puzzle *puzzle, const Step *step) {
    Cells stars = marks->stars;
    marks->supposed = step->dots;
    marks->new_dots = (Cells){0};
    cells_add_all(&stars, &step->dots);
    for (const ForcedStar *star = step->chain; star < step->chain + step->chain_length; star++) {
        marks->forced[marks->forced_count++] = star->row * puzzle->size + star->column;
        cells_add(&stars, star->row, star->column);
    }
    Cells closed = ruled_out_by(puzzle, &stars);
    if (step->technique == TECHNIQUE_LONG_WHAT_IF) cells_add_all(&closed, &step->settled);
    marks->ruled_out = undecided(marks, cells_minus(closed, &stars));
}

Marks diagram_of_step(const Puzzle *puzzle, const Step *step, const Cells *stars,
                      const Cells *dots) {
    Marks marks = {*stars, *dots, step->stars, step->dots, cells_of_units(puzzle, step->subject)};
    cells_add_all(&marks.shaded, &step->reason);
    if (step->technique == TECHNIQUE_BLOCKS)
        outline_blocks(&marks, puzzle, step);
    else if (!cells_equal(&step->group, &step->stars)) /* stars would hide the loop */
        marks.loops[0] = step->group;
    if (step->technique == TECHNIQUE_OVERFLOW) stripe_elsewhere(&marks, puzzle, step);
    if (step->breach != BREACH_NONE) show_trial(&marks, puzzle, step);
    return marks;
}

static Cells stray_dots(const Marks *marks, const Puzzle *puzzle) {
    Cells plain = ruled_out_by(puzzle, &marks->stars);
    return cells_minus(marks->dots, &plain);
}

/* The dots round a star, or in the rest of a full unit, need nothing but those stars. */
static void show_stars_alone(Marks *marks, const Puzzle *puzzle, Step *step) {
    Cells around = cells_minus(with_neighbors(&step->reason, puzzle->size), &step->reason);
    bool touching = step->technique == TECHNIQUE_TOUCHING;
    marks->stars = step->reason;
    marks->dots = touching ? (Cells){0} : around;
    marks->new_dots = step->dots = undecided(marks, touching ? around : marks->shaded);
}

/* A count fills its object whatever was dotted there before. */
static void reopen_object(Marks *marks, const Puzzle *puzzle, Step *step) {
    Cells object = cells_of_units(puzzle, step->object);
    Cells reopened = cells_both(stray_dots(marks, puzzle), &object);
    Cells outside = cells_minus(reopened, &marks->shaded);
    marks->dots = cells_minus(marks->dots, &reopened);
    cells_add_all(&step->dots, &outside);
    marks->new_dots = step->dots;
}

static bool is_plain_count(const Step *step) {
    const Units *object = &step->object;
    return (object->rows | object->columns | object->regions) && step->effect == EFFECT_NONE &&
           step->technique != TECHNIQUE_BLOCKING;
}

void diagram_pare(Marks *marks, const Puzzle *puzzle, Step *step) {
    if (step->breach != BREACH_NONE) return; /* a trial can lean on any part of the grid */
    if (step_is_bookkeeping(step)) {
        show_stars_alone(marks, puzzle, step);
        return;
    }
    Cells needed = marks->shaded;
    const Units named[] = {step->object, step->focus, step->filled};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        Cells cells = cells_of_units(puzzle, named[i]);
        cells_add_all(&needed, &cells);
    }
    marks->stars = cells_both(marks->stars, &needed);
    /* A star without its dots would look like a slip. */
    Cells plain = ruled_out_by(puzzle, &marks->stars);
    cells_add_all(&needed, &plain);
    marks->dots = cells_both(marks->dots, &needed);
    if (is_plain_count(step)) reopen_object(marks, puzzle, step);
}

int diagram_stray_dots(const Marks *marks, const Puzzle *puzzle) {
    Cells stray = stray_dots(marks, puzzle);
    return cells_count(&stray);
}
