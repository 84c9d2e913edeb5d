#include "compose/guide/hint.h"
#include "compose/parts/parts.h"
#include "compose/phrases.h"

/* A table lets the reader cover the stronger hints with a hand. Narrow pages get a list. */
enum { LEAST_TABLE_EMS = 33 };
static const double NUDGE_SHARE = 0.21;                                          /* of its width */
static const double PADDING = 0.45, LEAST_STAR_COLUMN = 3, MOST_STAR_COLUMN = 6; /* in ems */

/* In lines: what a hint needs for the heads of the columns, and below its title in a list. */
enum { COLUMN_HEAD_LINES = 3, LEAST_LIST_LINES = 4 };

/* Fewer would not repay a thread's loading of the fonts. */
enum { LEAST_HINTS_PER_THREAD = 40 };

static const char *const part_keys[HINT_PARTS] = {"hint_nudge", "hint_first_star", "hint_hardest"};

typedef struct {
    Composer *composer;
    TextStyle text, head;
    double number_width, widths[HINT_PARTS], gutter, padding;
    int most_per_page;
    const Page *page; /* that the latest hint started on */
    int on_page;
} HintTable;

static HintTable table_for(Composer *composer, const Part *part) {
    const Theme *theme = composer->theme;
    const GPtrArray *puzzles = composer->copy->puzzles;
    const BookPuzzle *last = puzzles->pdata[puzzles->len - 1];
    HintTable table = {composer, theme->caption, theme->note,
                       .most_per_page = part->hints.per_page.count};
    double em = table.text.size, width = composer->area.width;
    g_autofree char *widest = words_fill(theme->words, "see_puzzle", "page", "000", NULL);
    table.head.weight = WEIGHT_BOLD;
    const char *star_head = words_get(theme->words, part_keys[HINT_FIRST_STAR]);
    table.gutter = em;
    table.padding = PADDING * em;
    table.number_width = MAX(measure_width(theme, DIGITS(last->number), theme->label),
                             measure_width(theme, widest, theme->note));
    table.widths[HINT_NUDGE] = NUDGE_SHARE * width;
    table.widths[HINT_FIRST_STAR] = CLAMP(measure_width(theme, star_head, table.head) + 1,
                                          LEAST_STAR_COLUMN * em, MOST_STAR_COLUMN * em);
    table.widths[HINT_HARDEST] = width - table.number_width - HINT_PARTS * table.gutter -
                                 table.widths[HINT_NUDGE] - table.widths[HINT_FIRST_STAR];
    return table;
}

static Box cell_box(const HintTable *table, Box row, HintPart part) {
    Box box = {row.x + table->number_width + table->gutter, row.y, table->widths[part], row.height};
    for (HintPart before = 0; before < part; before++)
        box.x += table->widths[before] + table->gutter;
    return reading_order(table->composer->theme, row, box);
}

static void add_column_heads(const HintTable *table) {
    Composer *composer = table->composer;
    const Theme *theme = composer->theme;
    double heights[HINT_PARTS], height = 0;
    for (HintPart part = 0; part < HINT_PARTS; part++) {
        const char *head = words_get(theme->words, part_keys[part]);
        heights[part] = measure_height(theme, head, table->head, table->widths[part]);
        height = MAX(height, heights[part]);
    }
    Box row = composer_take(composer, height + table->padding);
    for (HintPart part = 0; part < HINT_PARTS; part++) {
        Box box = cell_box(table, row, part);
        box.y = row.y + height - heights[part];
        composer_put(composer, words_get(theme->words, part_keys[part]), table->head, box);
    }
}

/* Turns the page unless the hint fits there, and says whether it is the first on its page. */
static bool start_hint(HintTable *table, const BookPuzzle *puzzle, double height) {
    Composer *composer = table->composer;
    if (table->page == composer->page && table->on_page == table->most_per_page)
        composer_new_page(composer);
    if (table->page != composer->page) height += COLUMN_HEAD_LINES * composer->theme->gap;
    composer_need(composer, height);
    table->on_page = table->page == composer->page ? table->on_page + 1 : 1;
    table->page = composer->page;
    composer_placement(composer, puzzle)->hint_page = composer->page->number;
    return table->on_page == 1;
}

static void refer_to_puzzle(Composer *composer, const BookPuzzle *puzzle, Align align, Box box) {
    composer_refer(composer, words_get(composer->theme->words, "see_puzzle"),
                   &composer_placement(composer, puzzle)->page,
                   aligned(composer->theme->note, align), box);
}

static bool fits_table(const HintTable *table) {
    return table->composer->area.width >= LEAST_TABLE_EMS * table->text.size;
}

