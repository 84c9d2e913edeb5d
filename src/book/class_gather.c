/* Gives each pupil puzzles of the same grades and near scores as everyone else's. Pupils are
 * served in order, so one more at the end changes no earlier sheet. */
#include "book/class.h"

#include "base/random.h"
#include "book/dealer.h"
#include "book/example.h"
#include "puzzle/symmetry.h"

#include <stdlib.h>

enum {
    MOST_SAMPLES = 25,
    SCORE_REACH_PERCENT = 8, /* how far a pupil's score may lie from the class's, either way */
    MOST_DRAWS = 3000,
    FUSSY_DRAWS = 40,   /* after so many, a neighbour's answer will do */
    RECENT_ANSWERS = 3, /* how many puzzles before it a puzzle's answer should differ from */
};

/* Puzzles that show which scores are usual for a recipe. */
typedef struct {
    Order order;
    int count;
    Rating ratings[MOST_SAMPLES];
} Sample;

typedef struct {
    const Pupil *pupil; /* NULL on an unnamed sheet */
    int model;          /* the sheet whose puzzles it has: its own index, or an earlier one */
    GArray *slots;
    GArray *grades; /* the Grade that each slot must have */
} Sheet;

typedef struct {
    Edition *edition;
    const Run *run;
    GArray *sheets;
    GArray *samples;
    GHashTable *used; /* of fingerprints */
} Gathering;

static Sheet *sheet_at(const Gathering *gathering, int index) {
    return &g_array_index(gathering->sheets, Sheet, index);
}

static Slot *slot_at(const Sheet *sheet, guint index) {
    return &g_array_index(sheet->slots, Slot, index);
}

static Grade own_grade(const Sheet *sheet) {
    return sheet->pupil ? sheet->pupil->grade : GRADE_ANY;
}

static void clear_sheet(void *data) {
    Sheet *sheet = data;
    g_array_unref(sheet->slots);
    g_array_unref(sheet->grades);
}

static bool mark_used(Gathering *gathering, uint64_t fingerprint) {
    return g_hash_table_add(gathering->used, g_memdup2(&fingerprint, sizeof fingerprint));
}

static void list_sheets(Gathering *gathering, const GArray *roster) {
    const ClassSettings *classroom = &gathering->edition->layout->classroom;
    int named = roster ? (int)roster->len : 0;
    int count = (roster ? named : classroom->pupils) + classroom->spares;
    for (int i = 0; i < count; i++) {
        Sheet sheet = {i < named ? &g_array_index(roster, Pupil, i) : NULL, i,
                       g_array_new(false, false, sizeof(Slot)),
                       g_array_new(false, false, sizeof(Grade))};
        for (int model = 0; classroom->same_puzzles && model < sheet.model; model++)
            if (own_grade(sheet_at(gathering, model)) == own_grade(&sheet)) sheet.model = model;
        g_array_append_val(gathering->sheets, sheet);
    }
}

static bool deal_section(Gathering *gathering, Sheet *sheet, const Part *part, Dealer *dealer) {
    int wanted = part->puzzles.count, dealt = 0;
    while (!wanted || dealt < wanted) {
        Slot slot = {part, .imported = dealer_next(dealer, part)};
        if (!slot.imported) break;
        if (!mark_used(gathering, puzzle_fingerprint(&slot.imported->rated.puzzle))) continue;
        g_array_append_val(sheet->slots, slot);
        dealt++;
    }
    return (dealt && dealt >= wanted) ||
           report_error(gathering->run->diagnostics, origin_where(part->origin, "source"),
                        "this file has too few puzzles left for pupil %d; set 'count' to the "
                        "number for each pupil, or set same_puzzles = yes under [class]",
                        sheet->model + 1);
}

static bool fill_sheet(Gathering *gathering, Sheet *sheet, Dealer *dealer) {
    const GPtrArray *parts = gathering->edition->layout->parts;
    for (guint i = 0; i < parts->len && sheet->slots->len <= MAX_BOOK_PUZZLES; i++) {
        const Part *part = parts->pdata[i];
        if (part->kind != PART_PUZZLES) continue;
        unsigned grades = part->puzzles.grade, first = sheet->slots->len;
        if (own_grade(sheet) != GRADE_ANY) grades = 1U << own_grade(sheet);
        if (!part->puzzles.source)
            slots_add_section(sheet->slots, part, grades, 0);
        else if (!deal_section(gathering, sheet, part, dealer))
            return false;
        /* The section's scores belong to its own grades. */
        for (guint j = first; !(grades & part->puzzles.grade) && j < sheet->slots->len; j++)
            if (own_grade(sheet) != GRADE_ANY) slot_at(sheet, j)->order.scores = (ScoreRange){0};
    }
    return true;
}

