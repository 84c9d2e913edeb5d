#include "plan/palette.h"

#include <stdlib.h>

typedef struct {
    int size;
    uint32_t touches[MAX_SIZE]; /* a bit for each neighbor */
    Color *fills;
} RegionMap;

/* It grows so steeply that one close pair outweighs many fair ones. */
static int64_t likeness(const RegionMap *map, int region) {
    int64_t sum = 0;
    for (int other = 0; other < map->size; other++) {
        if (!(map->touches[region] >> other & 1)) continue;
        int64_t apart = 1 + abs(lightness(map->fills[region]) - lightness(map->fills[other]));
        sum += (INT64_C(1) << 40) / (apart * apart * apart * apart);
    }
    return sum;
}

static void exchange(Color *a, Color *b) {
    Color kept = *a;
    *a = *b;
    *b = kept;
}

static bool exchange_if_better(RegionMap *map, int a, int b) {
    int64_t before = likeness(map, a) + likeness(map, b);
    exchange(&map->fills[a], &map->fills[b]);
    if (likeness(map, a) + likeness(map, b) < before) return true;
    exchange(&map->fills[a], &map->fills[b]);
    return false;
}

void palette_deal(const GArray *palette, const Puzzle *puzzle, Color fills[MAX_SIZE]) {
    int count = (int)palette->len, size = puzzle->size;
    for (int region = 0; region < size; region++) {
        int spread = (2 * region * (count - 1) + size - 1) / (2 * (size - 1));
        fills[region] = g_array_index(palette, Color, size <= count ? spread : region % count);
    }
    RegionMap map = {size, .fills = fills};
    puzzle_region_neighbors(puzzle, map.touches);
    for (bool improved = true; improved;) {
        improved = false;
        for (int a = 0; a < size; a++)
            for (int b = 0; b < a; b++) improved |= exchange_if_better(&map, a, b);
    }
}
