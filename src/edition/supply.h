/* A seed and a recipe give a stream of puzzles; a supply hands them out in order, each once. */
#pragma once

#include "base/run.h"
#include "core/stream/fingerprints.h"
#include "layout/recipe.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FingerprintSet, fingerprint_set_free)

typedef struct {
    Recipe recipe;
    ScoreRange scores;
    int count;
    Location asked_at;
    const GArray *motifs; /* that its puzzles take in turn; or NULL */
    Location motifs_at;
} Order;

/* Shares an order's count evenly among `grades` (a bit for each; 0 for any), easiest first.
 * Returns the number of shares, none of which is empty. */
int order_share(Order order, unsigned grades, Order shares[GRADE_COUNT]);

/* Those within a few percent of `score`, either way, that also lie `within`. */
ScoreRange scores_near(int score, ScoreRange within);

/* Gets puzzles in stream order, on one thread at a time. False stops the order. */
typedef bool (*PuzzleSink)(void *data, const RatedPuzzle *puzzle);

typedef struct Supply Supply;

Supply *supply_new(const char *seed, const Run *run);
void supply_free(Supply *supply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Supply, supply_free)

/* Keeps a puzzle, by its fingerprint, from being handed out. False if that was so already. */
bool supply_exclude(Supply *supply, uint64_t fingerprint);

/* Skips repeats and excluded puzzles, and a puzzle with the answer of the one before it.
 * Reports a stream that runs out. */
bool supply_take(Supply *supply, const Order *order, PuzzleSink sink, void *data);

/* Takes each of the order's shares in turn, and gives its puzzles their motifs. */
bool supply_take_grades(Supply *supply, Order order, unsigned grades, PuzzleSink sink, void *data);

/* The puzzle that belongs to a key, such as a date, whatever else is generated. Thread-safe. */
bool puzzle_for_key(const char *seed, const char *key, const Order *order, const Run *run,
                    RatedPuzzle *result);

/* generate_puzzle through the run's memo, for the small boards of examples. It is not cancelled. */
bool puzzle_for_seed(Recipe recipe, uint64_t seed, const Run *run, RatedPuzzle *result);