static bool add_row(HintTable *table, const BookPuzzle *puzzle, char *const *hint) {
    Composer *composer = table->composer;
    const Theme *theme = composer->theme;
    if (!fits_table(table)) return false;
    TextStyle number = in_style_of(theme->label, table->text.size);
    number.leading = table->text.leading;
    double height = line_height(number) + line_height(theme->note);
    for (HintPart part = 0; part < HINT_PARTS; part++)
        height = MAX(height, measure_height(theme, hint[part], table->text, table->widths[part]));
    if (height > composer->area.height / 2) return false;

    if (start_hint(table, puzzle, height + 2 * table->padding)) add_column_heads(table);
    Box row = composer_take(composer, height + 2 * table->padding);
    place_rule(theme, composer->page, row.x, row.y, row.width);
    row.y += table->padding;
    Box first = reading_order(theme, row,
                              (Box){row.x, row.y, table->number_width, line_height(theme->note)});
    Align align = start_side(theme);
    first.y += composer_put(composer, DIGITS(puzzle->number), aligned(number, align), first);
    refer_to_puzzle(composer, puzzle, align, first);
    for (HintPart part = 0; part < HINT_PARTS; part++)
        composer_put(composer, hint[part], aligned(table->text, align), cell_box(table, row, part));
    return true;
}

void compose_hint_line(Composer *composer, const char *head, const char *text) {
    const Theme *theme = composer->theme;
    g_autofree char *line = words_fill(theme->words, "hint_line", "part", head, "hint", text, NULL);
    Emphasis bold = {0, g_str_has_prefix(line, head) ? (int)strlen(head) : 0, true};
    composer_paragraph(composer, (Paragraph){line, theme->caption, 0, &bold, 1});
}

static void add_list_entry(HintTable *table, const BookPuzzle *puzzle, char *const *hint) {
    Composer *composer = table->composer;
    const Theme *theme = composer->theme;
    double title_height = line_height(theme->label) + 2 * table->padding;
    composer_space(composer, table->padding);
    start_hint(table, puzzle, title_height + LEAST_LIST_LINES * line_height(table->text));
    Box row = composer_take(composer, title_height);
    place_rule(theme, composer->page, row.x, row.y, row.width);
    row.y += table->padding;
    row.height = line_height(theme->label);
    g_autofree char *title = phrase_puzzle(theme->words, puzzle->number);
    Box name = {row.x, row.y, row.width - table->number_width - table->gutter, row.height};
    Box page = {row.x + row.width - table->number_width, row.y, table->number_width, row.height};
    place_fitted(theme, composer->page, title, theme->label, reading_order(theme, row, name));
    refer_to_puzzle(composer, puzzle, ALIGN_END, reading_order(theme, row, page));

    for (HintPart part = 0; part < HINT_PARTS; part++)
        compose_hint_line(composer, words_get(theme->words, part_keys[part]), hint[part]);
}

typedef struct {
    const HintTable *table;
    GStrv *hints;
    Typesetter *typesetters[MAX_JOBS];
} Wording;

/* Solving and shaping are most of a book's planning, so all threads share them. The measures reach
 * the composer through the run's memo. */
static bool word_hint(void *data, int index, int worker) {
    Wording *wording = data;
    const HintTable *table = wording->table;
    const Composer *composer = table->composer;
    GStrv hint = wording->hints[index] = hint_for(&puzzle_at(composer->copy->puzzles, index)->rated,
                                                  composer->theme->words, composer->run->memo);
    if (!composer->run->memo || !fits_table(table)) return true;
    Typesetter **typesetter = &wording->typesetters[worker];
    if (!*typesetter) *typesetter = typesetter_new(composer->planning->fonts);
    for (HintPart part = 0; part < HINT_PARTS; part++)
        typesetter_measure(*typesetter, &(Paragraph){hint[part], table->text, table->widths[part]});
    return true;
}

/* A GStrv for each of the copy's puzzles; NULL if the run was cancelled. */
static GPtrArray *word_hints(const HintTable *table) {
    const Composer *composer = table->composer;
    int count = (int)composer->copy->puzzles->len;
    g_autoptr(GPtrArray) hints = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_set_size(hints, count);
    Wording wording = {table, (GStrv *)hints->pdata, {composer->theme->typesetter}};
    Run run = *composer->run;
    run.jobs = CLAMP(count / LEAST_HINTS_PER_THREAD, 1, run.jobs);
    bool worded = run_parallel(&run, NULL, count, word_hint, &wording);
    for (int worker = 1; worker < run.jobs; worker++)
        g_clear_pointer(&wording.typesetters[worker], typesetter_free);
    return worded ? g_steal_pointer(&hints) : NULL;
}

void compose_hints(Composer *composer, const Part *part) {
    if (part->hints.style == HINTS_STEPS) {
        compose_hint_steps(composer, part);
        return;
    }
    const Theme *theme = composer->theme;
    composer_open_part(composer, own_or_word(part->hints.heading, theme->words, "hints_heading"));
    g_autofree char *intro = g_strjoin(" ", words_get(theme->words, "hints_intro"),
                                       words_get(theme->words, "cell_legend"), NULL);
    composer_text(composer, g_strstrip(intro), theme->body);
    composer_space(composer, theme->gap / 2);
    HintTable table = table_for(composer, part);
    g_autoptr(GPtrArray) hints = word_hints(&table);
    for (guint i = 0; hints && i < hints->len && !run_cancelled(composer->run); i++) {
        const BookPuzzle *puzzle = composer->copy->puzzles->pdata[i];
        GStrv hint = hints->pdata[i];
        if (!add_row(&table, puzzle, hint)) add_list_entry(&table, puzzle, hint);
    }
}
