#include "edition/supply.h"

#include "base/queue.h"
#include "core/stream/stream.h"
#include "layout/motifs.h"

struct Supply {
    const Run *run;
    char *seed;
    FingerprintSet *used;
    GHashTable *streams; /* by their seeds */
};

/* One order in progress. */
typedef struct {
    const Run *run;
    const Order *order;
    uint64_t stream_seed;
    Picker picker;
    PuzzleSink sink;
    void *sink_data;
    int delivered;
} OpenOrder;

static char *normalize_seed(const char *seed) {
    char *composed = g_utf8_normalize(seed, -1, G_NORMALIZE_NFC);
    return composed ? composed : g_strdup(seed);
}

static Stream *stream_for(Supply *supply, Recipe recipe) {
    uint64_t seed = stream_seed(supply->seed, recipe);
    Stream *stream = g_hash_table_lookup(supply->streams, &seed);
    if (!stream) {
        stream = stream_new(supply->seed, recipe);
        g_hash_table_insert(supply->streams, g_memdup2(&seed, sizeof seed), stream);
    }
    return stream;
}

Supply *supply_new(const char *seed, const Run *run) {
    Supply *supply = g_new(Supply, 1);
    *supply = (Supply){
        run, normalize_seed(seed), fingerprint_set_new(),
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)stream_free)};
    return supply;
}

void supply_free(Supply *supply) {
    g_free(supply->seed);
    fingerprint_set_free(supply->used);
    g_hash_table_unref(supply->streams);
    g_free(supply);
}

bool supply_exclude(Supply *supply, uint64_t fingerprint) {
    return fingerprint_set_add(supply->used, fingerprint);
}

static bool report_no_pick(Pick pick, const Order *order, const ScoreHunt *hunt, int delivered,
                           const Run *run) {
    if (run_cancelled(run)) return false;
    g_autofree char *wanted = recipe_describe(order->recipe);
    if (pick == PICK_RUN_OUT)
        return report_failure(run->diagnostics, order->asked_at,
                              "this board has run out of %s: only %d more of the %d asked for "
                              "could be found, as no puzzle may come twice, turned or mirrored; "
                              "ask for fewer, or use a larger size",
                              wanted, delivered, order->count);
    if (pick == PICK_SCORES_OUT_OF_REACH)
        return report_failure(run->diagnostics, order->asked_at,
                              "too few %s score %d-%d: none among %d in a row, whose scores ran "
                              "from %d to %d; widen the range",
                              wanted, order->scores.low, order->scores.high, hunt->misses,
                              hunt->lowest, hunt->highest);
    return report_failure(run->diagnostics, order->asked_at,
                          "the search for %s ran out of steps; try another seed", wanted);
}

/* A large puzzle takes long, so none is started unless it is likely to be needed. */
static bool propose(void *data, void *candidate, int pending) {
    OpenOrder *open = data;
    int needed = open->order->count - open->delivered + open->picker.skipped_in_a_row;
    if (pending >= needed) return false;
    picker_propose(&open->picker, candidate);
    return true;
}

static void generate(void *data, void *item) {
    const OpenOrder *open = data;
    const Run *run = open->run;
    Candidate *candidate = item;
    uint64_t place[] = {open->stream_seed, candidate->position};
    MemoKey key = {"stream", place, sizeof place};
    if (candidate->outcome == PICK_SKIPPED ||
        memo_recall(run->memo, key, candidate, sizeof *candidate))
        return;
    stream_generate(open->picker.stream, run->cancelled, candidate);
    if (candidate->outcome == PICK_FOUND) memo_store(run->memo, key, candidate, sizeof *candidate);
}

static bool judge(void *data, void *item) {
    OpenOrder *open = data;
    Candidate *candidate = item;
    const Order *order = open->order;
    if (open->delivered == order->count) return true;
    Pick pick = picker_judge(&open->picker, candidate);
    if (pick == PICK_SKIPPED) return true;
    if (pick != PICK_FOUND)
        return report_no_pick(pick, order, &open->picker.hunt, open->delivered, open->run);
    run_progress(open->run, "Generating", ++open->delivered, order->count);
    /* Like drawings share a stream and a memo, whatever their names. */
    candidate->rated.puzzle.motif = order->recipe.motif;
    return open->sink(open->sink_data, &candidate->rated);
}

