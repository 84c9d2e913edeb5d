#include "compose/guide/hint.h"

#include "compose/guide/sticking_point.h"

enum { MOST_STARS_NAMED = 3 };

/* A step, and how far the reader must be for it to apply. */
typedef struct {
    Step step;
    Cells stars, latest_stars;
    bool first;
} Moment;

/* What a hint tells of a puzzle's solving, before it is put in words. */
typedef struct {
    bool has_steps, is_solved;
    Step opening;
    Cells first_stars;
    Moment hardest;
    StickingPoint sticking; /* only for hints in steps, since it takes a search */
} Highlights;

static char *describe_moment(const Narrator *narrator, const Moment *moment) {
    int count = cells_count(&moment->stars);
    bool few = count <= MOST_STARS_NAMED;
    g_autofree char *cells = describe_cells(narrator, few ? &moment->stars : &moment->latest_stars);
    const char *key = moment->first ? "hint_at_start"
                      : count == 0  ? "hint_before_stars"
                      : count == 1  ? "hint_after_star"
                      : few         ? "hint_after_stars"
                                    : "hint_after_many";
    g_autofree char *step = describe_step(narrator, &moment->step);
    return words_fill(narrator->words, key, "count", DIGITS(count), "cells", cells, "step", step,
                      NULL);
}

static Cells first_cell(const Cells *cells) {
    Cells first = {0};
    int row = 0;
    while (!cells->rows[row]) row++;
    cells_add(&first, row, __builtin_ctz(cells->rows[row]));
    return first;
}

static bool has_region_of_stars(const Narrator *narrator, Units units) {
    for (uint32_t rest = units.regions; rest; rest &= rest - 1) {
        Cells blank = cells_minus(puzzle_region_cells(narrator->puzzle, __builtin_ctz(rest)),
                                  narrator->secret);
        if (!cells_count(&blank)) return true;
    }
    return false;
}

/* A region of nothing but stars cannot be named without giving one away. */
static char *nudge_for(const Narrator *narrator, const Step *opening) {
    if (!has_region_of_stars(narrator, opening->subject))
        return describe_where_to_look(narrator, opening);
    return g_strdup(narrator->puzzle->stars == 1 ? words_get(narrator->words, "hint_one_cell")
                                                 : "");
}

static Highlights find_highlights(const RatedPuzzle *rated, bool in_steps) {
    g_auto(Story) story = story_begin(&rated->puzzle);
    /* An unrated puzzle may offer the ladder no star, or no step at all. */
    Highlights found = {.first_stars = rated->solution};
    Moment *hardest = &found.hardest;
    Cells latest_stars = {0};
    for (const Step *step; (step = story_next(&story)); found.has_steps = true) {
        /* Where nothing is harder than a last cell, the opening one would only repeat the first
         * star. */
        bool repeats_first_star = hardest->first && step->technique == TECHNIQUE_LAST_CELLS &&
                                  hardest->step.technique == TECHNIQUE_LAST_CELLS;
        if (!found.has_steps || step->technique > hardest->step.technique || repeats_first_star)
            *hardest = (Moment){*step, story.stars, latest_stars, !found.has_steps};
        if (!found.has_steps) found.opening = *step;
        if (!cells_count(&step->stars)) continue;
        if (!cells_count(&latest_stars)) found.first_stars = step->stars;
        latest_stars = step->stars;
    }
    found.is_solved = cells_equal(&story.stars, &rated->solution);
    if (in_steps) found.sticking = sticking_point_of(&rated->puzzle, story.steps);
    return found;
}

static Highlights highlights_of(const RatedPuzzle *rated, bool in_steps, Memo *memo) {
    const Puzzle *puzzle = &rated->puzzle;
    MemoKey key = {in_steps ? "highlights in steps" : "highlights", puzzle,
                   offsetof(Puzzle, region) + puzzle->size * puzzle->size};
    Highlights found;
    if (!memo_recall(memo, key, &found, sizeof found)) {
        found = find_highlights(rated, in_steps);
        memo_store(memo, key, &found, sizeof found);
    }
    return found;
}

GStrv hint_for(const RatedPuzzle *rated, const Words *words, Memo *memo) {
    Highlights found = highlights_of(rated, false, memo);
    const Narrator narrator = {&rated->puzzle, words, NAME_BY_LABELS, &rated->solution};
    Cells star = first_cell(&found.first_stars);
    GStrv hint = g_new0(char *, HINT_PARTS + 1);
    hint[HINT_NUDGE] = found.has_steps ? nudge_for(&narrator, &found.opening) : g_strdup("–");
    hint[HINT_FIRST_STAR] = describe_cells(&narrator, &star);
    hint[HINT_HARDEST] = found.is_solved ? describe_moment(&narrator, &found.hardest)
                                         : g_strdup(words_get(words, "hint_none"));
    return hint;
}

static char *describe_start(const Narrator *narrator, const Step *opening) {
    g_autofree char *where = nudge_for(narrator, opening);
    g_autofree char *how = words_fill(narrator->words, "hint_try", "technique",
                                      technique_title(narrator->words, opening->technique), NULL);
    return g_strstrip(g_strjoin(" ", where, how, NULL));
}

SteppedHint stepped_hint_for(const RatedPuzzle *rated, const Words *words, Memo *memo) {
    Highlights found = highlights_of(rated, true, memo);
    const StickingPoint *point = &found.sticking;
    const Narrator by_labels = {&rated->puzzle, words, NAME_BY_LABELS, &rated->solution};
    const Narrator by_shading = {&rated->puzzle, words, NAME_BY_SHADING};
    Cells star = first_cell(&found.first_stars);
    SteppedHint hint = {
        .start = found.has_steps ? describe_start(&by_labels, &found.opening)
                                 : g_strdup(words_get(words, "hint_none")),
        .start_technique = found.has_steps ? found.opening.technique : -1,
        .star = describe_cells(&by_labels, &star),
    };
    if (found.is_solved) {
        hint.diagram = diagram_of_step(&rated->puzzle, &point->step, &point->position.stars,
                                       &point->position.dots);
        hint.technique = technique_title(words, point->step.technique);
        hint.reason = describe_reason(&by_shading, &point->step);
    } else {
        hint.diagram = (Marks){point->position.stars, point->position.dots};
        hint.technique = "";
        hint.reason = g_strdup(words_get(words, "hint_none"));
    }
    return hint;
}

void stepped_hint_clear(SteppedHint *hint) {
    g_free(hint->start);
    g_free(hint->star);
    g_free(hint->reason);
}
