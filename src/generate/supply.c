#include "generate/supply.h"

#include "base/random.h"
#include "puzzle/symmetry.h"

#include <pthread.h>

enum {
    WINDOW = 1024,           /* how far the threads may run ahead of the next puzzle to hand out */
    REPEATS_IN_A_ROW = 5000, /* after so many, a board has run out */
    PATIENCE = 20,           /* more tries for a score range among the scores that were seen */
};

/* What is remembered of a position, so that a later order can skip it without generating it. */
typedef struct {
    uint64_t fingerprint;
    int score;
    bool repeats_stream;
} Known;

typedef struct {
    uint64_t seed;
    GArray *known;
    GHashTable *fingerprints;
    Cells last_answer;
} Stream;

struct Supply {
    const Run *run;
    char *seed;
    GHashTable *used;    /* of fingerprints */
    GHashTable *streams; /* by their seeds */
};

/* Scores that fell outside an order's range since the last one inside. */
typedef struct {
    int misses, lowest, highest;
    bool ever_hit;
} ScoreHunt;

typedef enum { SLOT_PENDING, SLOT_MADE, SLOT_FAILED, SLOT_UNWANTED } SlotState;

typedef struct {
    SlotState state;
    uint64_t fingerprint;
    RatedPuzzle puzzle;
} Slot;

/* One order in progress. Threads generate positions in any order; they are judged in order. */
typedef struct {
    Supply *supply;
    Stream *stream;
    const Order *order;
    PuzzleSink sink;
    void *sink_data;
    pthread_mutex_t lock;
    pthread_cond_t advanced;
    Slot *slots;
    guint started, judged;
    int delivered, skipped_in_a_row, repeats_in_a_row;
    ScoreHunt hunt;
    bool failed;
} Taking;

static uint64_t stream_seed(const char *seed, Recipe recipe) {
    g_autofree char *composed = g_utf8_normalize(seed, -1, G_NORMALIZE_NFC);
    uint64_t board = seed_derive(seed_from_text(composed ? composed : seed), recipe.size);
    return seed_derive(seed_derive(board, recipe.stars), recipe.grade + 1);
}

static GHashTable *fingerprint_set_new(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static bool fingerprint_set_add(GHashTable *set, uint64_t fingerprint) {
    return g_hash_table_add(set, g_memdup2(&fingerprint, sizeof fingerprint));
}

static void stream_free(void *data) {
    Stream *stream = data;
    g_array_unref(stream->known);
    g_hash_table_unref(stream->fingerprints);
    g_free(stream);
}

static Stream *stream_for(Supply *supply, Recipe recipe) {
    uint64_t seed = stream_seed(supply->seed, recipe);
    Stream *stream = g_hash_table_lookup(supply->streams, &seed);
    if (!stream) {
        stream = g_new(Stream, 1);
        *stream = (Stream){seed, g_array_new(false, false, sizeof(Known)), fingerprint_set_new()};
        g_hash_table_insert(supply->streams, &stream->seed, stream);
    }
    return stream;
}

Supply *supply_new(const char *seed, const Run *run) {
    Supply *supply = g_new(Supply, 1);
    *supply = (Supply){run, g_strdup(seed), fingerprint_set_new(),
                       g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, stream_free)};
    return supply;
}

void supply_free(Supply *supply) {
    g_free(supply->seed);
    g_hash_table_unref(supply->used);
    g_hash_table_unref(supply->streams);
    g_free(supply);
}

bool supply_exclude(Supply *supply, uint64_t fingerprint) {
    return fingerprint_set_add(supply->used, fingerprint);
}

static bool report_spent_budget(const Order *order, Diagnostics *diagnostics) {
    g_autofree char *wanted = recipe_describe(order->recipe);
    return report_failure(diagnostics, order->asked_at,
                          "the search for %s ran out of steps; try another seed", wanted);
}

