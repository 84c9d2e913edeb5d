#include "output/replaced.h"

#include "base/date.h"

/* An empty member matches any. */
typedef struct {
    const char *copy; /* a date or a pupil */
    const char *number, *regions;
} Place;

static GHashTable *text_set_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static char *place_text(Place place) {
    return g_strjoin("\t", place.copy, place.number, place.regions, NULL);
}

static bool holds(GHashTable *places, Place place) {
    g_autofree char *text = place_text(place);
    return g_hash_table_contains(places, text);
}

static void add_places(GHashTable *places, const BookPuzzle *puzzle, const char *copy) {
    RegionLetters letters = puzzle_letters(&puzzle->rated.puzzle);
    const char *number = DIGITS(puzzle->number), *regions = letters.text;
    const Place ways[] = {{copy, number, regions},
                          {copy, "", regions},
                          {"", number, regions},
                          {"", "", regions},
                          {copy, "", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) g_hash_table_add(places, place_text(ways[i]));
}

static GHashTable *places_of(const Publication *publication) {
    const Product *product = product_of(publication->layout);
    const GPtrArray *puzzles = publication->edition->puzzles;
    GHashTable *places = text_set_new();
    for (guint i = 0; i < puzzles->len; i++) {
        const BookPuzzle *puzzle = puzzle_at(puzzles, i);
        g_autofree char *copy = product->name_copy ? product->name_copy(puzzle->copy) : NULL;
        add_places(places, puzzle, copy ? copy : "");
    }
    return places;
}

/* Sets, so that a puzzle that pupils share counts once. */
typedef struct {
    GHashTable *listed, *gone, *moved, *copies;
    const DatedRow *first;
    const char *first_copy;
    bool touches_present; /* a copy that is still made loses a puzzle */
} Losses;

static void count_row(Losses *losses, GHashTable *places, const DatedRow *row, Place place,
                      bool dated) {
    bool copy_stays = holds(places, (Place){place.copy, "", ""});
    if (dated && !copy_stays) return; /* another run's */
    g_hash_table_add(losses->listed, g_strdup(place.regions));
    /* A pupil who is renamed, or who leaves, loses nothing while the key has that puzzle. */
    if (holds(places, (Place){copy_stays ? place.copy : "", place.number, place.regions})) return;
    bool elsewhere = holds(places, (Place){"", "", place.regions});
    g_hash_table_add(elsewhere ? losses->moved : losses->gone, g_strdup(place.regions));
    g_hash_table_add(losses->copies, g_strdup(place.copy));
    losses->touches_present |= copy_stays;
    if (losses->first) return;
    losses->first = row;
    losses->first_copy = place.copy;
}

static void report_tally(const Publication *publication, const DatedList *list,
                         const Losses *losses, const char *links) {
    guint gone = g_hash_table_size(losses->gone), moved = g_hash_table_size(losses->moved);
    g_autoptr(GString) change = g_string_new(NULL);
    if (gone) g_string_append_printf(change, "replaces or removes %u", gone);
    if (moved) g_string_append_printf(change, gone ? " and moves %u" : "moves %u", moved);
    g_autofree char *effect =
        product_of(publication->layout)
            ->describe_loss((Loss){(int)g_hash_table_size(losses->copies), losses->first->date,
                                   losses->touches_present ? NULL : losses->first_copy});
    report_warning(publication->run->diagnostics, (Location){list->path, losses->first->line},
                   "this build %s of the %u puzzles that were built here before; %s%s%s",
                   change->str, g_hash_table_size(losses->listed), effect, links ? "; " : "",
                   links ? links : "");
}

bool warn_of_replaced(const Publication *publication, const DatedList *list, const char *links) {
    if (!list->rows->len) return false;
    const Product *product = product_of(publication->layout);
    g_autoptr(GHashTable) places = places_of(publication), listed = text_set_new(),
                          gone = text_set_new(), moved = text_set_new(), copies = text_set_new();
    Losses losses = {listed, gone, moved, copies};
    int regions = dated_list_column(list, "regions");
    int numbers = product->dated ? -1 : dated_list_column(list, "number");
    int names = product->name_copy ? dated_list_column(list, product->copy_column) : -1;
    for (guint i = 0; i < list->rows->len; i++) {
        const DatedRow *row = list->rows->pdata[i];
        if (!row->puzzle.size || (product->dated && !row->date)) continue;
        Place place = {row->date ? ISO_DATE(row->date) : dated_row_cell(row, names),
                       dated_row_cell(row, numbers), dated_row_cell(row, regions)};
        count_row(&losses, places, row, place, product->dated);
    }
    if (losses.first) report_tally(publication, list, &losses, links);
    return losses.first;
}
