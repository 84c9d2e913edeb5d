/* Draws the first regions round the planted stars. */
#pragma once

#include "core/generate/draft.h"
#include "core/solve/kernel/board.h"

static inline Set with_sides(const Board *board, Set set) {
    return either(with_row_neighbors(board, set), with_column_neighbors(board, set));
}

/* The cells that share a side with this one. */
static inline Set beside(const Board *board, int cell) {
    Set row = board->cells[board->unit_at[cell][ROWS]];
    Set column = board->cells[board->unit_at[cell][COLUMNS]];
    return both(board->around[cell], minus(either(row, column), both(row, column)));
}

/* The place of the set bit that has `skip` others before it. */
static inline int nth_bit(uint64_t bits, int skip) {
    for (; skip; skip--) bits &= bits - 1;
    return __builtin_ctzll(bits);
}

/* The set must not be empty. */
static inline int random_cell(Random *random, Set set) {
    int skip = random_below(random, count(set));
    int word = 0;
    for (; word < SET_WORDS - 1 && skip >= count_bits(set.words[word]); word++)
        skip -= count_bits(set.words[word]);
    return word * 64 + nth_bit(set.words[word], skip);
}

static inline Set set_of_cells(int size, const Cells *cells) {
    Set set = {0};
    for (int row = 0; row < size; row++)
        FOR_EACH_BIT (column, cells->rows[row]) set = either(set, only(row * size + column));
    return set;
}

/* A style's zones as sets. */
typedef struct {
    int count;
    Set cells[SIDE];
} ZoneSets;

static inline Set zone_at(const ZoneSets *zones, int cell) {
    int zone = 0;
    while (zone < zones->count - 1 && !has(zones->cells[zone], cell)) zone++;
    return zones->cells[zone];
}

typedef struct {
    const Board *board;
    const ZoneSets *zones;
    const Style *style;
    Random *random;
    Set planted;
    uint32_t gifts; /* the regions that stay at one cell */
    Set spare;      /* in no region yet */
    Set regions[SIDE];
} Sketch;

static inline void sketch_add(Sketch *sketch, int region, int cell) {
    sketch->regions[region] = either(sketch->regions[region], only(cell));
    sketch->spare = minus(sketch->spare, only(cell));
}

/* Ring i holds the cells that lie i steps from the start. */
typedef struct {
    int length;
    Set rings[2 * SIDE];
} Path;

static inline bool find_path(const Sketch *sketch, Set start, Set through, Set ends, Path *path) {
    Set ring = path->rings[0] = start;
    for (path->length = 1; path->length < 2 * SIDE && any(ring); path->length++) {
        through = minus(through, ring);
        ring = path->rings[path->length] = both(with_sides(sketch->board, ring), through);
        if (meets(ring, ends)) return true;
    }
    return false;
}

/* Gives a region the cells of one shortest way between the path's start and `end`. */
static inline void pave(Sketch *sketch, const Path *path, int end, int region) {
    for (int cell = end, ring = path->length - 1; ring > 0; ring--) {
        cell = random_cell(sketch->random, both(beside(sketch->board, cell), path->rings[ring]));
        sketch_add(sketch, region, cell);
    }
}

/* Starts a region at the first of `stars`, and joins the nearest others until it has enough. */
static inline bool join_stars(Sketch *sketch, int region, Set stars) {
    sketch->regions[region] = (Set){0};
    sketch_add(sketch, region, first(stars));
    Set zone = zone_at(sketch->zones, first(stars));
    for (int joined = 1; joined < sketch->board->stars; joined++) {
        Path path;
        Set through = minus(both(sketch->spare, zone), minus(sketch->planted, stars));
        if (!find_path(sketch, sketch->regions[region], through, stars, &path)) return false;
        /* The earliest star is the likeliest to be stranded if it is left. */
        Set ends = both(path.rings[path.length], stars);
        int end = random_below(sketch->random, 2) ? first(ends) : random_cell(sketch->random, ends);
        sketch_add(sketch, region, end);
        pave(sketch, &path, end, region);
    }
    return true;
}

/* Adds a spare cell beside a region: to keep it compact, one with two sides on it if possible. */
static inline bool grow_region(Sketch *sketch, int region) {
    Set cells = sketch->regions[region];
    Set spare = both(sketch->spare, zone_at(sketch->zones, first(cells)));
    Set across = both(with_row_neighbors(sketch->board, cells), spare);
    Set along = both(with_column_neighbors(sketch->board, cells), spare);
    Set next = meets(across, along) ? both(across, along) : either(across, along);
    if (any(next)) sketch_add(sketch, region, random_cell(sketch->random, next));
    return any(next);
}

static inline bool reach_smallest(Sketch *sketch) {
    FOR_EACH_BIT (region, band_mask(0, sketch->board->size) & ~sketch->gifts)
        while (count(sketch->regions[region]) < sketch->style->smallest)
            if (!grow_region(sketch, region)) return false;
    return true;
}

/* Hands out the spare cells. Some regions stay small, to give the solver somewhere to start. */
static inline bool grow_regions(Sketch *sketch) {
    enum { SMALL_PERCENT = 47, LEAST_APPETITE = 9, APPETITE_LUCK = 50 };
    int appetite[SIDE] = {0}, total = 0, largest = sketch->style->largest;
    FOR_EACH_BIT (region, band_mask(0, sketch->board->size) & ~sketch->gifts) {
        if (count(sketch->regions[region]) > largest) return false;
        bool small = random_below(sketch->random, 100) < SMALL_PERCENT;
        appetite[region] = small ? 1 : LEAST_APPETITE + random_below(sketch->random, APPETITE_LUCK);
        total += appetite[region];
    }
    while (any(sketch->spare) && total) {
        int ticket = random_below(sketch->random, total), region = 0;
        while ((ticket -= appetite[region]) >= 0) region++;
        if (count(sketch->regions[region]) < largest && grow_region(sketch, region)) continue;
        total -= appetite[region];
        appetite[region] = 0;
    }
    return !any(sketch->spare);
}

static inline bool sketch_dense(Sketch *sketch) {
    int size = sketch->board->size;
    sketch->spare = sketch->board->all;
    sketch->gifts = 0;
    for (int gift = 0; gift < sketch->style->gifts; gift++)
        sketch->gifts |= 1U << random_below(sketch->random, size);
    for (int region = 0; region < size; region++)
        if (!join_stars(sketch, region, both(sketch->spare, sketch->planted))) return false;
    return reach_smallest(sketch) && grow_regions(sketch);
}