/* Few enough that a range which cannot be had is refused within seconds. */
static int score_sample_size(Recipe recipe) {
    int tries = recipe.size <= 10 ? 2000 : recipe.size <= 14 ? 240 : recipe.size <= 17 ? 60 : 24;
    return recipe.grade >= GRADE_EXPERT ? tries / 4 : tries;
}

/* Notes a score; false after reporting that the order's range is out of reach. */
static bool hunt_continues(ScoreHunt *hunt, int score, const Order *order,
                           Diagnostics *diagnostics) {
    bool first = !hunt->misses && !hunt->ever_hit;
    hunt->lowest = first ? score : MIN(hunt->lowest, score);
    hunt->highest = first ? score : MAX(hunt->highest, score);
    bool hit = score_in_range(score, order->scores);
    hunt->ever_hit |= hit;
    hunt->misses = hit ? 0 : hunt->misses + 1;

    bool plausible = order->scores.low <= hunt->highest && order->scores.high >= hunt->lowest;
    if (hunt->misses < score_sample_size(order->recipe) * (plausible ? PATIENCE : 1)) return true;
    g_autofree char *wanted = recipe_describe(order->recipe);
    return report_failure(diagnostics, order->asked_at,
                          "too few %s score %d-%d: none among %d in a row, whose scores ran from "
                          "%d to %d; widen the range",
                          wanted, order->scores.low, order->scores.high, hunt->misses, hunt->lowest,
                          hunt->highest);
}

static bool is_wanted(const Taking *taking, const Known *known) {
    return score_in_range(known->score, taking->order->scores) &&
           !g_hash_table_contains(taking->supply->used, &known->fingerprint);
}

static const Known *remember(Stream *stream, guint position, const Slot *slot) {
    if (position == stream->known->len) {
        Known known = {slot->fingerprint, slot->puzzle.rating.score,
                       !fingerprint_set_add(stream->fingerprints, slot->fingerprint)};
        g_array_append_val(stream->known, known);
    }
    return &g_array_index(stream->known, Known, position);
}

static bool report_run_out(const Taking *taking) {
    g_autofree char *wanted = recipe_describe(taking->order->recipe);
    return report_failure(taking->supply->run->diagnostics, taking->order->asked_at,
                          "this board has run out of %s: only %d more of the %d asked for could be "
                          "found, as no puzzle may come twice, turned or mirrored; ask for fewer, "
                          "or use a larger size",
                          wanted, taking->delivered, taking->order->count);
}

static bool judge(Taking *taking, const Slot *slot) {
    const Order *order = taking->order;
    const Run *run = taking->supply->run;
    if (slot->state == SLOT_FAILED) return report_spent_budget(order, run->diagnostics);
    const Known *known = remember(taking->stream, taking->judged, slot);
    if (!hunt_continues(&taking->hunt, known->score, order, run->diagnostics)) return false;

    if (!is_wanted(taking, known) ||
        (!board_has_two_answers(order->recipe.size, order->recipe.stars) &&
         cells_equal(&slot->puzzle.solution, &taking->stream->last_answer))) {
        /* An excluded volume may hold a long run of the stream; only true repeats tell of its end.
         */
        taking->repeats_in_a_row = known->repeats_stream ? taking->repeats_in_a_row + 1 : 0;
        taking->skipped_in_a_row++;
        return taking->repeats_in_a_row < REPEATS_IN_A_ROW || report_run_out(taking);
    }
    supply_exclude(taking->supply, known->fingerprint);
    taking->stream->last_answer = slot->puzzle.solution;
    taking->skipped_in_a_row = taking->repeats_in_a_row = 0;
    run_progress(run, "Generating", ++taking->delivered, order->count);
    return taking->sink(taking->sink_data, &slot->puzzle);
}

static bool is_over(const Taking *taking) {
    return taking->failed || taking->delivered == taking->order->count;
}

