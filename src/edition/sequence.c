#include "edition/sequence.h"

#include "core/random.h"
#include "layout/motifs.h"

enum { REACH = 8 }; /* how far a puzzle may move out of order */

static ImportedPuzzle *at(GArray *puzzles, int index) {
    return &g_array_index(puzzles, ImportedPuzzle, index);
}

static void swap(GArray *puzzles, int a, int b) {
    ImportedPuzzle held = *at(puzzles, a);
    *at(puzzles, a) = *at(puzzles, b);
    *at(puzzles, b) = held;
}

static int by_difficulty(const void *left, const void *right) {
    const RatedPuzzle *a = &((const ImportedPuzzle *)left)->rated;
    const RatedPuzzle *b = &((const ImportedPuzzle *)right)->rated;
    if (a->puzzle.size != b->puzzle.size) return a->puzzle.size - b->puzzle.size;
    if (a->rating.grade != b->rating.grade) return (int)a->rating.grade - (int)b->rating.grade;
    return a->rating.score - b->rating.score;
}

void sequence_rising(GArray *puzzles) {
    g_array_sort(puzzles, by_difficulty);
}

static int by_score(const void *left, const void *right) {
    int rise = ((const ImportedPuzzle *)left)->rated.rating.score -
               ((const ImportedPuzzle *)right)->rated.rating.score;
    return rise ? rise : by_difficulty(left, right);
}

void sequence_by_score(GArray *puzzles) {
    g_array_sort(puzzles, by_score);
}

void sequence_shuffled(GArray *puzzles, uint64_t seed) {
    Random random = {seed};
    for (int last = (int)puzzles->len - 1; last > 0; last--)
        swap(puzzles, last, random_below(&random, last + 1));
}

void sequence_in_turn(GArray *puzzles, const GArray *motifs) {
    g_autofree ImportedPuzzle *before = g_memdup2(puzzles->data, puzzles->len * sizeof *before);
    g_autofree bool *is_placed = g_new0(bool, puzzles->len);
    for (guint turn = 0; turn < motifs->len; turn++)
        for (guint place = turn, i = 0; place < puzzles->len && i < puzzles->len; i++) {
            if (is_placed[i] || memcmp(&before[i].rated.puzzle.motif, motif_in_turn(motifs, turn),
                                       sizeof(Motif)) != 0)
                continue;
            is_placed[i] = true;
            *at(puzzles, (int)place) = before[i];
            place += motifs->len;
        }
}

static bool echoes_previous(GArray *puzzles, int index) {
    return index > 0 && index < (int)puzzles->len &&
           cells_equal(&at(puzzles, index - 1)->rated.solution,
                       &at(puzzles, index)->rated.solution);
}

static int count_echoes(GArray *puzzles, int a, int b) {
    int count = 0;
    for (int index = MIN(a, b); index <= MAX(a, b) + 1; index++)
        count += echoes_previous(puzzles, index);
    return count;
}

/* Keeps the exchange if it leaves fewer equal neighbors. */
static bool try_exchange(GArray *puzzles, int a, int b, bool same_score) {
    if (MIN(a, b) < 0 || MAX(a, b) >= (int)puzzles->len) return false;
    const Rating *first = &at(puzzles, a)->rated.rating, *second = &at(puzzles, b)->rated.rating;
    if (first->grade != second->grade || (same_score && first->score != second->score))
        return false;
    int before = count_echoes(puzzles, a, b);
    swap(puzzles, a, b);
    if (count_echoes(puzzles, a, b) < before) return true;
    swap(puzzles, a, b);
    return false;
}

static bool part_pair(GArray *puzzles, int second, bool same_score) {
    for (int distance = 1; distance <= REACH; distance++)
        if (try_exchange(puzzles, second, second + distance, same_score) ||
            try_exchange(puzzles, second - 1, second - 1 - distance, same_score))
            return true;
    return false;
}

void sequence_part_equal_answers(GArray *puzzles, bool keep_scores) {
    for (int index = 1; index < (int)puzzles->len; index++)
        if (echoes_previous(puzzles, index) &&
            (part_pair(puzzles, index, true) || (!keep_scores && part_pair(puzzles, index, false))))
            index = MAX(0, index - REACH - 2);
}
