#include "edition/copy.h"

#include "core/symmetry.h"
#include "layout/calendar.h"

static void book_puzzle_free(void *data) {
    BookPuzzle *puzzle = data;
    g_free(puzzle->id);
    g_free(puzzle->title);
    g_free(puzzle->author);
    g_free(puzzle);
}

Copy *copy_new(void) {
    Copy *copy = g_new0(Copy, 1);
    copy->puzzles = g_ptr_array_new_with_free_func(book_puzzle_free);
    copy->answered = copy;
    copy->answers = g_ptr_array_new();
    return copy;
}

void copy_free(Copy *copy) {
    g_free(copy->stem);
    g_free(copy->pupil);
    g_free(copy->level);
    g_free(copy->code);
    g_ptr_array_unref(copy->puzzles);
    g_ptr_array_unref(copy->answers);
    g_free(copy);
}

void copy_add_puzzle(Copy *copy, const Layout *layout, const Part *part, const RatedPuzzle *rated,
                     const char *id) {
    guint section = 0;
    g_ptr_array_find(layout->sections, part, &section);
    PuzzleId code = puzzle_id(&rated->puzzle);
    BookPuzzle *puzzle = g_new(BookPuzzle, 1);
    *puzzle = (BookPuzzle){*rated,
                           g_strdup(id ? id : code.text),
                           puzzle_fingerprint(&rated->puzzle),
                           (int)section,
                           copy,
                           first_puzzle_number(layout) + (int)copy->puzzles->len};
    g_ptr_array_add(copy->puzzles, puzzle);
}

GPtrArray *add_puzzles_due(GPtrArray *due, const Copy *issue, uint32_t date) {
    for (guint i = 0; i < issue->puzzles->len; i++)
        if (puzzle_at(issue->puzzles, i)->answer_date == date)
            g_ptr_array_add(due, issue->puzzles->pdata[i]);
    return due;
}

bool puzzles_include(const GPtrArray *puzzles, const Puzzle *puzzle) {
    uint64_t fingerprint = puzzle_fingerprint(puzzle);
    for (guint i = 0; i < puzzles->len; i++)
        if (puzzle_at(puzzles, i)->fingerprint == fingerprint) return true;
    return false;
}

bool puzzles_have_motifs(const GPtrArray *puzzles) {
    for (guint i = 0; i < puzzles->len; i++)
        if (motif_is_set(&puzzle_at(puzzles, i)->rated.puzzle.motif)) return true;
    return false;
}

unsigned puzzles_star_counts(const GPtrArray *puzzles) {
    unsigned counts = 0;
    for (guint i = 0; i < puzzles->len; i++)
        counts |= 1U << puzzle_at(puzzles, i)->rated.puzzle.stars;
    return counts;
}

int puzzles_fewest_stars(const GPtrArray *puzzles) {
    return puzzles->len ? __builtin_ctz(puzzles_star_counts(puzzles)) : 1;
}

int puzzles_common_stars(const GPtrArray *puzzles) {
    unsigned counts = puzzles_star_counts(puzzles);
    return __builtin_popcount(counts) == 1 ? __builtin_ctz(counts) : 0;
}

int puzzles_smallest_size(const GPtrArray *puzzles) {
    int size = MAX_SIZE;
    for (guint i = 0; i < puzzles->len; i++)
        size = MIN(size, puzzle_at(puzzles, i)->rated.puzzle.size);
    return size;
}

int puzzles_largest_size(const GPtrArray *puzzles) {
    int size = 0;
    for (guint i = 0; i < puzzles->len; i++)
        size = MAX(size, puzzle_at(puzzles, i)->rated.puzzle.size);
    return size;
}

const BookPuzzle *puzzles_first_with_trial(const GPtrArray *puzzles) {
    for (guint i = 0; i < puzzles->len; i++)
        if (puzzle_at(puzzles, i)->rated.rating.grade >= GRADE_EXPERT) return puzzle_at(puzzles, i);
    return NULL;
}
