#include "products/book/cover/facts.h"

#include "compose/phrases.h"

#include <stdlib.h>

/* The lower, the better on a cover: about ten cells across, in regions of even size. */
static int plainness(const Puzzle *puzzle) {
    int cells[MAX_SIZE], sum = 0;
    puzzle_region_sizes(puzzle, cells);
    for (int region = 0; region < puzzle->size; region++) sum += abs(cells[region] - puzzle->size);
    return 1000 * abs(puzzle->size - 10) + sum + 100000 * puzzle_has_split_region(puzzle);
}

static const Puzzle *choose_shown(const Layout *layout, const Edition *edition,
                                  Diagnostics *diagnostics) {
    const CoverSettings *cover = &layout->cover;
    const Puzzle *best = NULL;
    int least = G_MAXINT;
    for (guint i = 0; i < edition->puzzles->len; i++) {
        const BookPuzzle *puzzle = g_ptr_array_index(edition->puzzles, i);
        if (puzzle->number == cover->puzzle) return &puzzle->rated.puzzle;
        int own = plainness(&puzzle->rated.puzzle);
        if (own < least) {
            least = own;
            best = &puzzle->rated.puzzle;
        }
    }
    int first = layout->book.first_number;
    if (cover->puzzle)
        report_error(diagnostics, origin_where(cover->origin, "puzzle"),
                     "the book has no puzzle %d; its puzzles are numbered from %d to %d",
                     cover->puzzle, first, first + (int)edition->puzzles->len - 1);
    return best;
}

/* A line that [words] has emptied is left out. */
static void add_point(Facts *facts, char *text) {
    if (*text)
        g_ptr_array_add(facts->points, text);
    else
        g_free(text);
}

Facts facts_gather(const Layout *layout, const Edition *edition, Diagnostics *diagnostics) {
    const Words *words = layout->words;
    const GPtrArray *puzzles = edition->puzzles;
    Facts facts = {phrase_grades(words, puzzles), g_ptr_array_new_with_free_func(g_free),
                   choose_shown(layout, edition, diagnostics)};
    int least = puzzles_smallest_size(puzzles), most = puzzles_largest_size(puzzles);
    g_autofree char *count = phrase_count(words, puzzles);
    g_autofree char *smallest = phrase_size(words, least), *largest = phrase_size(words, most);
    add_point(&facts, *facts.grades ? words_fill(words, "cover_contents", "puzzles", count,
                                                 "grades", facts.grades, NULL)
                                    : g_strdup(count));
    add_point(&facts, words_fill(words, least == most ? "cover_size_one" : "cover_size_many",
                                 "size", smallest, "smallest", smallest, "largest", largest, NULL));
    add_point(&facts, words_fill(words, "cover_unique", NULL));
    if (layout->style.large_print) add_point(&facts, words_fill(words, "cover_large_print", NULL));
    if (layout_find_part(layout, PART_HINTS))
        add_point(&facts, words_fill(words, "cover_hints", NULL));
    if (layout->book.answers) add_point(&facts, words_fill(words, "cover_answers", NULL));
    return facts;
}

void facts_clear(Facts *facts) {
    g_free(facts->grades);
    g_ptr_array_unref(facts->points);
}
