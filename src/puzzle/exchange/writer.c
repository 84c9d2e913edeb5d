#include "puzzle/exchange/writer.h"

#include "puzzle/diagram.h"
#include "puzzle/exchange/notations.h"
#include "puzzle/list_writer.h"

static void write_row(GString *text, const Listing *listing) {
    list_append_puzzle(text, listing->id, listing->puzzle);
    g_string_append(text, listing->cells);
    g_string_append_c(text, '\n');
}

static void write_grid(GString *text, const Listing *listing) {
    const Puzzle *puzzle = listing->puzzle;
    g_string_append_printf(text, "id: %s\n%d×%d, %d star%s%s\n\n", listing->id, puzzle->size,
                           puzzle->size, puzzle->stars, puzzle->stars == 1 ? "" : "s",
                           listing->remarks);
    Marks marks = {0};
    if (listing->stars) marks.stars = *listing->stars;
    g_autofree char *diagram = diagram_draw(puzzle, &marks);
    g_string_append(text, diagram);
}

const Format formats[] = {
    {"tsv", write_row, SPLITS_KEPT, .has_header = true, .annotated = true},
    {"grid", write_grid, SPLITS_KEPT, .annotated = true, .spaced = true},
    {"url", write_address, SPLITS_LOST},
    {"pzprv3", write_pzprv3, SPLITS_KEPT_BY_US, .spaced = true},
    {"sbn", write_sbn, SPLITS_LOST},
    {0},
};

const Format *format_find(const char *name) {
    for (const Format *format = formats; format->name; format++)
        if (g_ascii_strcasecmp(format->name, name) == 0) return format;
    return NULL;
}
