/* Hints in three levels. In a book each has pages of its own, so that the eye meets no spoiler. On
 * a sheet they follow one another, on a page apart from the puzzles. */
#include "compose/guide/hint_diagrams.h"
#include "compose/guide/key.h"
#include "compose/parts/parts.h"

/* One short hint for each puzzle, after its number and before the page of the next level. */
typedef struct {
    Composer *composer;
    const char **texts;
    const int *next_pages;
    int *pages;
    int across;
    double number_width, text_width, reference_width, gutter;
} HintList;

/* In ems of the text. */
static const double PADDING = 0.3, GUTTER = 0.8, BETWEEN_COLUMNS = 2.2;

static TextStyle number_style(const Theme *theme) {
    TextStyle style = in_style_of(theme->label, theme->caption.size);
    style.leading = theme->caption.leading;
    return aligned(style, end_side(theme));
}

static double column_width(const HintList *list) {
    return list->number_width + list->text_width + list->reference_width + 2 * list->gutter;
}

/* Several columns, if every hint then keeps to one line. */
static void choose_columns(HintList *list) {
    const Composer *composer = list->composer;
    const Theme *theme = composer->theme;
    const GPtrArray *puzzles = composer->copy->puzzles;
    double em = theme->caption.size, between = BETWEEN_COLUMNS * em, spare = COLUMN_SPARE * em;
    g_autofree char *zeros =
        g_strnfill(strlen(DIGITS(puzzle_at(puzzles, puzzles->len - 1)->number)), '0');
    g_autofree char *page =
        words_fill(theme->words, "see_puzzle", "page", puzzles->len > 300 ? "0000" : "000", NULL);
    list->gutter = GUTTER * em;
    list->number_width = measure_width(theme, zeros, number_style(theme)) + spare;
    list->reference_width = measure_width(theme, page, theme->note) + spare;
    for (guint i = 0; i < puzzles->len; i++)
        list->text_width =
            MAX(list->text_width, measure_width(theme, list->texts[i], theme->caption) + spare);
    double room = composer->area.width + between;
    list->across = MAX(1, (int)(room / (column_width(list) + between)));
    list->text_width =
        MAX(em, list->text_width + room / list->across - between - column_width(list));
}

static void place_entry(const HintList *list, int index, Box row, int column) {
    Composer *composer = list->composer;
    const Theme *theme = composer->theme;
    double em = theme->caption.size;
    Box entry = reading_order(theme, row,
                              (Box){row.x + column * (column_width(list) + BETWEEN_COLUMNS * em),
                                    row.y + PADDING * em, column_width(list)});
    Box number = {entry.x, entry.y, list->number_width};
    Box text = {box_right(number) + list->gutter, entry.y, list->text_width};
    double drop = measure_text(theme, "0", theme->caption, 0).baseline -
                  measure_text(theme, "0", theme->note, 0).baseline;
    Box reference = {box_right(text) + list->gutter, entry.y + drop, list->reference_width,
                     line_height(theme->note)};
    place_rule(theme, composer->page, entry.x, row.y, entry.width);
    composer_put(composer, DIGITS(puzzle_at(composer->copy->puzzles, index)->number),
                 number_style(theme), reading_order(theme, entry, number));
    composer_put(composer, list->texts[index], aligned(theme->caption, start_side(theme)),
                 reading_order(theme, entry, text));
    if (!composer->setup.sheet)
        composer_refer(composer, words_get(theme->words, "see_puzzle"), &list->next_pages[index],
                       aligned(theme->note, end_side(theme)),
                       reading_order(theme, entry, reference));
    list->pages[index] = composer->page->number;
}

/* The numbers run down each column. */
static void add_list(HintList list) {
    Composer *composer = list.composer;
    const Theme *theme = composer->theme;
    int count = (int)composer->copy->puzzles->len;
    choose_columns(&list);
    composer_space(composer, theme->gap / 2);
    for (int first = 0; first < count && !run_cancelled(composer->run);) {
        double height = 2 * PADDING * theme->caption.size +
                        measure_height(theme, list.texts[first], theme->caption, list.text_width);
        composer_need(composer, height);
        int fit = list.across == 1 ? 1 : MAX(1, (int)(composer_room(composer).height / height));
        int rows = MIN(fit, (count - first + list.across - 1) / list.across);
        for (int row = 0; row < rows; row++) {
            Box box = composer_take(composer, height);
            for (int column = 0; column < list.across; column++)
                if (first + column * rows + row < count)
                    place_entry(&list, first + column * rows + row, box, column);
        }
        first += rows * list.across;
    }
}

