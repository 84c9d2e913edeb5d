#include "edition/class_draws.h"

#include "core/random.h"
#include "core/symmetry.h"
#include "edition/motif_check.h"

#include <stdlib.h>

enum {
    MOST_SAMPLES = 25,
    MOST_DRAWS = 1000,
    FUSSY_DRAWS = 60,    /* after so many, any answer will do */
    RECENT_ANSWERS = 3,  /* how many puzzles before it a puzzle's answer should differ from */
    MOST_SMALL_SIZE = 9, /* larger boards have answers to spare */
};

/* Puzzles that show which scores are usual for a recipe. */
typedef struct {
    Order order;
    int count;
    Rating ratings[MOST_SAMPLES];
} Sample;

static bool sample_one(void *data, int index, G_GNUC_UNUSED int worker) {
    const Classwork *classwork = data;
    Sample *sample = &g_array_index(classwork->samples, Sample, classwork->samples->len - 1);
    g_autofree char *key = g_strdup_printf("sample %d", index);
    RatedPuzzle rated;
    if (!puzzle_for_key(classwork->edition->seed, key, &sample->order, classwork->run, &rated))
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
static const Sample *sample_for(Classwork *classwork, const Order *order) {
    GArray *samples = classwork->samples;
    for (guint i = 0; i < samples->len; i++)
        if (same_order(&g_array_index(samples, Sample, i).order, order))
            return &g_array_index(samples, Sample, i);
    if (!check_motif(order->recipe, order->motifs_at, classwork->run)) return NULL;
    int size = order->recipe.size;
    Sample fresh = {*order, size <= 10 ? MOST_SAMPLES : size <= 14 ? 9 : 3};
    g_array_append_val(samples, fresh);
    if (!run_parallel(classwork->run, NULL, fresh.count, sample_one, classwork)) return NULL;
    Sample *sample = &g_array_index(samples, Sample, samples->len - 1);
    qsort(sample->ratings, sample->count, sizeof(Rating), compare_ratings);
    return sample;
}

static Rating nearest_rating(const Sample *sample, Rating aim) {
    const Rating *best = sample->ratings;
    for (const Rating *other = best; other < sample->ratings + sample->count; other++) {
        int nearer =
            abs((int)best->grade - (int)aim.grade) - abs((int)other->grade - (int)aim.grade);
        if (nearer ? nearer > 0 : abs(other->score - aim.score) < abs(best->score - aim.score))
            best = other;
    }
    return *best;
}

/* Like puzzles rise through the middle of the usual scores, however many more follow. */
static bool aim_slot(Classwork *classwork, Slot *slot) {
    Order plain = slot->order;
    plain.recipe.motif = (Motif){0};
    const Sample *sample = sample_for(classwork, &plain);
    if (!sample) return false;
    Rating usual = sample->ratings[4 * sample->count * (slot->twin + 1) / (5 * (slot->twin + 3))];
    /* Pupils' initials differ, so each motif comes as near to a plain puzzle as it can. */
    if (motif_is_set(&slot->order.recipe.motif)) {
        sample = sample_for(classwork, &slot->order);
        if (!sample) return false;
        usual = nearest_rating(sample, usual);
    }
    slot->order.scores = scores_near(usual.score, slot->order.scores);
    slot->grade = usual.grade;
    return true;
}

/* From 1. With the same puzzles for all, a pupil's place in the roster does not matter. */
static int seat_of(const Classwork *classwork, const Sheet *sheet) {
    return classwork->layout->classroom.same_puzzles ? 1 : sheet->seat;
}

/* Halves a board's answers: of an answer and its mirror image, just one is for the odd seats. */
static bool is_for_odd_seats(const RatedPuzzle *rated) {
    int size = rated->puzzle.size;
    uint64_t plain = 0, mirrored = 0;
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size, column = cell % size;
        plain = seed_derive(plain, cells_has(&rated->solution, row, column));
        mirrored = seed_derive(mirrored, cells_has(&rated->solution, row, size - 1 - column));
    }
    return plain < mirrored;
}

/* Small boards have few answers, and pupils notice when theirs match, or match a neighbor's.
 * No other sheet or section is looked at, so a change there changes nothing here. */
static bool has_fresh_answer(const Sheet *sheet, guint index, int seat) {
    const Slot *slot = slot_at(sheet, index);
    const Puzzle *puzzle = &slot->rated.puzzle;
    if (puzzle->size > MOST_SMALL_SIZE || board_has_two_answers(puzzle->size, puzzle->stars))
        return true;
    for (guint back = 1; back <= MIN(index, RECENT_ANSWERS); back++) {
        const Slot *earlier = slot_at(sheet, index - back);
        if (earlier->part == slot->part &&
            cells_equal(&earlier->rated.solution, &slot->rated.solution))
            return false;
    }
    return is_for_odd_seats(&slot->rated) == seat % 2;
}

