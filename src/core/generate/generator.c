#include "core/generate/generator.h"

#include "core/generate/draft.h"
#include "core/solve/exact.h"
#include "core/solve/kernel/widths.h"
#include "core/support.h"
#include "core/symmetry.h"

enum {
    SEEDS = 16, /* derived from the puzzle's own; the limits below hold for each */
    DRAFTS = 1000,
    CANDIDATES = 48,      /* drafts that go to the exact solver */
    PROOFS_IN_BUDGET = 6, /* all their proofs may take as many steps as this many longest ones */
};

static DraftKernel *const kernels[KERNEL_WIDTHS] = {draft_width_1, draft_width_2, draft_width_4,
                                                    draft_width_10};

bool draft_regions(const Style *style, const Cells *planted, Random *random,
                   const atomic_bool *cancelled, Effort *effort, Puzzle *puzzle) {
    return kernels[kernel_for_size(style->recipe.size)](style, planted, random, cancelled, effort,
                                                        puzzle);
}

/* Mostly the middle grades, as in a published collection. */
static Grade random_grade(Recipe recipe, uint64_t seed) {
    static const Grade mix[] = {GRADE_BEGINNER, GRADE_EASY,   GRADE_EASY, GRADE_EASY, GRADE_MEDIUM,
                                GRADE_MEDIUM,   GRADE_MEDIUM, GRADE_HARD, GRADE_HARD};
    unsigned grades = available_grades(recipe.size, recipe.stars);
    /* On the smallest boards, hard puzzles are rare curiosities. */
    if (recipe.size <= 6) grades &= ~(1U << GRADE_HARD);
    Random random = {seed};
    for (;;) {
        Grade grade = mix[random_below(&random, COUNT_OF(mix))];
        if (grades >> grade & 1) return grade;
    }
}

static bool draft_of_grade(Recipe recipe, Random *random, const atomic_bool *cancelled,
                           RatedPuzzle *result) {
    Style style = random_style(recipe, random);
    Cells planted = plant_stars(recipe.size, recipe.stars, random);
    Puzzle draft;
    if (!draft_regions(&style, &planted, random, cancelled, &(Effort){0}, &draft)) return false;
    /* Drafts are drawn from the top left, and no corner may be favored. */
    result->puzzle = puzzle_transformed(&draft, random_below(random, SYMMETRY_COUNT));
    result->rating = rate_puzzle(&result->puzzle, cancelled);
    return result->rating.grade == recipe.grade;
}

static bool try_seed(Recipe recipe, uint64_t seed, const atomic_bool *cancelled,
                     RatedPuzzle *result) {
    Random random = {seed};
    int64_t proof = exact_proof_budget(recipe.size), steps = PROOFS_IN_BUDGET * proof;
    int candidates = 0;
    for (int drafts = 0; drafts < DRAFTS && candidates < CANDIDATES && steps > 0; drafts++) {
        if (is_cancelled(cancelled)) break;
        if (!draft_of_grade(recipe, &random, cancelled, result)) continue;
        Search search = exact_search(&result->puzzle, 2, MIN(proof, steps), cancelled);
        result->solution = search.solutions[0];
        if (search_is_unique(&search)) return true;
        steps -= search.steps;
        candidates++;
    }
    return false;
}

bool generate_puzzle(Recipe recipe, uint64_t seed, const atomic_bool *cancelled,
                     RatedPuzzle *result) {
    if (motif_is_set(&recipe.motif)) return generate_with_motif(recipe, seed, cancelled, result);
    unsigned grades = available_grades(recipe.size, recipe.stars);
    if (grades && recipe.grade == GRADE_ANY) recipe.grade = random_grade(recipe, seed);
    if (!grades || !(grades >> recipe.grade & 1)) return false;
    for (int attempt = 0; attempt < SEEDS; attempt++)
        if (try_seed(recipe, seed_derive(seed, attempt), cancelled, result)) return true;
    return false;
}