bool supply_take(Supply *supply, const Order *order, PuzzleSink sink, void *data) {
    Picker picker = {stream_for(supply, order->recipe), supply->used, {order->scores}};
    OpenOrder open = {supply->run, order, stream_seed(supply->seed, order->recipe),
                      picker,      sink,  data};
    Queue queue = {sizeof(Candidate), propose, generate, judge, NULL, &open};
    return queue_run(&queue, supply->run);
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

ScoreRange scores_near(int score, ScoreRange within) {
    enum { REACH_PERCENT = 8 };
    int reach = MAX(1, score * REACH_PERCENT / 100);
    return (ScoreRange){MAX(score - reach, within.low),
                        within.high ? MIN(score + reach, within.high) : score + reach};
}

/* The puzzles of one motif, on their way to every so-many-th place of a round. */
typedef struct {
    RatedPuzzle *next;
    int stride, placed;
} Interleaving;

static bool interleave(void *data, const RatedPuzzle *rated) {
    Interleaving *places = data;
    places->next[(size_t)places->placed++ * places->stride] = *rated;
    return true;
}

/* `turn` is that of the share's first puzzle. Rounds keep the memory small. */
static bool take_in_turn(Supply *supply, Order share, int turn, PuzzleSink sink, void *data) {
    enum { EACH_IN_A_ROUND = 500 };
    int kinds = (int)share.motifs->len;
    if (kinds == 1) {
        share.recipe.motif = *motif_in_turn(share.motifs, 0);
        return supply_take(supply, &share, sink, data);
    }
    for (int left = share.count, count; left > 0; left -= count) {
        count = MIN(left, kinds * EACH_IN_A_ROUND);
        g_autofree RatedPuzzle *round = g_new(RatedPuzzle, count);
        for (int i = 0; i < MIN(kinds, count); i++) {
            share.recipe.motif = *motif_in_turn(share.motifs, turn + i);
            share.count = (count - i + kinds - 1) / kinds;
            if (!supply_take(supply, &share, interleave, &(Interleaving){round + i, kinds}))
                return false;
        }
        for (int i = 0; i < count; i++)
            if (!sink(data, &round[i])) return false;
    }
    return true;
}

bool supply_take_grades(Supply *supply, Order order, unsigned grades, PuzzleSink sink, void *data) {
    Order shares[GRADE_COUNT];
    int count = order_share(order, grades, shares);
    for (int i = 0, turn = 0; i < count; turn += shares[i++].count)
        if (order.motifs ? !take_in_turn(supply, shares[i], turn, sink, data)
                         : !supply_take(supply, &shares[i], sink, data))
            return false;
    return true;
}

bool puzzle_for_key(const char *seed, const char *key, const Order *order, const Run *run,
                    RatedPuzzle *result) {
    g_autofree char *composed = normalize_seed(seed);
    g_autofree char *request =
        g_strdup_printf("%" G_GUINT64_FORMAT " %d %d %s %s", stream_seed(composed, order->recipe),
                        order->scores.low, order->scores.high, key, order->recipe.motif.name);
    MemoKey asked = {"keyed", request, strlen(request)};
    if (memo_recall(run->memo, asked, result, sizeof *result)) return true;
    ScoreHunt hunt = {order->scores};
    Pick pick = pick_for_key(composed, key, order->recipe, &hunt, run->cancelled, result);
    if (pick == PICK_FOUND) memo_store(run->memo, asked, result, sizeof *result);
    return pick == PICK_FOUND || report_no_pick(pick, order, &hunt, 0, run);
}

bool puzzle_for_seed(Recipe recipe, uint64_t seed, const Run *run, RatedPuzzle *result) {
    uint64_t request[] = {seed, recipe.size, recipe.stars, recipe.grade};
    MemoKey key = {"puzzle", request, sizeof request};
    if (memo_recall(run->memo, key, result, sizeof *result)) return true;
    bool made = generate_puzzle(recipe, seed, NULL, result);
    if (made) memo_store(run->memo, key, result, sizeof *result);
    return made;
}
