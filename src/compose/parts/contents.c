/* The contents keep their pages free, and are set when every other page is known. */
#include "compose/ledger.h"
#include "compose/parts/parts.h"

static const double ENTRY_SIZE = 1.1;  /* of a label */
static const double NUMBER_ROOM = 2.8; /* in ems of the entry */

/* In lines of body text, which for the spaces count as no more than LARGEST_LINE points. */
static const double MOST_ENTRY = 4, AROUND_ENTRY = 0.55, AROUND_SUBENTRY = 0.15, LARGEST_LINE = 16;

typedef struct {
    TextStyle heading, detail;
    double indent, width; /* of the words, which leave room for the page number */
    double height, clear;
} ContentsRow;

static ContentsRow row_for(const Composer *composer, const ContentsLine *entry) {
    const Theme *theme = composer->theme;
    ContentsRow row = {theme_scaled(theme, theme->label, ENTRY_SIZE),
                       aligned(theme->caption, start_side(theme))};
    if (entry->depth) row.heading = theme->body;
    row.heading.weight = entry->depth ? WEIGHT_REGULAR : WEIGHT_SEMIBOLD;
    row.heading.align = start_side(theme);
    row.heading.color = gray(1);
    row.indent = entry->depth * theme->gap;
    row.width = composer->area.width - row.indent - NUMBER_ROOM * row.heading.size;
    row.clear = MIN(theme->gap, LARGEST_LINE) * (entry->depth ? AROUND_SUBENTRY : AROUND_ENTRY);
    row.heading =
        fitted_style(theme, entry->heading, row.heading, row.width, MOST_ENTRY * theme->gap);
    row.height = measure_height(theme, entry->heading, row.heading, row.width);
    if (entry->detail) row.height += measure_height(theme, entry->detail, row.detail, row.width);
    return row;
}

/* Dots that lead from the end of a one-line heading to its page number. */
static void place_leader(const Composer *composer, const ContentsLine *entry,
                         const ContentsRow *row, Box line) {
    const Theme *theme = composer->theme;
    TextMetrics words = measure_text(theme, entry->heading, row->heading, row->width);
    TextStyle style = aligned(theme->caption, end_side(theme));
    double pitch = measure_width(theme, ".  .", style) - measure_width(theme, ".", style);
    int count = (int)((row->width - words.width - pitch) / pitch);
    if (words.line_count > 1 || count < 2) return;
    g_autoptr(GString) dots = g_string_new(".");
    for (int i = 1; i < count; i++) g_string_append(dots, "  .");
    composer_put_beside(composer, dots->str, style, line, words);
}

static void place_row(const Composer *composer, const ContentsLine *entry, const ContentsRow *row) {
    const Theme *theme = composer->theme;
    Box whole = {composer->area.x, composer->y + row->clear, composer->area.width, row->height};
    Box line = reading_order(theme, whole, (Box){whole.x + row->indent, whole.y, row->width});
    double height = composer_put(composer, entry->heading, row->heading, line);
    place_leader(composer, entry, row, line);
    composer_put(composer, DIGITS(printed_number(composer, entry->page)),
                 aligned(row->heading, end_side(theme)), whole);
    line.y += height;
    if (entry->detail) composer_put(composer, entry->detail, row->detail, line);
    page_add(composer->page, (Block){BLOCK_LINK, whole, .link_page = entry->page});
}

static void turn_to(Composer *composer, int number) {
    composer->page = composer->document->pages->pdata[number - 1];
    composer->area.x = composer_margin_box(composer, number).x;
}

static void set_contents(Composer *composer) {
    Ledger *ledger = composer->ledger;
    int kept = MAX(1, composer->setup.contents_pages), used = 1;
    composer->area = ledger->contents.area;
    composer->y = ledger->contents.y;
    turn_to(composer, ledger->contents.page);
    for (guint i = 0; i < ledger->entries->len; i++) {
        const ContentsLine *entry = &g_array_index(ledger->entries, ContentsLine, i);
        if (entry->page == ledger->contents.page) continue;
        ContentsRow row = row_for(composer, entry);
        if (row.clear + row.height > composer_room(composer).height && !composer_at_top(composer)) {
            if (used < kept) turn_to(composer, ledger->contents.page + used);
            used++;
            composer->y = composer->area.y;
        }
        if (used <= kept) place_row(composer, entry, &row);
        composer->y += row.height + 2 * row.clear;
    }
    ledger->contents.pages_needed = used;
}

void compose_contents(Composer *composer, const Part *part) {
    composer_open_part(
        composer, own_or_word(part->contents.heading, composer->theme->words, "contents_heading"));
    int page = composer->page->number;
    composer->ledger->contents =
        (Contents){set_contents, page, composer_text_area(composer, page), composer->y};
    for (int more = 1; more < composer->setup.contents_pages; more++) composer_new_page(composer);
}
