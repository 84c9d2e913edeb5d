/* How stars that must not touch can sit in a group of cells. */
#pragma once

#include "core/solve/kernel/board.h"

/* Two words of a set. A cell's later neighbors all lie in its own word or the next. */
typedef struct {
    uint64_t here, next;
} Window;

static inline uint64_t word_or_none(const Set *set, int word) {
    return word < SET_WORDS ? set->words[word] : 0;
}

static inline Window window_without(Window window, const Set *set, int word) {
    return (Window){window.here & ~set->words[word], window.next & ~word_or_none(set, word + 1)};
}

/* The first cell is the best place for a star, unless its neighbors do not all touch each other.
 */
static inline bool first_may_mislead(const Board *board, Window open, int word, int cell) {
    int below_left = cell + board->size - 1;
    Window far = window_without(open, &board->around[cell], word);
    Window near = {open.here ^ far.here, open.next ^ far.next};
    if (!((below_left >> 6 == word ? near.here : near.next) >> (below_left & 63) & 1)) return false;
    near = window_without(near, &board->around[below_left], word);
    return near.here | near.next;
}

/* As find_way, with just `open` left of the window at `word`, and nothing before it. */
static inline bool find_way_from(const Board *board, const Set *cells, int word, Window open,
                                 int stars, Set *way) {
    for (;; open.here &= open.here - 1) {
        while (!open.here) {
            if (++word == SET_WORDS) return false;
            open = (Window){open.next, word_or_none(cells, word + 1)};
        }
        int cell = word * 64 + __builtin_ctzll(open.here);
        Window rest = window_without(open, &board->around[cell], word);
        if (stars == 1 || find_way_from(board, cells, word, rest, stars - 1, way)) {
            way->words[word] |= open.here & -open.here;
            return true;
        }
        if (!first_may_mislead(board, open, word, cell)) return false;
    }
}

/* Adds one way of placing `stars` stars in `cells` to `way`, if there is one. */
static inline bool find_way(const Board *board, Set cells, int stars, Set *way) {
    Window open = {cells.words[0], word_or_none(&cells, 1)};
    return stars <= 0 || find_way_from(board, &cells, 0, open, stars, way);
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
        bool completes = position->need[unit] == 1;
        /* For a narrow set, the work costs less than a branch round it. */
        if (completes || SET_WORDS <= 2)
            cells = either(cells, provided(completes, board->cells[unit]));
    }
    return cells;
}

/* A star of the way counts only if another one rules it out. */
static inline Set shadow_of_way(const Board *board, const Position *position, Set way) {
    Set cells = {0}, twice = {0};
    FOR_EACH_CELL (cell, way) {
        Set shaded = shadow(board, position, cell);
        twice = either(twice, both(cells, shaded));
        cells = either(cells, shaded);
    }
    return minus(cells, minus(way, twice));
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
} GroupShape;

static inline GroupShape shape_of(const Board *board, Set cells, int stars) {
    GroupShape shape = {cells, stars};
    shape.fits = find_way(board, cells, stars, &shape.way);
    if (!shape.fits) return shape;
    shape.doomed = doomed_cells(board, NULL, cells, stars, shape.way, board->all);
    if (!any(shape.doomed)) return shape;
    /* A cell that every way uses dooms all its neighbors. */
    FOR_EACH_CELL (cell, shape.way)
        if (within(minus(board->around[cell], only(cell)), shape.doomed) &&
            !fits(board, minus(cells, only(cell)), stars))
            shape.forced = either(shape.forced, only(cell));
    return shape;
}