/* Without a guide to techniques, the names that the hints use need explaining. */
static void add_glossary(Composer *composer, const SteppedHint *hints) {
    const Theme *theme = composer->theme;
    unsigned named = 0;
    for (guint i = 0; i < composer->copy->puzzles->len; i++)
        if (hints[i].start_technique >= 0) named |= 1U << hints[i].start_technique;
    if (!named || layout_find_part(composer->layout, PART_TECHNIQUES)) return;
    composer_space(composer, theme->gap);
    composer_subheading(composer, words_get(theme->words, "techniques_heading"), 0);
    for (; named; named &= named - 1)
        compose_hint_line(composer, technique_title(theme->words, __builtin_ctz(named)),
                          technique_lesson(theme->words, __builtin_ctz(named)));
}

/* A level that ends on a left page would face the next, so a page for notes comes between. */
static void end_level(Composer *composer) {
    if (!composer->setup.sheet && composer->setup.facing && composer->page->number % 2 == 0) {
        compose_notes(composer, &(Part){.notes.pages = 1});
        composer_unlist(composer);
    }
}

static void open_level(Composer *composer, const Part *part, const char *heading_key) {
    const Words *words = composer->theme->words;
    g_autofree char *heading =
        words_fill(words, heading_key, "hints",
                   own_or_word(part->hints.heading, words, "hints_heading"), NULL);
    composer_open_part(composer, heading);
}

typedef struct {
    const Composer *composer;
    SteppedHint *hints;
} Solving;

static bool find_hint(void *data, int index, G_GNUC_UNUSED int worker) {
    const Solving *solving = data;
    const Composer *composer = solving->composer;
    solving->hints[index] = stepped_hint_for(&puzzle_at(composer->copy->puzzles, index)->rated,
                                             composer->theme->words, composer->run->memo);
    return true;
}

static void add_levels(Composer *composer, const Part *part, const SteppedHint *hints, int count) {
    const Theme *theme = composer->theme;
    int *start_pages = g_new0(int, 3 * count), *star_pages = start_pages + count,
        *diagram_pages = star_pages + count;
    g_ptr_array_add(composer->document->storage, start_pages); /* references read them at the end */
    g_autofree const char **texts = g_new(const char *, count);

    if (composer->setup.sheet) composer_end_page(composer);
    open_level(composer, part, "hints_start_heading");
    if (!composer->setup.sheet)
        composer_text(composer, words_get(theme->words, "hints_start_intro"), theme->body);
    composer_text(composer, words_get(theme->words, "cell_legend"), theme->body);
    for (int i = 0; i < count; i++) texts[i] = hints[i].start;
    add_list((HintList){composer, texts, star_pages, start_pages});
    for (int i = 0; i < count; i++)
        composer_placement(composer, puzzle_at(composer->copy->puzzles, i))->hint_page =
            start_pages[i];
    add_glossary(composer, hints);
    end_level(composer);

    open_level(composer, part, "hints_star_heading");
    composer_text(composer, words_get(theme->words, "hints_star_intro"), theme->body);
    for (int i = 0; i < count; i++) texts[i] = hints[i].star;
    add_list((HintList){composer, texts, diagram_pages, star_pages});
    end_level(composer);

    open_level(composer, part, "hints_step_heading");
    composer_text(composer, words_get(theme->words, "hints_step_intro"), theme->body);
    compose_key(composer, KEY_COMMON);
    composer_space(composer, theme->gap / 2);
    compose_hint_diagrams(composer, part, hints, diagram_pages);
}

void compose_hint_steps(Composer *composer, const Part *part) {
    int count = (int)composer->copy->puzzles->len;
    g_autofree SteppedHint *hints = g_new0(SteppedHint, count);
    if (run_parallel(composer->run, NULL, count, find_hint, &(Solving){composer, hints}))
        add_levels(composer, part, hints, count);
    for (int i = 0; i < count; i++) stepped_hint_clear(&hints[i]);
}
