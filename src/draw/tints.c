#include "draw/tints.h"

enum { GRAY_COUNT = 6 }; /* enough for any map, when coloured in the order below */

static const Color pastels[] = {
    {0xff, 0xe0, 0x9e}, {0xb5, 0xdc, 0xf5}, {0xf8, 0xc0, 0xbc}, {0xc3, 0xe6, 0xb4},
    {0xd6, 0xc8, 0xf0}, {0xfc, 0xf6, 0xc4}, {0xa9, 0xe2, 0xd8}, {0xfb, 0xcb, 0xa4},
    {0xf7, 0xd4, 0xea}, {0xdd, 0xe3, 0xe8}, {0xe1, 0xe8, 0x9f}, {0xbb, 0xc8, 0xf4},
};

/* The region with the fewest neighbours goes last, and so on among the rest. */
static void order_regions(const uint32_t *neighbours, int count, int *order) {
    uint32_t left = (1U << count) - 1;
    for (int place = count - 1; place >= 0; place--) {
        int best = 0, fewest = G_MAXINT;
        for (int region = 0; region < count; region++) {
            int touching = __builtin_popcount(neighbours[region] & left);
            if (left >> region & 1 && touching < fewest) {
                best = region;
                fewest = touching;
            }
        }
        order[place] = best;
        left &= ~(1U << best);
    }
}

/* Gray takes the lightest tint that is free, and colour the one least used. */
void choose_tints(const Canvas *canvas, const Puzzle *puzzle, Color tints[MAX_SIZE]) {
    bool colored = canvas->color == COLOR_RGB;
    int count = colored ? (int)G_N_ELEMENTS(pastels) : GRAY_COUNT;
    double lightest = MAX(0.10, canvas->least_tint) + 0.004; /* it is rounded to 8 bits */
    uint32_t neighbours[MAX_SIZE], users[G_N_ELEMENTS(pastels)] = {0};
    int order[MAX_SIZE];
    puzzle_region_neighbours(puzzle, neighbours);
    order_regions(neighbours, puzzle->size, order);
    for (int place = 0; place < puzzle->size; place++) {
        int region = order[place], best = 0, least = G_MAXINT;
        for (int tint = 0; tint < count; tint++) {
            int cost = 100 * __builtin_popcount(users[tint] & neighbours[region]) +
                       (colored ? __builtin_popcount(users[tint]) : 0);
            if (cost < least) {
                best = tint;
                least = cost;
            }
        }
        users[best] |= 1U << region;
        tints[region] = colored ? pastels[best] : gray(best ? lightest + 0.09 * (best - 1) : 0);
    }
}
