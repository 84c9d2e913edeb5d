/* The teacher's keys: each pupil's answers in a row under their name and code. */
#include "compose/grid.h"
#include "compose/phrases.h"
#include "layout/levels.h"
#include "products/class/sheet.h"

/* The least for a grid that can be checked at a glance: in points, and in ems of a note. */
static const double LEAST_SIDE = 55, LEAST_CELL = 7, LEAST_SIDE_EMS = 5.5, LEAST_CELL_EMS = 0.6;

/* In ems of a note. */
static const double LEAST_ENTRY = 12, BETWEEN_ENTRIES = 1.7, BETWEEN_GRIDS = 0.55;
static const double NAME_PADDING = 0.3, ABOVE_CAPTION = 0.125;

static const double CAPTION_LINES = 1.1;

/* In the theme's gaps. The guide moves up into the space after the heading. */
static const double ABOVE_HEADING = 0.125, TALLEST_HEADING = 3, ABOVE_GUIDE = -0.8;

/* A few keys have the page to themselves, and can be read from further away. Up to a dozen grow
 * into the width that is left. */
enum { FEW_ENTRIES = 3, SOME_ENTRIES = 12 };
static const double FEW_GROWTH = 2, SOME_GROWTH = 1.5;

/* In one pupil's entry, unless the page is too narrow: deep entries leave pages half empty. */
enum { MOST_ROWS = 3 };

typedef struct {
    const Copy *copy;
    char *name;
} PupilKey;

typedef struct {
    int across;          /* entries in a row */
    int grids_across;    /* within an entry */
    double side, gap;    /* of the grids, and between them */
    double width, pitch; /* of an entry, and from one to the next */
} KeyTable;

static void clear_entry(void *entry) {
    g_free(((PupilKey *)entry)->name);
}

/* Pupils with the same puzzles have the same code. The largest such set needs only one entry. */
static const char *common_code(const GPtrArray *copies) {
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    const char *common = NULL;
    int most = 1;
    for (guint i = 0; i < copies->len; i++) {
        char *code = copy_at(copies, i)->code;
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, code)) + 1;
        g_hash_table_insert(counts, code, GINT_TO_POINTER(count));
        if (count > most) common = code;
        most = MAX(most, count);
    }
    return common;
}

static char *name_entry(const Layout *layout, const Copy *copy) {
    const char *word = layout->classroom.cards ? "sheet_card" : "key_pupil";
    g_autofree char *name =
        copy->pupil ? g_strdup(copy->pupil)
                    : words_fill(layout->words, word, "number", DIGITS(copy->seat), NULL);
    return g_strjoin(PHRASE_JOINT, name, copy->level, NULL);
}

static void add_entry(GArray *entries, const Copy *copy, char *name) {
    g_array_append_vals(entries, &(PupilKey){copy, name}, 1);
}

/* Where all at a level have the same puzzles, the level has the entry. */
static void list_levels(GArray *entries, const Words *words, const GPtrArray *copies) {
    g_autoptr(GHashTable) codes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < copies->len; i++) {
        const Copy *copy = copies->pdata[i];
        if (g_hash_table_add(codes, copy->code))
            add_entry(entries, copy,
                      g_strdup(copy->level ? copy->level : words_get(words, "key_everyone_else")));
    }
}

static GArray *list_entries(const Layout *layout, const GPtrArray *copies) {
    const Words *words = layout->words;
    GArray *entries = g_array_new(false, false, sizeof(PupilKey));
    g_array_set_clear_func(entries, clear_entry);
    g_auto(GStrv) levels = layout_levels(layout);
    if (levels && layout->classroom.same_puzzles) {
        list_levels(entries, words, copies);
        return entries;
    }
    const char *common = common_code(copies);
    const Copy *for_all = NULL;
    for (int i = 0; i < (int)copies->len; i++) {
        const Copy *copy = copies->pdata[i];
        if (g_strcmp0(copy->code, common) == 0 || (copies->len == 1 && !copy->pupil))
            for_all = copy;
        else
            add_entry(entries, copy, name_entry(layout, copy));
    }
    const char *key = entries->len ? "key_everyone_else" : "key_everyone";
    if (for_all) add_entry(entries, for_all, g_strdup(words_get(words, key)));
    return entries;
}