static bool draw_once(const Classwork *classwork, const Sheet *sheet, Slot *slot) {
    const Layout *layout = classwork->layout;
    Order order = slot->order;
    if (available_grades(order.recipe.size, order.recipe.stars) >> slot->grade & 1)
        order.recipe.grade = slot->grade;
    const char *set = layout->name + strlen(layout->stem);
    g_autofree char *key = g_strdup_printf("pupil%s %d %d %d", set, seat_of(classwork, sheet),
                                           slot->twin, slot->draws++);
    return puzzle_for_key(classwork->edition->seed, key, &order, classwork->run, &slot->rated);
}

/* Draws on until the slot has a puzzle that suits it. */
static bool draw_next(const Classwork *classwork, const Sheet *sheet, guint index) {
    Slot *slot = slot_at(sheet, index);
    while (slot->draws < MOST_DRAWS) {
        if (!draw_once(classwork, sheet, slot)) return false;
        if (slot->rated.rating.grade == slot->grade &&
            (slot->draws > FUSSY_DRAWS ||
             has_fresh_answer(sheet, index, seat_of(classwork, sheet))))
            return true;
    }
    g_autofree char *wanted = recipe_describe(slot->order.recipe);
    return report_failure(classwork->run->diagnostics, slot->order.asked_at,
                          "this board has run out of %s of like difficulty at pupil %d; use a "
                          "larger size or a lower count, or set same_puzzles = yes under [class]%s",
                          wanted, sheet->seat,
                          classwork->layout->classroom.set
                              ? "; or move the oldest sets' .tsv files out of the folder, so that "
                                "their puzzles may come again"
                              : "");
}

/* The listed draw gives the listed puzzle again, unless the layout now asks for another. */
static bool draw_as_before(const Classwork *classwork, const Sheet *sheet, guint index) {
    if (!sheet->built || index >= sheet->built->puzzles->len) return true;
    BuiltPuzzle built = g_array_index(sheet->built->puzzles, BuiltPuzzle, index);
    Slot *slot = slot_at(sheet, index);
    if (built.draw < 1 || built.draw > MOST_DRAWS) return true;
    slot->draws = built.draw - 1;
    if (!draw_once(classwork, sheet, slot)) return false;
    slot->kept = puzzle_fingerprint(&slot->rated.puzzle) == built.fingerprint;
    if (!slot->kept) slot->draws = 0;
    return true;
}

static bool draw_sheet(void *data, int index, G_GNUC_UNUSED int worker) {
    const Sheet *sheet = sheet_at(data, index);
    for (guint i = 0; i < sheet->slots->len; i++) {
        if (slot_at(sheet, i)->imported) continue;
        if (!draw_as_before(data, sheet, i)) return false;
        if (!slot_at(sheet, i)->kept && !draw_next(data, sheet, i)) return false;
    }
    return true;
}

static bool aim_sheet(Classwork *classwork, const Sheet *sheet) {
    for (guint i = 0; i < sheet->slots->len; i++)
        if (!slot_at(sheet, i)->imported && !aim_slot(classwork, slot_at(sheet, i))) return false;
    return true;
}

static void claim_kept(Classwork *classwork, const Sheet *sheet) {
    for (guint i = 0; i < sheet->slots->len; i++) {
        Slot *slot = slot_at(sheet, i);
        slot->kept = slot->kept &&
                     fingerprint_set_add(classwork->used, puzzle_fingerprint(&slot->rated.puzzle));
    }
}

bool claim_fresh(Classwork *classwork, const Puzzle *puzzle) {
    uint64_t fingerprint = puzzle_fingerprint(puzzle);
    return !fingerprint_set_has(classwork->met, fingerprint) &&
           fingerprint_set_add(classwork->used, fingerprint);
}

static bool replace_repeats(Classwork *classwork, const Sheet *sheet) {
    for (guint i = 0; i < sheet->slots->len; i++) {
        const Slot *slot = slot_at(sheet, i);
        while (!slot->imported && !slot->kept && !claim_fresh(classwork, &slot->rated.puzzle))
            if (!draw_next(classwork, sheet, i)) return false;
    }
    return true;
}

bool generate_sheets(Classwork *classwork) {
    g_autoptr(GArray) samples = g_array_new(false, false, sizeof(Sample));
    classwork->samples = samples;
    int count = (int)classwork->sheets->len;
    for (int i = 0; i < count; i++)
        if (!aim_sheet(classwork, sheet_at(classwork, i))) return false;
    if (!run_parallel(classwork->run, "Generating", count, draw_sheet, classwork)) return false;
    for (int i = 0; i < count; i++) claim_kept(classwork, sheet_at(classwork, i));
    for (int i = 0; i < count; i++)
        if (!replace_repeats(classwork, sheet_at(classwork, i))) return false;
    return true;
}
