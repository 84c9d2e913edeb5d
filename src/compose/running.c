/* Running heads and feet, from the templates of [page]. */
#include "compose/ledger.h"

enum { LEFT, MIDDLE, RIGHT, FIELD_COUNT };

enum { MOST_SPACED_SIZE = 14 }; /* larger type needs no space between its letters */

/* In ems: the height of a page number's disc, and of the stars beside one. */
static const double DISC = 2, FOLIO_STAR = 0.85;
static const double TRACKING = 0.03, CAPITALS_TRACKING = 0.12;

static const double STAR_ROOM = 2;       /* on either side of a page number, in its stars */
static const double RUNNING_SIZE = 1.1;  /* of a note */
static const double SPACE_TO_TEXT = 0.9; /* in lines of body text */
static const double MOST_SPACE_TO_TEXT = 16, FOLIO_SPARE = 0.1; /* in points */

typedef struct {
    char *texts[FIELD_COUNT];
    bool is_folio[FIELD_COUNT]; /* a page number alone */
    double widths[FIELD_COUNT]; /* that each may take */
    TextStyle style;
    double height;
    double overshoot; /* of tall or deep letters, beyond the line */
} RunningLine;

static void line_clear(RunningLine *line) {
    for (int field = 0; field < FIELD_COUNT; field++) g_free(line->texts[field]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunningLine, line_clear)

/* The template is parted before it is filled, so that a | in a title stays text. */
static void fill_fields(const Composer *composer, RunningLine *line, const char *template,
                        const char *section, int page, int pages) {
    const BookSettings *book = &composer->layout->book;
    bool left_page = composer->setup.facing && page % 2 == 0;
    bool mirrored = composer->setup.facing ? left_page : composer->theme->right_to_left;
    /* A section that is headed by the title would only repeat it. */
    bool repeats = g_strcmp0(section, book->title) == 0 && strstr(template, "{title}");
    g_auto(GStrv) parts = g_strsplit(template, "|", FIELD_COUNT);
    int count = (int)g_strv_length(parts);
    for (int i = 0; i < count; i++) {
        int field = count == 1 ? MIDDLE : count == 2 ? i * RIGHT : i;
        char *text = fill_blanks(parts[i], "title", book->title, "subtitle", book->subtitle,
                                 "author", book->author, "section", repeats ? NULL : section,
                                 "running", left_page || !section ? book->title : section, "page",
                                 DIGITS(page), "pages", DIGITS(pages), NULL);
        if (mirrored) field = RIGHT - field;
        line->is_folio[field] = strcmp(g_strstrip(parts[i]), "{page}") == 0;
        if (*g_strstrip(g_strdelimit(text, "\n", ' ')))
            line->texts[field] = text;
        else
            g_free(text);
    }
}

/* Of two claims on a width, a modest one is met in full and the other gets the rest. */
static double share(double width, double claim, double rival) {
    return claim <= rival ? MIN(claim, width / 2) : width - MIN(rival, width / 2);
}

static void share_width(const Theme *theme, RunningLine *line, double width) {
    double claims[FIELD_COUNT] = {0}, gap = theme->gap;
    for (int field = 0; field < FIELD_COUNT; field++)
        if (line->texts[field])
            claims[field] = measure_width(theme, line->texts[field], line->style) + 1;
    double sides = 2 * MAX(claims[LEFT], claims[RIGHT]);
    if (!claims[MIDDLE]) {
        line->widths[LEFT] = share(width - gap, claims[LEFT], claims[RIGHT]);
        line->widths[RIGHT] = width - gap - line->widths[LEFT];
    } else {
        double room = sides ? width - 2 * gap : width;
        line->widths[MIDDLE] = share(room, claims[MIDDLE], sides);
        line->widths[LEFT] = line->widths[RIGHT] = (room - line->widths[MIDDLE]) / 2;
    }
}

static RunningLine line_make(const Composer *composer, const char *template, const char *section,
                             int page, int pages) {
    const Theme *theme = composer->theme;
    RunningLine line = {.style = theme_scaled(theme, theme->note, RUNNING_SIZE)};
    line.style.capitals = theme->style->capitals && line.style.size <= MOST_SPACED_SIZE;
    if (line.style.size <= MOST_SPACED_SIZE && !theme->right_to_left)
        line.style.tracking = line.style.capitals ? CAPITALS_TRACKING : TRACKING;
    fill_fields(composer, &line, template, section, page, pages);
    share_width(theme, &line, composer_margin_box(composer, 1).width);
    for (int field = 0; field < FIELD_COUNT; field++)
        if (line.texts[field])
            line.style = fitted_style(theme, line.texts[field], line.style, line.widths[field],
                                      line_height(line.style));
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (!line.texts[field]) continue;
        TextMetrics text = measure_text(theme, line.texts[field], line.style, line.widths[field]);
        line.height = MAX(line.height, text.height);
        line.overshoot =
            MAX(line.overshoot, MAX(-text.ink.y, text.ink.y + text.ink.height - text.height));
        if (line.is_folio[field] && theme->style->folio == FOLIO_DISC)
            line.overshoot = MAX(line.overshoot, (DISC * line.style.size - text.height) / 2);
    }
    return line;
}