/* As many entries side by side as leave their grids the `wanted` side. */
static KeyTable table_with(int grids_across, double wanted, double width, int entries, double em) {
    double between = BETWEEN_ENTRIES * em;
    KeyTable table = {.grids_across = grids_across, .gap = BETWEEN_GRIDS * em};
    double needed = MAX(LEAST_ENTRY * em, grids_across * (wanted + table.gap) - table.gap);
    table.across = CLAMP((int)((width + between) / (needed + between)), 1, entries);
    table.pitch = (width + between) / table.across;
    table.width = table.pitch - between;
    table.side = MIN((entries > SOME_ENTRIES ? 1 : SOME_GROWTH) * wanted,
                     (table.width + table.gap) / grids_across - table.gap);
    return table;
}

/* Of the ways to break each pupil's answers into even rows, the one that takes least paper. */
static KeyTable make_table(const Theme *theme, const GArray *entries, double width) {
    int size = 0, count = 0;
    for (guint i = 0; i < entries->len; i++) {
        const Copy *copy = g_array_index(entries, PupilKey, i).copy;
        size = MAX(size, puzzles_largest_size(copy->puzzles));
        count = MAX(count, (int)copy->puzzles->len);
    }
    double em = theme->note.size;
    double least =
        MAX(MAX(LEAST_SIDE, LEAST_SIDE_EMS * em), size * MAX(LEAST_CELL, LEAST_CELL_EMS * em));
    double wanted = least * (entries->len > FEW_ENTRIES ? 1 : FEW_GROWTH);
    KeyTable best = {0};
    int best_rows = 0;
    for (int rows = 1; rows <= count && (!best_rows || rows <= MOST_ROWS); rows++) {
        KeyTable table =
            table_with((count + rows - 1) / rows, wanted, width, (int)entries->len, em);
        if (table.side < least - LENGTH_ROUNDING && table.grids_across > 1) continue;
        if (best_rows && rows * best.across >= best_rows * table.across) continue;
        best = table;
        best_rows = rows;
    }
    return best;
}

/* Without a page it is only measured. */
static double set_name(const Theme *theme, Page *page, const PupilKey *entry, Box box) {
    TextStyle code = aligned(theme->note, end_side(theme));
    TextStyle style = aligned(theme->caption, start_side(theme));
    style.weight = WEIGHT_BOLD;
    TextMetrics coded = measure_text(theme, entry->copy->code, code, 0);
    Box name = {box.x, box.y, MAX(box.width / 2, box.width - coded.width - code.size / 2)};
    style = fitted_style(theme, entry->name, style, name.width, line_height(style));
    TextMetrics named = measure_text(theme, entry->name, style, name.width);
    if (!page) return named.height + 2 * NAME_PADDING * code.size;
    double top = box.y + NAME_PADDING * code.size;
    place_rule(theme, page, box.x, box.y, box.width);
    place_text(theme, page, entry->name, style, reading_order(theme, box, name).x, top, name.width);
    place_text(theme, page, entry->copy->code, code, box.x, top + named.baseline - coded.baseline,
               box.width);
    return box.height;
}

