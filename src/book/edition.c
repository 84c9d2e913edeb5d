#include "book/edition.h"

#include "book/class.h"
#include "book/daily.h"
#include "book/gather/selection.h"
#include "puzzle/symmetry.h"
#include "solve/import.h"

static void book_puzzle_free(void *data) {
    BookPuzzle *puzzle = data;
    g_free(puzzle->id);
    g_free(puzzle);
}

Copy *copy_new(void) {
    Copy *copy = g_new0(Copy, 1);
    copy->puzzles = g_ptr_array_new_with_free_func(book_puzzle_free);
    copy->answered = copy;
    return copy;
}

void copy_free(Copy *copy) {
    g_free(copy->pupil);
    g_free(copy->code);
    g_ptr_array_unref(copy->puzzles);
    g_free(copy);
}

BookPuzzle *copy_add_puzzle(Copy *copy, const Layout *layout, const Part *part,
                            const RatedPuzzle *rated, const char *id) {
    PuzzleId code = puzzle_id(&rated->puzzle);
    BookPuzzle *puzzle = g_new(BookPuzzle, 1);
    *puzzle = (BookPuzzle){*rated,
                           g_strdup(id ? id : code.text),
                           puzzle_fingerprint(&rated->puzzle),
                           part,
                           copy,
                           layout->book.first_number + (int)copy->puzzles->len};
    g_ptr_array_add(copy->puzzles, puzzle);
    return puzzle;
}

bool copy_has_puzzle(const Copy *copy, const Puzzle *puzzle) {
    uint64_t fingerprint = puzzle_fingerprint(puzzle);
    for (guint i = 0; i < copy->puzzles->len; i++)
        if (((const BookPuzzle *)copy->puzzles->pdata[i])->fingerprint == fingerprint) return true;
    return false;
}

void edition_add_copy(Edition *edition, Copy *copy) {
    g_ptr_array_add(edition->copies, copy);
    g_ptr_array_extend(edition->puzzles, copy->puzzles, NULL, NULL);
}

GArray *excluded_fingerprints(const Layout *layout, const Run *run) {
    g_autoptr(GArray) fingerprints = g_array_new(false, false, sizeof(uint64_t));
    Location where = origin_where(layout->book.origin, "exclude");
    bool read = true;
    for (char **path = layout->book.exclude; path && *path; path++)
        read &= import_fingerprints(*path, where, run, fingerprints);
    return read ? g_steal_pointer(&fingerprints) : NULL;
}

Order section_order(const Part *part) {
    const PuzzlesSettings *section = &part->puzzles;
    bool narrowed = origin_has(part->origin, "score");
    return (Order){{section->size, section->stars, GRADE_ANY},
                   section->score,
                   section->count,
                   origin_where(part->origin, narrowed ? "score" : "count")};
}

static bool gather_book(Edition *edition, const Run *run) {
    Copy *copy = copy_new();
    bool gathered = select_puzzles(copy, edition->layout, edition->seed, run);
    edition_add_copy(edition, copy);
    return gathered;
}

Edition *edition_gather(const Layout *layout, const char *seed, const Run *run) {
    g_autoptr(Edition) edition = g_new0(Edition, 1);
    edition->layout = layout;
    edition->seed = seed;
    edition->copies = g_ptr_array_new_with_free_func((GDestroyNotify)copy_free);
    edition->puzzles = g_ptr_array_new();
    bool gathered = origin_present(layout->daily.origin)       ? gather_daily(edition, run)
                    : origin_present(layout->classroom.origin) ? gather_class(edition, run)
                                                               : gather_book(edition, run);
    return gathered ? g_steal_pointer(&edition) : NULL;
}

void edition_free(Edition *edition) {
    if (edition->before_first) copy_free(edition->before_first);
    g_ptr_array_unref(edition->copies);
    g_ptr_array_unref(edition->puzzles);
    g_free(edition);
}

int copy_common_stars(const Copy *copy) {
    int stars = ((const BookPuzzle *)copy->puzzles->pdata[0])->rated.puzzle.stars;
    for (guint i = 1; i < copy->puzzles->len; i++)
        if (((const BookPuzzle *)copy->puzzles->pdata[i])->rated.puzzle.stars != stars) return 0;
    return stars;
}

int copy_largest_size(const Copy *copy) {
    int size = 0;
    for (guint i = 0; i < copy->puzzles->len; i++)
        size = MAX(size, ((const BookPuzzle *)copy->puzzles->pdata[i])->rated.puzzle.size);
    return size;
}