static void judge_finished_slots(Taking *taking) {
    while (!is_over(taking) && taking->judged < taking->started) {
        const Slot *slot = &taking->slots[taking->judged % WINDOW];
        if (slot->state == SLOT_PENDING) break;
        taking->failed = !judge(taking, slot);
        taking->judged++;
    }
    pthread_cond_broadcast(&taking->advanced);
}

/* A large puzzle takes long, so none is started unless it is likely to be needed. */
static bool may_start(const Taking *taking) {
    int needed = taking->order->count - taking->delivered + taking->skipped_in_a_row;
    return (int)(taking->started - taking->judged) < MIN(needed, WINDOW);
}

/* Called with the lock held, which it gives up while it generates. */
static void fill_next_slot(Taking *taking) {
    const Stream *stream = taking->stream;
    guint position = taking->started++;
    Slot *slot = &taking->slots[position % WINDOW];
    if (position < stream->known->len &&
        !is_wanted(taking, &g_array_index(stream->known, Known, position))) {
        slot->state = SLOT_UNWANTED;
        return;
    }
    slot->state = SLOT_PENDING;
    pthread_mutex_unlock(&taking->lock);
    bool made =
        generate_puzzle(taking->order->recipe, seed_derive(stream->seed, position), &slot->puzzle);
    if (made) slot->fingerprint = puzzle_fingerprint(&slot->puzzle.puzzle);
    pthread_mutex_lock(&taking->lock);
    slot->state = made ? SLOT_MADE : SLOT_FAILED;
}

static bool work_on_order(void *data, G_GNUC_UNUSED int index, G_GNUC_UNUSED int worker) {
    Taking *taking = data;
    pthread_mutex_lock(&taking->lock);
    while (!is_over(taking)) {
        if (may_start(taking)) {
            fill_next_slot(taking);
            judge_finished_slots(taking);
        } else {
            pthread_cond_wait(&taking->advanced, &taking->lock);
        }
    }
    pthread_mutex_unlock(&taking->lock);
    return true;
}

bool supply_take(Supply *supply, const Order *order, PuzzleSink sink, void *data) {
    g_autofree Slot *slots = g_new(Slot, WINDOW);
    Taking taking = {supply,
                     stream_for(supply, order->recipe),
                     order,
                     sink,
                     data,
                     PTHREAD_MUTEX_INITIALIZER,
                     PTHREAD_COND_INITIALIZER,
                     slots};
    run_parallel(supply->run, NULL, supply->run->jobs, work_on_order, &taking);
    pthread_cond_destroy(&taking.advanced);
    pthread_mutex_destroy(&taking.lock);
    return !taking.failed;
}

int order_share(Order order, unsigned grades, Order shares[GRADE_COUNT]) {
    int count = 0;
    for (int left = order.count; left > 0; grades &= grades - 1) {
        int sharers = grades ? __builtin_popcount(grades) : 1;
        order.recipe.grade = grades ? (Grade)__builtin_ctz(grades) : GRADE_ANY;
        order.count = (left + sharers - 1) / sharers;
        shares[count++] = order;
        left -= order.count;
    }
    return count;
}

bool supply_take_grades(Supply *supply, Order order, unsigned grades, PuzzleSink sink, void *data) {
    Order shares[GRADE_COUNT];
    int count = order_share(order, grades, shares);
    for (int i = 0; i < count; i++)
        if (!supply_take(supply, &shares[i], sink, data)) return false;
    return true;
}

bool puzzle_for_key(const char *seed, const char *key, const Order *order, Diagnostics *diagnostics,
                    RatedPuzzle *result) {
    uint64_t keyed = seed_derive(stream_seed(seed, order->recipe), seed_from_text(key));
    ScoreHunt hunt = {0};
    for (uint64_t attempt = 0;; attempt++) {
        if (!generate_puzzle(order->recipe, seed_derive(keyed, attempt), result))
            return report_spent_budget(order, diagnostics);
        if (score_in_range(result->rating.score, order->scores)) return true;
        if (!hunt_continues(&hunt, result->rating.score, order, diagnostics)) return false;
    }
}
