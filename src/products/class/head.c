/* What names a worksheet: its head and its foot. */
#include "compose/ledger.h"
#include "compose/phrases.h"
#include "products/class/sheet.h"

/* In ems of body text. Children write large, so the lines are far apart. */
static const double FIELD_PITCH = 2.2, NAME_SIZE = 1.26, ABOVE_NAME = 0.25, ABOVE_LINE = 0.35;
static const double LEAST_FIELD_ABREAST = 11, LEAST_WIDTH_SIDE_BY_SIDE = 32;

static const double WIDEST_WORD = 0.8;  /* of a field that shares its line */
static const double BESIDE_TITLE = 1.5; /* in the theme's gaps */

/* A head on whole paper, and on a half or a quarter of it. */
static const struct {
    double title_size, widest_fields; /* in ems of body text */
    double fields_share;              /* of the width, beside the title */
    double space_below;               /* in the theme's gaps */
} heads[] = {{2.9, 24, 0.48, 1.2}, {1.9, 34, 0.55, 0.7}};

static const char *const field_words[FIELD_NONE] = {"sheet_name", "sheet_class", "sheet_date"};

/* A word and a line to write on, which is at the foot of the box. Returns the height it takes. */
static double set_field(Composer *composer, SheetField field, double indent, Box box) {
    const Theme *theme = composer->theme;
    Page *page = composer->page;
    double em = theme->body.size, height = FIELD_PITCH * em;
    Box line = reading_order(theme, box, (Box){box.x + indent, box.y, box.width - indent});
    const char *name = field == FIELD_NAME ? composer->copy->pupil : NULL;
    if (name) {
        TextStyle style = {FONT_CAPTION, NAME_SIZE * em, WEIGHT_BOLD, .align = start_side(theme)};
        style = fitted_style(theme, name, style, line.width, line_height(style));
        if (style.size < theme->caption.size) style.size = theme->caption.size;
        TextMetrics metrics = measure_text(theme, name, style, line.width);
        height = MAX(height, metrics.height + ABOVE_NAME * em);
        double last_baseline = metrics.height - metrics.line_height + metrics.baseline;
        place_text(theme, page, name, style, line.x,
                   box.y + height - ABOVE_LINE * em - last_baseline, line.width);
    }
    const char *word = words_get(theme->words, field_words[field]);
    place_text(theme, page, word, aligned(theme->body, start_side(theme)), box.x,
               box.y + height - ABOVE_LINE * em -
                   measure_text(theme, word, theme->body, 0).baseline,
               box.width);
    place_rule(theme, page, line.x, box.y + height, line.width);
    return height;
}

static double word_width(const Theme *theme, SheetField field) {
    return measure_width(theme, words_get(theme->words, field_words[field]), theme->body);
}

/* On one line, where the name gets twice the room of the others. */
static double set_fields_abreast(Composer *composer, unsigned fields, Box box) {
    const Theme *theme = composer->theme;
    double space = theme->body.size, height = 0, x = box.x;
    double share = (box.width + space) / (__builtin_popcount(fields) + (fields >> FIELD_NAME & 1));
    for (SheetField field = 0; field < FIELD_NONE; field++) {
        if (!(fields >> field & 1)) continue;
        Box own = {x, box.y, (field == FIELD_NAME ? 2 : 1) * share - space};
        double indent = MIN(word_width(theme, field) + space / 2, WIDEST_WORD * own.width);
        double taken = set_field(composer, field, indent, reading_order(theme, box, own));
        height = MAX(height, taken);
        x += own.width + space;
    }
    return height;
}

static double set_fields(Composer *composer, unsigned fields, Box box) {
    const Theme *theme = composer->theme;
    int count = __builtin_popcount(fields);
    if (is_cut(composer->layout) && count > 1 &&
        box.width >= LEAST_FIELD_ABREAST * count * theme->body.size)
        return set_fields_abreast(composer, fields, box);
    double indent = 0, height = 0;
    for (SheetField field = 0; field < FIELD_NONE; field++)
        if (fields >> field & 1) indent = MAX(indent, word_width(theme, field));
    indent = MIN(indent + theme->body.size / 2, box.width / 2);
    for (SheetField field = 0; field < FIELD_NONE; field++)
        if (fields >> field & 1)
            height += set_field(composer, field, indent, (Box){box.x, box.y + height, box.width});
    return height;
}

