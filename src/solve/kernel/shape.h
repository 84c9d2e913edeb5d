/* How stars that must not touch can sit in a group of cells. */
#pragma once

#include "solve/kernel/board.h"

/* Adds one way of placing `stars` stars in `cells` to `way`, if there is one. */
static inline bool find_way(const Board *board, Set cells, int stars, Set *way) {
    Set chosen = {0};
    for (; stars > 0; stars--) {
        if (!any(cells)) return false;
        int cell = first(cells);
        Set near = both(cells, board->around[cell]);
        /* The first cell is the best choice, unless its neighbours do not all touch each other. */
        if (stars > 1) {
            int below_left = cell + board->size - 1;
            if (has(near, below_left) && !within(near, board->around[below_left])) {
                Set rest = either(chosen, only(cell));
                if (find_way(board, minus(cells, near), stars - 1, &rest)) {
                    chosen = rest;
                    break;
                }
                cells = minus(cells, only(cell));
                stars++;
                continue;
            }
        }
        chosen = either(chosen, only(cell));
        cells = minus(cells, near);
    }
    *way = either(*way, chosen);
    return true;
}

static inline bool fits(const Board *board, Set cells, int stars) {
    Set way = {0};
    return find_way(board, cells, stars, &way);
}

/* How many stars fit, up to `most`. */
static inline int capacity(const Board *board, Set cells, int most) {
    int stars = 0;
    for (Set rest = cells; stars < most && any(rest); stars++)
        rest = minus(rest, board->around[first(rest)]);
    while (stars && stars < most && fits(board, cells, stars + 1)) stars++;
    return stars;
}

/* The cells that a star rules out. Given a position, that includes the units that it completes. */
static inline Set shadow(const Board *board, const Position *position, int cell) {
    Set cells = board->around[cell];
    for (int kind = 0; position && kind < KINDS; kind++) {
        int unit = board->unit_at[cell][kind];
        cells = either(cells, provided(position->need[unit] == 1, board->cells[unit]));
    }
    return cells;
}

static inline Set shadow_of_way(const Board *board, const Position *position, Set way) {
    Set cells = {0};
    FOR_EACH_CELL (cell, way)
        cells = either(cells, minus(shadow(board, position, cell), only(cell)));
    return cells;
}

/* The shadow of stars packed towards the end of `cells`; the whole board if they do not fit so. */
static inline Set shadow_from_end(const Board *board, const Position *position, Set cells,
                                  int stars) {
    Set shaded = {0};
    for (; stars; stars--) {
        if (!any(cells)) return board->all;
        int cell = last(cells);
        shaded = either(shaded, shadow(board, position, cell));
        cells = minus(cells, board->around[cell]);
    }
    return shaded;
}

/* The `suspects` whose shadow leaves `cells` no room for `stars`, given one way of placing those.
 * Such a cell lies in the shadow of every way, so each way that is found clears many suspects. */
static inline Set doomed_cells(const Board *board, const Position *position, Set cells, int stars,
                               Set way, Set suspects) {
    suspects = both(suspects, shadow_of_way(board, position, way));
    suspects = both(suspects, shadow_from_end(board, position, cells, stars));
    if (stars == 1) {
        suspects = minus(suspects, cells);
        if (any(suspects))
            FOR_EACH_CELL (cell, cells) suspects = both(suspects, shadow(board, position, cell));
        return suspects;
    }
    Set doomed = {0};
    while (any(suspects)) {
        int cell = first(suspects);
        Set other = both(cells, only(cell)), rest = minus(cells, shadow(board, position, cell));
        if (find_way(board, rest, stars - any(other), &other))
            suspects = both(suspects, shadow_of_way(board, position, other));
        else
            doomed = either(doomed, only(cell));
        suspects = minus(suspects, only(cell));
    }
    return doomed;
}

/* What follows from `cells` holding at least `stars` stars. */
typedef struct {
    Set cells;
    int stars;
    bool fits;
    Set way;    /* one way of placing them */
    Set forced; /* the cells that every way uses */
    Set doomed; /* on the whole board: where a star would leave no way */
} Shape;

static inline Shape shape_of(const Board *board, Set cells, int stars) {
    Shape shape = {cells, stars};
    shape.fits = find_way(board, cells, stars, &shape.way);
    if (!shape.fits) return shape;
    shape.doomed = doomed_cells(board, NULL, cells, stars, shape.way, board->all);
    if (!any(shape.doomed)) return shape;
    /* A cell that every way uses dooms all its neighbours. */
    FOR_EACH_CELL (cell, shape.way)
        if (within(minus(board->around[cell], only(cell)), shape.doomed) &&
            !fits(board, minus(cells, only(cell)), stars))
            shape.forced = either(shape.forced, only(cell));
    return shape;
}
