#include "generate/generator.h"

#include "generate/kernel/widths.h"
#include "generate/plant.h"
#include "puzzle/symmetry.h"
#include "solve/exact.h"
#include "solve/kernel/widths.h"

static DraftKernel *const kernels[KERNEL_WIDTHS] = {draft_in_1_word, draft_in_2_words,
                                                    draft_in_4_words, draft_in_10_words};

int default_stars(int size) {
    static const int first_size[MAX_STARS + 1] = {[2] = 10, 14, 17, 21, 25};
    int stars = MAX_STARS;
    while (size < first_size[stars]) stars--;
    return stars;
}

unsigned available_grades(int size, int stars) {
    if (size < MIN_SIZE || size > MAX_SIZE || !stars_fit(size, stars)) return 0;
    Grade top = size == 4 * stars          ? GRADE_EASY
                : size == 5                ? GRADE_EASY
                : size < 8                 ? GRADE_MEDIUM
                : size == 10 && stars == 2 ? GRADE_FIENDISH
                : size > 14                ? GRADE_MEDIUM
                                           : GRADE_EXPERT;
    return (2U << top) - (stars == 1 ? 1 : 2);
}

static Grade any_grade(Recipe recipe, Random *random) {
    unsigned grades = available_grades(recipe.size, recipe.stars);
    Grade grade;
    do grade = random_below(random, GRADE_HARD + 1);
    while (!(grades >> grade & 1));
    return grade;
}

bool generate_puzzle(Recipe recipe, uint64_t seed, RatedPuzzle *result) {
    Random random = {seed};
    if (recipe.grade == GRADE_ANY) recipe.grade = any_grade(recipe, &random);
    for (int tries = 0; tries < 2000; tries++) {
        Cells planted = plant_stars(recipe.size, recipe.stars, &random);
        Puzzle draft;
        if (!kernels[kernel_for_size(recipe.size)](recipe, &planted, &random, &draft)) continue;
        result->puzzle = puzzle_transformed(&draft, random_below(&random, SYMMETRY_COUNT));
        result->rating = rate_puzzle(&result->puzzle);
        if (result->rating.grade != recipe.grade) continue;
        Search search = exact_search(&result->puzzle, 2, exact_proof_budget(recipe.size));
        if (!search_is_unique(&search)) continue;
        result->solution = search.solutions[0];
        result->search_steps = search.steps;
        return true;
    }
    return false;
}
