/* The title, volume and author down the spine, where the printer allows them. */
#include "base/length.h"
#include "compose/place.h"
#include "products/book/compliance.h"
#include "products/book/cover/pieces.h"

/* Kept between the ink and the printer's limit, for viewers that round. */
static const double HAIR = 0.15;

/* In ems of the title. */
static const double CAPITALS_TRACKING = 0.05, AUTHOR_SIZE = 0.75;
static const double BEFORE_VOLUME = 0.8, LEAST_BEFORE_AUTHOR = 3;

/* Of type, in points. An author is set smaller than the title only down to the first. */
static const double SMALL_AUTHOR = 10, LARGEST_TITLE = 34, SIZE_STEP = 0.25;

static const double TITLE_SHARE = 0.62; /* its largest size, of the spine's width */
static const double END_MARGIN = 1.3;   /* in the sheet's margins */

typedef struct {
    char *text;
    TextStyle style;
    TextMetrics metrics;
} SpineLine;

typedef struct {
    SpineLine title, volume, author;
    double top, bottom; /* of their ink, from the baseline */
    double length;
} Lettering;

static void lettering_clear(Lettering *lettering) {
    g_free(lettering->title.text);
    g_free(lettering->volume.text);
    g_free(lettering->author.text);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lettering, lettering_clear)

static void set_line(CoverSheet *sheet, Lettering *lettering, SpineLine *line, const char *text,
                     TextStyle style, bool capitals) {
    if (!text || !*text) return;
    line->text = g_strdelimit(capitals ? g_utf8_strup(text, -1) : g_strdup(text), "\n", ' ');
    line->style = style;
    line->metrics = measure_text(sheet->theme, line->text, style, 0);
    double top = line->metrics.ink.y - line->metrics.baseline;
    lettering->top = MIN(lettering->top, top);
    lettering->bottom = MAX(lettering->bottom, top + line->metrics.ink.height);
    lettering->length += line->metrics.width;
}

static void put_line(CoverSheet *sheet, const Lettering *lettering, const SpineLine *line, double y,
                     Color color) {
    if (!line->text) return;
    /* Turned clockwise, the text's downward direction runs to the left. */
    double baseline_x =
        sheet->spine.x + (sheet->spine.width + lettering->top + lettering->bottom) / 2;
    Box box = {baseline_x + line->metrics.baseline - line->metrics.height, y, line->metrics.height,
               line->metrics.width};
    page_add(sheet->page,
             (Block){BLOCK_TEXT, box, color, .text = {{line->text, line->style}, .turned = true}});
}

/* Sets the lines at one size, if they fit across and along the spine. */
static bool try_size(CoverSheet *sheet, Box room, double size, bool capitals, bool with_author) {
    const BookSettings *book = &sheet->layout->book;
    g_auto(Lettering) lettering = {0};
    TextStyle title = {FONT_HEADING, size, WEIGHT_BLACK,
                       .tracking = capitals ? CAPITALS_TRACKING : 0};
    TextStyle author = title;
    author.weight = WEIGHT_SEMIBOLD;
    author.size = MAX(AUTHOR_SIZE * size, MIN(size, SMALL_AUTHOR));
    set_line(sheet, &lettering, &lettering.title, book->title, title, capitals);
    set_line(sheet, &lettering, &lettering.volume, book->volume, title, capitals);
    double space = lettering.volume.text ? BEFORE_VOLUME * size : 0;
    lettering.length += space;
    set_line(sheet, &lettering, &lettering.author, with_author ? book->author : NULL, author,
             capitals);
    double gap = lettering.author.text ? LEAST_BEFORE_AUTHOR * size : 0;
    if (lettering.bottom - lettering.top > room.width || lettering.length + gap > room.height)
        return false;

    double start = room.y + (lettering.author.text ? 0 : (room.height - lettering.length) / 2);
    put_line(sheet, &lettering, &lettering.title, start, sheet->palette.on_ground);
    put_line(sheet, &lettering, &lettering.volume, start + lettering.title.metrics.width + space,
             sheet->palette.highlight);
    put_line(sheet, &lettering, &lettering.author,
             box_bottom(room) - lettering.author.metrics.width, sheet->palette.highlight);
    return true;
}

/* Capitals have no descenders, so they fit a spine that is too narrow for anything else. */
static bool letter_spine(CoverSheet *sheet, Box room) {
    double least = cover_style(sheet, 0, WEIGHT_BLACK).size;
    int steps =
        (int)((CLAMP(TITLE_SHARE * sheet->spine.width, least, LARGEST_TITLE) - least) / SIZE_STEP);
    for (int attempt = 0; attempt < 4; attempt++)
        for (int step = steps; step >= 0; step--)
            if (try_size(sheet, room, least + step * SIZE_STEP, attempt % 2, attempt < 2))
                return true;
    return false;
}

/* The lettering cannot be read over just any picture. */
static void underlay_spine(CoverSheet *sheet, guint lettering) {
    Box whole = whole_sheet(sheet);
    guint band = group_start(sheet);
    put_rect(sheet, (Box){sheet->spine.x, whole.y, sheet->spine.width, whole.height}, 0,
             sheet->palette.ground);
    group_sink(sheet, band, lettering);
}

void place_spine(CoverSheet *sheet) {
    const Printer *printer = sheet->theme->printer;
    const Origin *origin = sheet->settings->origin;
    bool is_asked = origin_has(origin, "spine_text");
    if (is_asked && !sheet->settings->spine_text) return;
    Location where = origin_where(origin, "spine_text");

    bool is_allowed = sheet->page_count >= printer->cover.spine_text_pages || !printer->for_print;
    if (!is_allowed && !is_asked) return;
    if (printer->for_print)
        judge_rule(sheet->planning, is_allowed,
                   g_strdup_printf("at least %d pages for text on the spine",
                                   printer->cover.spine_text_pages),
                   g_strdup_printf("%d pages", sheet->page_count), where,
                   "add pages, or remove spine_text");

    double clearance = printer_spine_clearance(printer, sheet->spine.width) + HAIR;
    double end = END_MARGIN * sheet->margin;
    Box room = {sheet->spine.x + clearance, end, sheet->spine.width - 2 * clearance,
                sheet->spine.height - 2 * end};
    room.height = MIN(room.height, frieze_top(sheet) - room.y);
    guint start = group_start(sheet);
    if (letter_spine(sheet, room)) {
        if (picture_wraps(sheet)) underlay_spine(sheet, start);
        return;
    }
    /* Nobody expects words on a spine that has no room for a single letter. */
    bool holds_letters = room.width >= cover_style(sheet, 0, WEIGHT_BLACK).size;
    if (is_asked || holds_letters)
        report(sheet->diagnostics, is_asked ? SEVERITY_WARNING : SEVERITY_NOTE, where,
               "the spine is left blank: it is %s wide, and the title does not fit it in type "
               "large enough to print",
               LENGTH(sheet->spine.width));
}
