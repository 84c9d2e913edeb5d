/* A board: its size, its star count and its regions. */
#pragma once

#include "core/motif.h"

enum { MAX_CELLS = MAX_SIZE * MAX_SIZE };

typedef struct {
    int size;
    int stars;                 /* in each row, column and region */
    uint8_t region[MAX_CELLS]; /* size² in reading order, from 0 in order of first appearance */
    Motif motif;
} Puzzle;

static inline int puzzle_region(const Puzzle *puzzle, int row, int column) {
    return puzzle->region[row * puzzle->size + column];
}

static inline bool puzzles_equal(const Puzzle *a, const Puzzle *b) {
    return a->size == b->size && a->stars == b->stars &&
           memcmp(a->region, b->region, (size_t)a->size * a->size) == 0;
}

/* K stars need a side of 4K. */
static inline bool stars_fit(int size, int stars) {
    return stars >= 1 && size >= 4 * stars;
}

typedef struct {
    char text[MAX_CELLS + 1];
} RegionLetters;

/* A capital for each cell, in reading order. */
RegionLetters puzzle_letters(const Puzzle *puzzle);

/* Numbers the regions in order of first appearance, and returns how many there are. */
int puzzle_renumber(Puzzle *puzzle);

Cells puzzle_region_cells(const Puzzle *puzzle, int region);

/* How many cells each region has. */
void puzzle_region_sizes(const Puzzle *puzzle, int sizes[MAX_SIZE]);

/* For each region, a bit for every other that shares a border with it. */
void puzzle_region_neighbors(const Puzzle *puzzle, uint32_t neighbors[MAX_SIZE]);

/* The cells that can be reached from one without crossing a border. */
Cells puzzle_piece(const Puzzle *puzzle, int row, int column);

/* True if a region lies in several pieces, which borders alone cannot show. */
bool puzzle_has_split_region(const Puzzle *puzzle);
