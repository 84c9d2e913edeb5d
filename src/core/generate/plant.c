#include "core/generate/draft.h"

#include "core/support.h"
#include "core/symmetry.h"

typedef struct {
    int size, stars;
    Random *random;
    Cells planted;
    int8_t need[MAX_SIZE + 1]; /* of each column */
    int budget;
    const Zones *zones;     /* or NULL */
    Cells barred;           /* by the stars that small zones were given first */
    int8_t given[MAX_SIZE]; /* how many of those each row has */
} Planting;

/* A side of 4K has only this answer and its mirror image: a lattice in each quarter. */
static Cells tightest_pattern(int size) {
    Cells planted = {0};
    int half = size / 2;
    for (int row = 0; row < size; row++)
        for (int column = row < half; column < half; column += 2)
            cells_add(&planted, row, column + row % 2 * half);
    return planted;
}

static int random_bit(Random *random, uint32_t bits) {
    for (int skip = random_below(random, __builtin_popcount(bits)); skip; skip--) bits &= bits - 1;
    return __builtin_ctz(bits);
}

static bool plant_row(Planting *planting, int row);

/* Each bit of `urgent` is a column that, with the next, needs a star in this row. */
static bool plant_in_row(Planting *planting, int row, int left, uint32_t allowed, uint32_t urgent) {
    if (--planting->budget < 0 || urgent & ~(allowed | allowed >> 1)) return false;
    if (!left) return !urgent && plant_row(planting, row + 1);
    uint32_t choices = urgent ? allowed & 3 * (urgent & -urgent) : allowed;
    while (choices && planting->budget >= 0) {
        int column = random_bit(planting->random, choices);
        uint32_t bit = 1U << column;
        choices ^= bit;
        allowed ^= bit;
        planting->planted.rows[row] ^= bit;
        planting->need[column]--;
        if (plant_in_row(planting, row, left - 1, allowed & ~(bit << 1 | bit >> 1),
                         urgent & ~(bit | bit >> 1)))
            return true;
        planting->planted.rows[row] ^= bit;
        planting->need[column]++;
    }
    return false;
}

/* Whether each zone can still come to a whole number of regions, from this row down. */
static bool zones_can_fill(const Planting *planting, int row) {
    const Zones *zones = planting->zones;
    for (const Zone *zone = zones->zone; zone < zones->zone + zones->count; zone++) {
        if (zone->most_stars == zones->stars) continue;
        int held = 0;
        for (int above = zone->row; above < row; above++)
            held += __builtin_popcount(zone->cells.rows[above] & planting->planted.rows[above]);
        int goal = held ? (held + zones->stars - 1) / zones->stars * zones->stars : zones->stars;
        if (goal > zone->most_stars || goal > held + zone->room[row]) return false;
    }
    return true;
}

static bool plant_row(Planting *planting, int row) {
    if (planting->zones && !zones_can_fill(planting, row)) return false;
    if (row == planting->size) return true;
    int rows_left = planting->size - row;
    uint32_t above = row ? planting->planted.rows[row - 1] : 0, wanting = 0, urgent = 0;
    for (int column = 0; column < planting->size; column++) {
        /* Two neighboring columns take at most one star in every second row. */
        int pair_need = planting->need[column] + planting->need[column + 1];
        if (pair_need > (rows_left + 1) / 2) return false;
        urgent |= (uint32_t)(pair_need > rows_left / 2) << column;
        wanting |= (uint32_t)(planting->need[column] > 0) << column;
    }
    uint32_t allowed = wanting & ~(above | above << 1 | above >> 1);
    return plant_in_row(planting, row, planting->stars - planting->given[row],
                        allowed & ~planting->barred.rows[row], urgent);
}

Cells plant_stars(int size, int stars, Random *random) {
    if (board_has_two_answers(size, stars)) return tightest_pattern(size);
    /* A search that has gone wrong early is slower than a fresh one. */
    for (;;) {
        Planting planting = {size, stars, random, .budget = 4 * size * size};
        memset(planting.need, stars, size);
        if (plant_row(&planting, 0)) return planting.planted;
    }
}

static bool give_star(Planting *planting, const Zone *zone) {
    int open[MAX_CELLS], count = 0;
    for (int row = zone->row; row < planting->size; row++) {
        if (planting->given[row] == planting->stars) continue;
        for (uint32_t bits = zone->cells.rows[row] & ~planting->barred.rows[row]; bits;
             bits &= bits - 1)
            if (planting->need[__builtin_ctz(bits)])
                open[count++] = row * MAX_SIZE + __builtin_ctz(bits);
    }
    if (!count) return false;
    int cell = open[random_below(planting->random, count)];
    int row = cell / MAX_SIZE, column = cell % MAX_SIZE;
    cells_add(&planting->planted, row, column);
    planting->given[row]++;
    planting->need[column]--;
    for (int near = MAX(row - 1, 0); near <= MIN(row + 1, planting->size - 1); near++)
        planting->barred.rows[near] |= 7U << column >> 1;
    return true;
}

/* A zone with room for just one region would seldom get its stars by luck, so it has them first. */
static bool give_stars(Planting *planting, const Zone *zone) {
    enum { TRIES = 8 };
    const Planting before = *planting;
    for (int tries = 0; tries < TRIES; tries++) {
        int given = 0;
        while (given < planting->stars && give_star(planting, zone)) given++;
        cells_add_all(&planting->barred, &zone->cells);
        if (given == planting->stars) return true;
        *planting = before;
    }
    return false;
}

bool plant_in_zones(const Zones *zones, Random *random, Cells *planted) {
    int size = zones->size, stars = zones->stars;
    if (board_has_two_answers(size, stars)) {
        Cells pattern = tightest_pattern(size);
        *planted = cells_transformed(&pattern, size, random_below(random, 2) * FLIP_COLUMNS);
        for (int i = 0; i < zones->count; i++) {
            int held = cells_count_common(&zones->zone[i].cells, planted);
            if (!held || held % stars || held > zones->zone[i].most_stars) return false;
        }
        return true;
    }
    Planting planting = {size, stars, random, .budget = 4 * size * size, zones};
    memset(planting.need, stars, size);
    for (const Zone *zone = zones->zone; zone < zones->zone + zones->count; zone++)
        if (zone->most_stars == stars && !give_stars(&planting, zone)) return false;
    if (!plant_row(&planting, 0)) return false;
    *planted = planting.planted;
    return true;
}