double running_room(const Composer *composer, const char *template) {
    if (!template) return 0;
    const char *section = composer->ledger->section;
    g_auto(RunningLine) left = line_make(composer, template, section, MAX_PAGES - 2, MAX_PAGES - 2);
    g_auto(RunningLine) right =
        line_make(composer, template, section, MAX_PAGES - 1, MAX_PAGES - 2);
    double one_line = RUNNING_SIZE * line_height(composer->theme->note);
    double disc = composer->theme->style->folio == FOLIO_DISC ? right.overshoot : 0;
    return disc + MAX(one_line, MAX(left.height, right.height)) +
           MIN(SPACE_TO_TEXT * composer->theme->gap, MOST_SPACE_TO_TEXT);
}

/* `room` is one line high. */
static void place_folio(const Theme *theme, Page *page, const char *number, TextStyle style,
                        Box room) {
    FolioStyle folio = theme->style->folio;
    if (folio != FOLIO_STARS) style.weight = WEIGHT_BOLD;
    style.tracking = 0;
    style.color = folio == FOLIO_DISC ? gray(0) : theme->color;
    double em = style.size, width = measure_width(theme, number, style), star = FOLIO_STAR * em;
    width = folio == FOLIO_DISC
                ? MAX(DISC * em, width + em)
                : width + (folio == FOLIO_STARS ? 2 * STAR_ROOM * star : FOLIO_SPARE);
    double share = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTER ? 0.5 : 1;
    double x = room.x + share * (room.width - width), middle = room.y + room.height / 2;
    Box disc = {x, middle - DISC * em / 2, width, DISC * em};
    if (folio == FOLIO_DISC)
        page_add(page, (Block){BLOCK_RECT, disc, theme->color, .rect = {.radius = disc.height}});
    for (int side = 0; folio == FOLIO_STARS && side < 2; side++) {
        Box box = {x + side * (width - star), middle - star / 2, star, star};
        page_add(page, (Block){BLOCK_STAR, box, theme->accent, .star = theme->star});
    }
    place_text(theme, page, number, aligned(style, ALIGN_CENTER), x, room.y, width);
}

static void place_line(const Composer *composer, Page *page, const char *template,
                       const char *section, bool at_foot) {
    static const Align aligns[FIELD_COUNT] = {ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT};
    Box box = composer_margin_box(composer, page->number);
    g_auto(RunningLine) line =
        line_make(composer, template, section, printed_number(composer, page->number),
                  (int)composer->ledger->notes->len);
    double y = at_foot ? box_bottom(box) - line.height - line.overshoot : box.y + line.overshoot;
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (!line.texts[field]) continue;
        TextStyle style = aligned(line.style, aligns[field]);
        Box room = {box.x + field * (box.width - line.widths[field]) / 2, y, line.widths[field],
                    line_height(style)};
        if (line.is_folio[field] && composer->theme->style->folio)
            place_folio(composer->theme, page, line.texts[field], style, room);
        else
            place_text(composer->theme, page, line.texts[field], style, room.x, y, room.width);
    }
}

void running_place(const Composer *composer, Page *page, const PageNote *note) {
    const PageSetup *setup = &composer->setup;
    if (note->head && setup->header)
        place_line(composer, page, setup->header, note->opens ? NULL : note->section, false);
    if (note->foot && setup->footer) place_line(composer, page, setup->footer, note->section, true);
}
