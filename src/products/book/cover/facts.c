/* What a cover says about the book inside it. */
#include "compose/phrases.h"
#include "products/book/cover/sheet.h"

#include <stdlib.h>

/* The lower, the better on a cover: about ten cells across, in regions of even size. */
static int plainness(const Puzzle *puzzle) {
    int cells[MAX_SIZE], sum = 0;
    puzzle_region_sizes(puzzle, cells);
    for (int region = 0; region < puzzle->size; region++) sum += abs(cells[region] - puzzle->size);
    return 1000 * abs(puzzle->size - 10) + sum + 100000 * puzzle_has_split_region(puzzle);
}

const Puzzle *choose_shown(const CoverSheet *sheet) {
    const CoverSettings *cover = sheet->settings;
    const GPtrArray *puzzles = sheet->planning->edition->puzzles;
    const Puzzle *best = NULL;
    int least = G_MAXINT;
    for (guint i = 0; i < puzzles->len; i++) {
        const BookPuzzle *puzzle = g_ptr_array_index(puzzles, i);
        if (puzzle->number == cover->puzzle) return &puzzle->rated.puzzle;
        int own = plainness(&puzzle->rated.puzzle);
        if (own < least) {
            least = own;
            best = &puzzle->rated.puzzle;
        }
    }
    int first = sheet->layout->book.first_number;
    if (cover->puzzle)
        report_error(sheet->diagnostics, cover_line(sheet, "puzzle"),
                     "the book has no puzzle %d; its puzzles are numbered from %d to %d",
                     cover->puzzle, first, first + (int)puzzles->len - 1);
    return best;
}

GPtrArray *list_points(const Layout *layout, const GPtrArray *puzzles) {
    const Words *words = layout->words;
    int least = puzzles_smallest_size(puzzles), most = puzzles_largest_size(puzzles);
    g_autofree char *count = phrase_count(words, puzzles), *grades = phrase_grades(words, puzzles);
    g_autofree char *smallest = phrase_size(words, least), *largest = phrase_size(words, most);
    GPtrArray *points = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(points, *grades ? words_fill(words, "cover_contents", "puzzles", count,
                                                 "grades", grades, NULL)
                                    : g_strdup(count));
    g_ptr_array_add(points,
                    words_fill(words, least == most ? "cover_size_one" : "cover_size_many", "size",
                               smallest, "smallest", smallest, "largest", largest, NULL));
    const char *keys[] = {"cover_unique", layout->style.large_print ? "cover_large_print" : NULL,
                          layout_find_part(layout, PART_HINTS) ? "cover_hints" : NULL,
                          layout->book.answers ? "cover_answers" : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i]) g_ptr_array_add(points, words_fill(words, keys[i], NULL));
    return points;
}