static double set_title(Composer *composer, Box box) {
    const Theme *theme = composer->theme;
    const BookSettings *book = &composer->layout->book;
    double size = heads[is_cut(composer->layout)].title_size * theme->body.size;
    TextStyle style = aligned(in_style_of(theme->title, size), start_side(theme));
    style.leading = HEADLINE_LEADING;
    style = fitted_style(theme, book->title, style, box.width, line_height(style));
    if (style.size < theme->subheading.size) style.size = theme->subheading.size;
    double height = MAX(0, -measure_text(theme, book->title, style, box.width).ink.y);
    height +=
        place_text(theme, composer->page, book->title, style, box.x, box.y + height, box.width);
    /* Without [rules], the grids' captions give all the rules but this one. */
    const char *line = book->subtitle || layout_find_part(composer->layout, PART_RULES)
                           ? book->subtitle
                           : words_get(theme->words, "sheet_touch");
    if (line)
        height += place_text(theme, composer->page, line, aligned(theme->body, start_side(theme)),
                             box.x, box.y + height, box.width);
    return height;
}

/* At the end of the title's line. Returns the width that it takes from there. */
static double set_card_number(Composer *composer, Box room) {
    static const double SIZE = 1.15, HEIGHT = 1.7, PADDING = 1.6; /* in labels; in its own ems */
    const Theme *theme = composer->theme;
    g_autofree char *text =
        words_fill(theme->words, "sheet_card", "number", DIGITS(composer->copy->seat), NULL);
    TextStyle style = aligned(theme_scaled(theme, theme->label, SIZE), ALIGN_CENTER);
    style.leading = HEIGHT;
    double width = MIN(measure_width(theme, text, style) + PADDING * style.size, room.width / 2);
    Box badge = reading_order(theme, room,
                              (Box){box_right(room) - width, room.y, width, line_height(style)});
    page_add(composer->page,
             (Block){BLOCK_RECT, badge, style.color, .rect = {.radius = badge.height / 2}});
    style.color = gray(0);
    place_fitted(theme, composer->page, text, style, badge);
    return width + theme->gap / 2;
}

void compose_sheet_head(Composer *composer) {
    const Theme *theme = composer->theme;
    unsigned fields = composer->layout->classroom.fields & ~(1U << FIELD_NONE);
    if (composer->copy->pupil) fields |= 1U << FIELD_NAME;
    Box room = composer_room(composer), title = room, lines = room;
    bool is_card = composer->layout->classroom.cards, cut = is_cut(composer->layout);
    if (is_card) title.width -= set_card_number(composer, room);
    bool side_by_side =
        fields && !is_card && room.width >= LEAST_WIDTH_SIDE_BY_SIDE * theme->body.size;
    if (side_by_side) {
        lines.width =
            MIN(heads[cut].fields_share * room.width, heads[cut].widest_fields * theme->body.size);
        lines.x += room.width - lines.width;
        title.width -= lines.width + BESIDE_TITLE * theme->gap;
    }
    double title_height = set_title(composer, reading_order(theme, room, title));
    if (!side_by_side) lines.y += title_height;
    double lines_height = set_fields(composer, fields, reading_order(theme, room, lines));
    composer->y =
        MAX(room.y + title_height, lines.y + lines_height) + heads[cut].space_below * theme->gap;
}

char *with_set_name(const Layout *layout, const char *text) {
    const char *set = layout->classroom.set;
    if (!set) return g_strdup(text);
    return g_strconcat(text, PHRASE_JOINT, set, NULL);
}

void place_sheet_foot(const Composer *composer, Page *page, int pages, Box box) {
    const Theme *theme = composer->theme;
    const Copy *copy = composer->copy;
    int number = printed_number(composer, page->number);
    g_autofree char *own = words_fill(theme->words, pages > 1 ? "sheet_code_page" : "sheet_code",
                                      "code", copy->code, "page", DIGITS(number), NULL);
    g_autofree char *named = with_set_name(composer->layout, own);
    TextStyle style = aligned(theme->note, end_side(theme));
    style.weight = WEIGHT_SEMIBOLD;
    const char *code = measure_width(theme, named, style) < box.width ? named : own;
    place_fitted(theme, page, code, style, box);

    /* Loose pages need their owner's name. */
    const char *text = own_or_word(composer->layout->book.author, theme->words, "sheet_footer");
    if (number > 1 && copy->pupil) text = copy->pupil;
    Box rest = box;
    rest.width -= measure_width(theme, code, style) + theme->gap;
    if (rest.width <= 0) return;
    style =
        fitted_style(theme, text, aligned(theme->note, start_side(theme)), rest.width, box.height);
    if (measure_text(theme, text, style, rest.width).line_count == 1)
        place_fitted(theme, page, text, style, reading_order(theme, box, rest));
}
