#include "compose/guide/lessons.h"

#include "core/random.h"
#include "edition/supply.h"

#include <stdlib.h>

enum { LEAST_CANDIDATES = 16, MOST_CANDIDATES = 200 };

/* A good diagram has few marks, a small reason, a short argument and a result worth seeing. */
static int clutter_of(const Puzzle *puzzle, const Step *step, const Marks *marks) {
    int decided = cells_count(&step->stars) + cells_count(&step->dots);
    int known = cells_count(&marks->dots) / 2 + 2 * cells_count(&marks->stars) +
                4 * diagram_stray_dots(marks, puzzle);
    bool counts_against_nothing = step->effect != EFFECT_NONE && !count_units(step->object);
    return 1 + known + abs(cells_count(&step->reason) - 4) +
           4 * (count_units(step->subject) + count_units(step->object)) +
           6 * abs(step->chain_length - 1) + 2 * step->depth + 6 * MAX(0, 3 - decided) +
           (counts_against_nothing ? 20 : 0) + (step->effect > EFFECT_CROWDS ? 10 : 0);
}

/* Offers the puzzle's steps to the techniques whose bits are set in `open`. */
static void offer_steps(Lesson *lessons, unsigned open, const Puzzle *puzzle) {
    g_auto(Story) story = story_begin(puzzle);
    for (const Step *step; (step = story_next(&story));) {
        Lesson *lesson = &lessons[step->technique];
        if (!(open >> step->technique & 1)) continue;
        Marks marks = story_marks(&story);
        Step shown = *step;
        diagram_pare(&marks, puzzle, &shown);
        int clutter = clutter_of(puzzle, &shown, &marks);
        if (!lesson->clutter || clutter < lesson->clutter)
            *lesson = (Lesson){true, *puzzle, shown, marks, clutter};
    }
}

/* The smallest of the puzzles that uses the technique, or NULL. */
static const Puzzle *first_user(const GPtrArray *puzzles, int technique) {
    const Puzzle *smallest = NULL;
    for (guint i = 0; i < puzzles->len; i++) {
        const RatedPuzzle *rated = &puzzle_at(puzzles, i)->rated;
        if (rated->rating.uses[technique] && (!smallest || rated->puzzle.size < smallest->size))
            smallest = &rated->puzzle;
    }
    return smallest;
}

/* A small board with the stars of the puzzles that need the technique. */
static Recipe recipe_to_show(int technique, const Puzzle *user) {
    Grade grade = MAX(technique_at(technique)->grade, GRADE_EASY);
    Recipe one_star = {grade <= GRADE_MEDIUM ? 6 : 8, 1, grade};
    if (user->stars == 1 && available_grades(one_star.size, 1) >> grade & 1) return one_star;
    return (Recipe){10, 2, grade};
}

static bool lacks_example(const Lesson *lessons, unsigned techniques) {
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (techniques >> technique & 1 && !lessons[technique].clutter) return true;
    return false;
}

static void search(Lesson *lessons, unsigned open, Recipe recipe, const GPtrArray *puzzles,
                   const Run *run) {
    uint64_t seed = seed_from_text("lessons");
    int most = recipe.grade >= GRADE_EXPERT ? LEAST_CANDIDATES : MOST_CANDIDATES;
    for (int i = 0; i < most && (i < LEAST_CANDIDATES || lacks_example(lessons, open)); i++) {
        RatedPuzzle candidate;
        if (!run_cancelled(run) && puzzle_for_seed(recipe, seed_derive(seed, i), run, &candidate) &&
            !puzzles_include(puzzles, &candidate.puzzle))
            offer_steps(lessons, open, &candidate.puzzle);
    }
}

Lesson *find_lessons(const GPtrArray *puzzles, const Run *run) {
    Lesson *lessons = g_new0(Lesson, TECHNIQUE_COUNT);
    const Puzzle *users[TECHNIQUE_COUNT];
    Recipe recipes[TECHNIQUE_COUNT] = {0};
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        users[technique] = first_user(puzzles, technique);
        if (users[technique]) recipes[technique] = recipe_to_show(technique, users[technique]);
    }
    unsigned searched = 0;
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!users[technique]) continue;
        unsigned alike = 0;
        for (int other = 0; other < TECHNIQUE_COUNT; other++)
            if (memcmp(&recipes[other], &recipes[technique], sizeof(Recipe)) == 0)
                alike |= 1U << other;
        if (!(searched & alike)) search(lessons, alike, recipes[technique], puzzles, run);
        searched |= alike;
        if (!lessons[technique].clutter) offer_steps(lessons, 1U << technique, users[technique]);
    }
    return lessons;
}

char *lesson_caption(const Lesson *lesson, const Words *words) {
    const Puzzle *puzzle = &lesson->puzzle;
    g_autofree char *sentence =
        describe_step(&(Narrator){puzzle, words, NAME_BY_SHADING}, &lesson->step);
    const char *key = puzzle->stars == 1 ? "techniques_example_one" : "techniques_example_many";
    return words_fill(words, key, "stars", DIGITS(puzzle->stars), "step", sentence, NULL);
}

GPtrArray *list_tips(const Words *words) {
    GPtrArray *tips = g_ptr_array_new();
    for (const Word *word = guide_words; word->key; word++)
        if (g_str_has_prefix(word->key, "tip_") && *words_get(words, word->key))
            g_ptr_array_add(tips, (char *)words_get(words, word->key));
    return tips;
}
