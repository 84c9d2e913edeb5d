#include "compose/guide/example.h"

#include "core/random.h"
#include "edition/supply.h"

/* What an example is for. Of a few candidates, that with the least cost serves. */
typedef struct {
    const char *seed;
    int size;
    int (*cost)(const RatedPuzzle *rated);
} Purpose;

/* Even regions show the rules best. */
static int unevenness(const RatedPuzzle *rated) {
    int cells[MAX_SIZE], sum = 0;
    puzzle_region_sizes(&rated->puzzle, cells);
    for (int region = 0; region < rated->puzzle.size; region++)
        sum += cells[region] * cells[region];
    return sum;
}

/* A walkthrough should be short, but show more than one technique. Each step from
 * TECHNIQUE_REGION_IN_LINE on takes a diagram. */
static int dullness(const RatedPuzzle *rated) {
    enum { WORTH_OF_A_TECHNIQUE = 4 };
    int cost = 0;
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (technique >= TECHNIQUE_REGION_IN_LINE) cost += rated->rating.uses[technique];
        if (rated->rating.uses[technique]) cost -= WORTH_OF_A_TECHNIQUE;
    }
    return cost;
}

static RatedPuzzle example_puzzle(const Purpose *purpose, int stars, int variant, const Run *run) {
    Recipe recipe = {purpose->size, stars, GRADE_EASY};
    uint64_t seed = seed_derive(seed_from_text(purpose->seed), variant);
    RatedPuzzle best = {0}, candidate;
    for (int attempt = 0, wanted = stars <= 2 ? 12 : 1; wanted > 0; attempt++) {
        if (!puzzle_for_seed(recipe, seed_derive(seed, attempt), run, &candidate)) continue;
        if (!best.puzzle.size || purpose->cost(&candidate) < purpose->cost(&best)) best = candidate;
        wanted--;
    }
    return best;
}

static RatedPuzzle example_for(const Purpose *purpose, const GPtrArray *puzzles, int stars,
                               const Run *run) {
    enum { MOST_VARIANTS = 100 };
    RatedPuzzle example;
    int variant = 0;
    do example = example_puzzle(purpose, stars, variant++, run);
    while (puzzles_include(puzzles, &example.puzzle) && variant < MOST_VARIANTS);
    return example;
}

RatedPuzzle example_apart_from(const GPtrArray *puzzles, int stars, const Run *run) {
    return example_for(&(Purpose){"example", example_size(stars), unevenness}, puzzles, stars, run);
}

RatedPuzzle example_to_solve(const GPtrArray *puzzles, int stars, const Run *run) {
    int size = example_size(stars) + (stars <= 2);
    return example_for(&(Purpose){"walkthrough", size, dullness}, puzzles, stars, run);
}
