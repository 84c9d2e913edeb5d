#include "core/coloring.h"

#include "core/support.h"

#include <limits.h>

/* The region with the fewest neighbors goes last, and so on among the rest. */
static void order_regions(const uint32_t *neighbors, int count, int *order) {
    uint32_t left = (1U << count) - 1;
    for (int place = count - 1; place >= 0; place--) {
        int best = 0, fewest = INT_MAX;
        for (int region = 0; region < count; region++) {
            int touching = __builtin_popcount(neighbors[region] & left);
            if (left >> region & 1 && touching < fewest) {
                best = region;
                fewest = touching;
            }
        }
        order[place] = best;
        left &= ~(1U << best);
    }
}

void puzzle_color_regions(const Puzzle *puzzle, const ColorScheme *scheme, int colors[MAX_SIZE]) {
    uint32_t neighbors[MAX_SIZE];
    int order[MAX_SIZE];
    puzzle_region_neighbors(puzzle, neighbors);
    for (int region = 0; region < puzzle->size; region++) order[region] = region;
    if (scheme->crowded_first) order_regions(neighbors, puzzle->size, order);
    for (int place = 0; place < puzzle->size; place++) {
        int region = order[place], least = INT_MAX;
        for (int step = 0; step < scheme->count; step++) {
            int color = (scheme->first + step * scheme->stride) % scheme->count, cost = 0;
            for (const int *other = order; other < order + place; other++) {
                int apart = abs(color - colors[*other]);
                if (!apart) cost += scheme->reuse;
                if (neighbors[region] >> *other & 1)
                    cost += scheme->clash[MIN(apart, scheme->count - apart)];
            }
            if (cost >= least) continue;
            colors[region] = color;
            least = cost;
        }
    }
}