static void place_answers(Composer *composer, const KeyTable *table, const Copy *copy, int first,
                          Box box) {
    const Theme *theme = composer->theme;
    for (int i = 0; i < table->grids_across && first + i < (int)copy->puzzles->len; i++) {
        const BookPuzzle *puzzle = copy->puzzles->pdata[first + i];
        const RatedPuzzle *rated = &puzzle->rated;
        Box grid = reading_order(theme, box,
                                 (Box){box.x + i * (table->side + table->gap), box.y, table->side});
        place_answer(theme, composer->page, &rated->puzzle, &rated->solution, grid.x, grid.y,
                     table->side);
        g_autofree char *caption =
            words_fill(theme->words, "key_caption", "number", DIGITS(puzzle->number), "grade",
                       words_get(theme->words, grade_name(rated->rating.grade)), NULL);
        place_fitted(theme, composer->page, caption, aligned(theme->note, start_side(theme)),
                     (Box){grid.x, grid.y + table->side + ABOVE_CAPTION * theme->note.size,
                           grid.width, line_height(theme->note)});
        composer_placement(composer, puzzle)->answer_page = composer->page->number;
    }
}

static Box entry_box(const Theme *theme, const KeyTable *table, Box row, int index) {
    return reading_order(theme, row,
                         (Box){row.x + index * table->pitch, row.y, table->width, row.height});
}

static void compose_row(Composer *composer, const KeyTable *table, const PupilKey *entries,
                        int count) {
    const Theme *theme = composer->theme;
    double names = 0, grids = table->side + CAPTION_LINES * line_height(theme->note);
    int puzzles = 0;
    for (int i = 0; i < count; i++) {
        names = MAX(names, set_name(theme, NULL, &entries[i], (Box){.width = table->width}));
        puzzles = MAX(puzzles, (int)entries[i].copy->puzzles->len);
    }
    int rows = (puzzles + table->grids_across - 1) / table->grids_across;
    double whole = names + rows * grids;
    composer_need(composer, whole <= composer->area.height / 2 ? whole : names + grids);
    Box row = composer_take(composer, names);
    for (int i = 0; i < count; i++)
        set_name(theme, composer->page, &entries[i], entry_box(theme, table, row, i));
    for (int first = 0; first < puzzles; first += table->grids_across) {
        row = composer_take(composer, grids);
        for (int i = 0; i < count; i++)
            place_answers(composer, table, entries[i].copy, first, entry_box(theme, table, row, i));
    }
    composer_space(composer, theme->note.size / 3);
}

/* A pupil without an entry shares the one with the same code. */
static void share_answer_pages(const Composer *composer, const GPtrArray *copies,
                               const Copy *listed) {
    for (guint i = 0; i < copies->len; i++) {
        const Copy *copy = copies->pdata[i];
        if (strcmp(copy->code, listed->code) != 0) continue;
        for (guint j = 0; j < MIN(copy->puzzles->len, listed->puzzles->len); j++)
            composer_placement(composer, puzzle_at(copy->puzzles, j))->answer_page =
                composer_placement(composer, puzzle_at(listed->puzzles, j))->answer_page;
    }
}

void compose_keys(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    const GPtrArray *copies = composer->planning->edition->copies;
    g_autofree char *usual =
        words_fill(theme->words, "key_heading", "title", composer->layout->book.title, NULL);
    const char *text = part->answers.heading ? part->answers.heading : usual;
    char *heading = with_set_name(composer->layout, text);
    composer->document->title = heading;
    double width = composer_room(composer).width;
    composer_run_heading(composer, heading);
    composer_space(composer, ABOVE_HEADING * theme->gap);
    composer_text(
        composer, heading,
        fitted_style(theme, heading, theme->heading, width, TALLEST_HEADING * theme->gap));
    composer_space(composer, ABOVE_GUIDE * theme->gap);
    composer_text(composer, words_get(theme->words, "key_guide"), theme->caption);

    g_autoptr(GArray) entries = list_entries(composer->layout, copies);
    KeyTable table = make_table(theme, entries, width);
    for (int first = 0; first < (int)entries->len && !run_cancelled(composer->run);
         first += table.across)
        compose_row(composer, &table, &g_array_index(entries, PupilKey, first),
                    MIN(table.across, (int)entries->len - first));
    for (guint i = 0; i < entries->len; i++)
        share_answer_pages(composer, copies, g_array_index(entries, PupilKey, i).copy);
}