static bool fill_sheets(Gathering *gathering, Dealer *dealer) {
    guint puzzles = 0;
    for (int i = 0; i < (int)gathering->sheets->len; i++) {
        Sheet *sheet = sheet_at(gathering, i);
        if (sheet->model == i && !fill_sheet(gathering, sheet, dealer)) return false;
        puzzles += sheet_at(gathering, sheet->model)->slots->len;
        if (puzzles > MAX_BOOK_PUZZLES)
            return report_error(gathering->run->diagnostics,
                                origin_where(gathering->edition->layout->classroom.origin, NULL),
                                "the sheets have more than %d puzzles in all; under [class], "
                                "'count' is the number for each pupil",
                                MAX_BOOK_PUZZLES);
    }
    return true;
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

static bool generate_sheets(Gathering *gathering) {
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

/* "7-K4M": the sheet's place finds its key, and the rest tells this set from last week's. It has
 * no vowels, so it spells no word and no spreadsheet takes it for a date. */
static char *sheet_code(const Copy *copy, int place) {
    static const char letters[] = "BCDFGHJKLMNPRSTVWXZ", digits[] = "2345679";
    Random random = {0};
    for (guint i = 0; i < copy->puzzles->len; i++) {
        const BookPuzzle *puzzle = copy->puzzles->pdata[i];
        random.state = seed_derive(random.state, puzzle->fingerprint);
    }
    char mark[4] = {0};
    for (int i = 0; i < 3; i++) {
        const char *choices = i == 1 ? digits : letters;
        mark[i] = choices[random_below(&random, (int)strlen(choices))];
    }
    return g_strdup_printf("%d-%s", place, mark);
}

/* A file's puzzles are what they are, so nothing can even them out. */
static void warn_of_uneven_sheet(const Gathering *gathering, const Sheet *sheet) {
    const Sheet *first = sheet_at(gathering, 0);
    for (guint i = 0; i < MIN(sheet->slots->len, first->slots->len); i++) {
        const Slot *slot = slot_at(sheet, i), *other = slot_at(first, i);
        if (slot->imported && other->imported &&
            (slot->imported->rated.rating.grade != other->imported->rated.rating.grade ||
             slot->imported->rated.puzzle.size != other->imported->rated.puzzle.size))
            report_warning(gathering->run->diagnostics, origin_where(slot->part->origin, "source"),
                           "this file gives some pupils harder puzzles than others; set 'size' and "
                           "'grade' to pick like ones from it");
    }
}

static void add_copies(const Gathering *gathering) {
    Edition *edition = gathering->edition;
    for (int i = 0; i < (int)gathering->sheets->len; i++) {
        const Sheet *sheet = sheet_at(gathering, i);
        Copy *copy = copy_from_slots(edition->layout, sheet_at(gathering, sheet->model)->slots);
        copy->pupil = sheet->pupil ? g_strdup(sheet->pupil->name) : NULL;
        copy->code = sheet_code(copy, sheet->model + 1);
        edition_add_copy(edition, copy);
        warn_of_uneven_sheet(gathering, sheet);
    }
}

/* The solved example would give its answer away. */
static void keep_examples_off(Gathering *gathering) {
    const GPtrArray *parts = gathering->edition->layout->parts;
    unsigned done = 0;
    for (guint i = 0; i < parts->len; i++) {
        const Part *part = parts->pdata[i];
        int stars = part->kind == PART_PUZZLES && !part->puzzles.source ? part->puzzles.stars : 0;
        if (!stars || done >> stars & 1 || part->puzzles.size != 4 * stars + 1) continue;
        done |= 1U << stars;
        RatedPuzzle example = example_puzzle(stars, 0);
        mark_used(gathering, puzzle_fingerprint(&example.puzzle));
    }
}

bool gather_class(Edition *edition, const Run *run) {
    const Layout *layout = edition->layout;
    g_autoptr(GArray) roster = layout->classroom.roster ? class_roster(layout, run) : NULL;
    g_autoptr(GArray) excluded = excluded_fingerprints(layout, run);
    g_autoptr(Dealer) dealer = dealer_new(layout, run);
    if ((layout->classroom.roster && !roster) || !excluded || !dealer) return false;

    g_autoptr(GArray) sheets = g_array_new(false, false, sizeof(Sheet));
    g_array_set_clear_func(sheets, clear_sheet);
    g_autoptr(GArray) samples = g_array_new(false, false, sizeof(Sample));
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Gathering gathering = {edition, run, sheets, samples, used};
    for (guint i = 0; i < excluded->len; i++)
        mark_used(&gathering, g_array_index(excluded, uint64_t, i));
    keep_examples_off(&gathering);
    list_sheets(&gathering, roster);
    if (!fill_sheets(&gathering, dealer) || !generate_sheets(&gathering)) return false;
    add_copies(&gathering);
    return true;
}
