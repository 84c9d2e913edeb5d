#include "edition/repeats.h"

#include "base/date.h"

void warn_of_repeat(const Layout *layout, const BookPuzzle *puzzle, const char *earlier, int so_far,
                    Diagnostics *diagnostics) {
    enum { MOST_NAMED = 5 };
    Location where = origin_where(section_of(layout, puzzle)->origin, NULL);
    if (so_far < MOST_NAMED)
        report_warning(diagnostics, where,
                       "the puzzle of %s repeats one of %s, perhaps turned or mirrored; a date "
                       "keeps its puzzle, so for another write %s = another under [swap]",
                       ISO_DATE(puzzle->copy->date), earlier, ISO_DATE(puzzle->copy->date));
    else if (so_far == MOST_NAMED)
        report_warning(diagnostics, where, "later dates have more repeats");
}

void warn_of_repeats(const Layout *layout, const Edition *edition, const GArray *excluded,
                     Diagnostics *diagnostics) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < excluded->len; i++)
        g_hash_table_insert(seen, &g_array_index(excluded, uint64_t, i), NULL);
    int repeats = 0;
    for (guint i = 0; i < edition->puzzles->len; i++) {
        BookPuzzle *puzzle = edition->puzzles->pdata[i];
        void *earlier;
        if (!g_hash_table_lookup_extended(seen, &puzzle->fingerprint, NULL, &earlier))
            g_hash_table_insert(seen, &puzzle->fingerprint, puzzle);
        else
            warn_of_repeat(layout, puzzle,
                           earlier ? ISO_DATE(((BookPuzzle *)earlier)->copy->date)
                                   : "an excluded list",
                           repeats++, diagnostics);
    }
}
