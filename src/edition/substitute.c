#include "edition/substitute.h"

#include "core/symmetry.h"
#include "edition/motif_check.h"
#include "layout/motifs.h"

enum {
    MOTIF_COST = 10,  /* in plain puzzles */
    FUSSY_TRIES = 50, /* after so many, any answer will do */
};

/* Counted, never timed, so that every machine settles on the same puzzle. */
static int tries_allowed(Recipe recipe) {
    static const int by_grade[GRADE_COUNT] = {4000, 4000, 3000, 2000, 300, 80};
    int cells = MAX(recipe.size * recipe.size, 100);
    int tries = by_grade[recipe.grade] * 100 / cells * 100 / cells * 100 / cells;
    return MAX(6, motif_is_set(&recipe.motif) ? tries / MOTIF_COST : tries);
}

/* Halfway to a neighbor at most, so that two swaps side by side cannot cross. */
static ScoreRange scores_for(const Vacancy *vacancy) {
    int score = vacancy->original->rating.score;
    ScoreRange range = scores_near(score, vacancy->section->puzzles.score);
    if (vacancy->section->puzzles.order == ORDER_MIXED) return range;
    if (vacancy->before && vacancy->before->rating.score <= score)
        range.low = MAX(range.low, (vacancy->before->rating.score + score + 1) / 2);
    if (vacancy->after && vacancy->after->rating.score >= score)
        range.high = MIN(range.high, (vacancy->after->rating.score + score) / 2);
    return range;
}

static bool echoes_an_answer(const Vacancy *vacancy, const RatedPuzzle *rated) {
    const RatedPuzzle *near[] = {vacancy->before, vacancy->original, vacancy->after};
    for (size_t i = 0; i < G_N_ELEMENTS(near); i++)
        if (near[i] && cells_equal(&near[i]->solution, &rated->solution))
            return !board_has_two_answers(rated->puzzle.size, rated->puzzle.stars);
    return false;
}

void warn_if_out_of_order(const Vacancy *vacancy, const RatedPuzzle *rated,
                          Diagnostics *diagnostics) {
    int score = rated->rating.score;
    if (vacancy->section->puzzles.order == ORDER_SCORE &&
        ((vacancy->before && score < vacancy->before->rating.score) ||
         (vacancy->after && score > vacancy->after->rating.score)))
        report_warning(diagnostics, vacancy->swap->where,
                       "this puzzle scores %d in place of %d, so the section's scores no longer "
                       "rise all the way; %s",
                       score, vacancy->original->rating.score,
                       vacancy->swap->guest ? "swap a puzzle that scores nearer to it"
                                            : "put a higher number after 'another' to try again");
}

static bool take_picture(Recipe *recipe, const Swap *swap, const Run *run) {
    MotifRequest request = {recipe->size, swap->picture, .pictures_at = swap->picture_at};
    g_autoptr(GArray) motifs = motifs_for_board(&request, run);
    if (motifs) recipe->motif = *motif_in_turn(motifs, 0);
    return motifs && check_motif(*recipe, swap->picture_at, run);
}

bool find_substitute(const SubstituteSearch *search, const Vacancy *vacancy, RatedPuzzle *found) {
    Diagnostics *diagnostics = search->run->diagnostics;
    const Puzzle *was = &vacancy->original->puzzle;
    Recipe recipe = {was->size, was->stars, vacancy->original->rating.grade, was->motif};
    if (!(available_grades(recipe.size, recipe.stars) >> recipe.grade & 1))
        return report_error(diagnostics, vacancy->swap->where,
                            "no %s puzzle of %d×%d can be generated; name a puzzle's file instead",
                            grade_name(recipe.grade), recipe.size, recipe.size);
    if (vacancy->swap->picture && !take_picture(&recipe, vacancy->swap, search->run)) return false;
    Order order = {recipe, .count = 1, .asked_at = vacancy->swap->where};
    ScoreRange wanted = scores_for(vacancy);
    uint64_t original = puzzle_fingerprint(was);
    int least_miss = G_MAXINT, tries = tries_allowed(recipe);
    for (int i = 0; i < tries && least_miss > 0; i++) {
        g_autofree char *key = g_strdup_printf("swap %" G_GUINT64_FORMAT " %d %d", original,
                                               vacancy->swap->another, i);
        RatedPuzzle rated;
        if (!puzzle_for_key(search->seed, key, &order, search->run, &rated)) return false;
        int score = rated.rating.score, miss = MAX(0, MAX(wanted.low - score, score - wanted.high));
        if (miss >= least_miss || !score_in_range(score, vacancy->section->puzzles.score) ||
            fingerprint_set_has(search->used, puzzle_fingerprint(&rated.puzzle)) ||
            (i < FUSSY_TRIES && echoes_an_answer(vacancy, &rated)))
            continue;
        least_miss = miss;
        *found = rated;
    }
    if (least_miss < G_MAXINT) {
        warn_if_out_of_order(vacancy, found, diagnostics);
        return true;
    }
    g_autofree char *kind = recipe_describe(recipe);
    return report_failure(diagnostics, vacancy->swap->where,
                          "no more %s could be found for this section; name a puzzle's file "
                          "instead, or remove this line",
                          kind);
}
