/* Picks a color for each region, so that neighbors differ. */
#pragma once

#include "core/puzzle.h"

enum { MAX_COLORS = 12 };

/* Colors are numbered round a wheel. Each region in turn takes the one that costs least. */
typedef struct {
    int count;
    int clash[MAX_COLORS / 2 + 1]; /* for each neighbor, by how far round its color lies */
    int reuse;                     /* for each region that has the color already */
    int first, stride;             /* the order in which equal colors are preferred */
    bool crowded_first;            /* otherwise regions go by their numbers */
} ColorScheme;

void puzzle_color_regions(const Puzzle *puzzle, const ColorScheme *scheme, int colors[MAX_SIZE]);
