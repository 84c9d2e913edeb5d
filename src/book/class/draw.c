#include "book/class/draw.h"

#include "puzzle/symmetry.h"

#include <stdlib.h>

enum {
    MOST_SAMPLES = 25,
    SCORE_REACH_PERCENT = 8, /* how far a pupil's score may lie from the class's, either way */
    MOST_DRAWS = 1000,
    FUSSY_DRAWS = 40,   /* after so many, a neighbour's answer will do */
    RECENT_ANSWERS = 3, /* how many puzzles before it a puzzle's answer should differ from */
};

/* Puzzles that show which scores are usual for a recipe. */
typedef struct {
    Order order;
    int count;
    Rating ratings[MOST_SAMPLES];
} Sample;

bool mark_used(Gathering *gathering, uint64_t fingerprint) {
    return g_hash_table_add(gathering->used, g_memdup2(&fingerprint, sizeof fingerprint));
}

static bool sample_one(void *data, int index, G_GNUC_UNUSED int worker) {
    const Gathering *gathering = data;
    Sample *sample = &g_array_index(gathering->samples, Sample, gathering->samples->len - 1);
    g_autofree char *key = g_strdup_printf("sample %d", index);
    RatedPuzzle rated;
    if (!puzzle_for_key(gathering->edition->seed, key, &sample->order, gathering->run->diagnostics,
                        &rated))
        return false;
    sample->ratings[index] = rated.rating;
    return true;
}

static int compare_ratings(const void *a, const void *b) {
    const Rating *first = a, *second = b;
    return first->grade != second->grade ? first->grade - second->grade
                                         : first->score - second->score;
}

static bool same_order(const Order *a, const Order *b) {
    return memcmp(&a->recipe, &b->recipe, sizeof a->recipe) == 0 &&
           memcmp(&a->scores, &b->scores, sizeof a->scores) == 0;
}

/* Alive until the next call; NULL on failure. */
static const Sample *sample_for(Gathering *gathering, const Order *order) {
    GArray *samples = gathering->samples;
    for (guint i = 0; i < samples->len; i++)
        if (same_order(&g_array_index(samples, Sample, i).order, order))
            return &g_array_index(samples, Sample, i);
    int size = order->recipe.size;
    Sample fresh = {*order, size <= 10 ? MOST_SAMPLES : size <= 14 ? 9 : 3};
    g_array_append_val(samples, fresh);
    if (!run_parallel(gathering->run, NULL, fresh.count, sample_one, gathering)) return NULL;
    Sample *sample = &g_array_index(samples, Sample, samples->len - 1);
    qsort(sample->ratings, sample->count, sizeof(Rating), compare_ratings);
    return sample;
}

static ScoreRange scores_near(int score, ScoreRange within) {
    int reach = MAX(1, score * SCORE_REACH_PERCENT / 100);
    return (ScoreRange){MAX(score - reach, within.low),
                        within.high ? MIN(score + reach, within.high) : score + reach};
}

/* A run of like slots rises through the middle half of the usual scores. */
static bool aim_sheet(Gathering *gathering, Sheet *sheet) {
    g_array_set_size(sheet->grades, sheet->slots->len);
    for (guint first = 0, end; first < sheet->slots->len; first = end) {
        Slot like = *slot_at(sheet, first);
        for (end = first + 1; end < sheet->slots->len; end++)
            if (slot_at(sheet, end)->part != like.part ||
                !same_order(&slot_at(sheet, end)->order, &like.order))
                break;
        if (like.imported) continue;
        const Sample *sample = sample_for(gathering, &like.order);
        if (!sample) return false;
        for (guint i = 0, run = end - first; i < run; i++) {
            Rating usual = sample->ratings[sample->count * (run + 2 * i + 1) / (4 * run)];
            slot_at(sheet, first + i)->order.scores = scores_near(usual.score, like.order.scores);
            g_array_index(sheet->grades, Grade, first + i) = usual.grade;
        }
    }
    return true;
}

/* With the same puzzles for all, a pupil's place in the roster does not matter. */
static bool draw(const Gathering *gathering, const Sheet *sheet, guint index, int attempt) {
    Slot *slot = slot_at(sheet, index);
    int pupil = gathering->edition->layout->classroom.same_puzzles ? 1 : sheet->model + 1;
    g_autofree char *key = g_strdup_printf("pupil %d %d %d", pupil, slot->twin, attempt);
    Order order = slot->order;
    Grade grade = g_array_index(sheet->grades, Grade, index);
    if (available_grades(order.recipe.size, order.recipe.stars) >> grade & 1)
        order.recipe.grade = grade;
    return puzzle_for_key(gathering->edition->seed, key, &order, gathering->run->diagnostics,
                          &slot->rated);
}

static bool draw_sheet(void *data, int index, G_GNUC_UNUSED int worker) {
    const Sheet *sheet = sheet_at(data, index);
    for (guint i = 0; i < sheet->slots->len; i++)
        if (!slot_at(sheet, i)->imported && !draw(data, sheet, i, 0)) return false;
    return true;
}

/* Small boards have few answers, and pupils notice when theirs match, or match a neighbour's. */
static bool echoes_neighbour(const Gathering *gathering, const Sheet *sheet, guint index) {
    const RatedPuzzle *rated = &slot_at(sheet, index)->rated;
    if (board_has_two_answers(rated->puzzle.size, rated->puzzle.stars)) return false;
    for (guint back = 1; back <= MIN(index, RECENT_ANSWERS); back++)
        if (cells_equal(&rated->solution, &slot_at(sheet, index - back)->rated.solution))
            return true;
    if (!sheet->model || gathering->edition->layout->classroom.same_puzzles) return false;
    const Sheet *before = sheet_at(gathering, sheet->model - 1);
    const Slot *beside = slot_at(before, MIN(index, before->slots->len - 1));
    const Slot *last = slot_at(before, before->slots->len - 1);
    return cells_equal(&rated->solution, &beside->rated.solution) ||
           (!index && cells_equal(&rated->solution, &last->rated.solution));
}

static bool settle_slot(Gathering *gathering, const Sheet *sheet, guint index) {
    const Slot *slot = slot_at(sheet, index);
    for (int attempt = 1; attempt <= MOST_DRAWS; attempt++) {
        if (slot->rated.rating.grade == g_array_index(sheet->grades, Grade, index) &&
            (attempt > FUSSY_DRAWS || !echoes_neighbour(gathering, sheet, index)) &&
            mark_used(gathering, puzzle_fingerprint(&slot->rated.puzzle)))
            return true;
        if (!draw(gathering, sheet, index, attempt)) return false;
    }
    g_autofree char *wanted = recipe_describe(slot->order.recipe);
    return report_failure(gathering->run->diagnostics, slot->order.asked_at,
                          "this board has run out of %s of like difficulty at pupil %d; use a "
                          "larger size or a lower count, or set same_puzzles = yes under [class]",
                          wanted, sheet->model + 1);
}

bool generate_sheets(Gathering *gathering) {
    g_autoptr(GArray) samples = g_array_new(false, false, sizeof(Sample));
    gathering->samples = samples;
    int count = (int)gathering->sheets->len;
    for (int i = 0; i < count; i++)
        if (!aim_sheet(gathering, sheet_at(gathering, i))) return false;
    if (!run_parallel(gathering->run, "Generating", count, draw_sheet, gathering)) return false;
    for (int i = 0; i < count; i++) {
        const Sheet *sheet = sheet_at(gathering, i);
        for (guint j = 0; j < sheet->slots->len; j++)
            if (!slot_at(sheet, j)->imported && !settle_slot(gathering, sheet, j)) return false;
    }
    return true;
}
