/* The composer's flowing text. */
#include "compose/ledger.h"

#include <math.h>

/* The fewest lines of a paragraph that may stand on a page. */
enum { LEAST_LINES = 2 };

/* On a wide page, the eye would lose its way back from longer lines. */
enum { LONGEST_LINE_EMS = 50 };

/* In ems: a list's least indent, and what that has beyond its marker. */
static const double LEAST_INDENT = 1.6, BEYOND_MARKER = 0.6;

enum { MOST_SUBHEADING_LINES = 4 }; /* of body text */

double composer_put(const Composer *composer, const char *text, TextStyle style, Box box) {
    return place_text(composer->theme, composer->page, text, style, box.x, box.y, box.width);
}

void composer_put_beside(const Composer *composer, const char *text, TextStyle style, Box line,
                         TextMetrics first) {
    line.y = line.y + first.baseline - measure_text(composer->theme, text, style, 0).baseline;
    composer_put(composer, text, style, line);
}

/* How many of the lines that are left go on this page; 0 to turn it first. */
static int lines_here(Composer *composer, int left, double height) {
    int fit = (int)floor(composer_room(composer).height / height + ROW_ROUNDING);
    if (fit >= left) return left;
    int lines = MIN(fit, left - LEAST_LINES);
    if (lines >= LEAST_LINES) return lines;
    return composer_at_top(composer) ? MAX(fit, 1) : 0;
}

static void place_marker(const Composer *composer, const char *marker, TextStyle style, Box line,
                         double indent, bool from_right) {
    /* A right-to-left mark puts the dot of "1." on the side of the text. */
    g_autofree char *text = g_strconcat(from_right ? "\u200f" : "", marker, NULL);
    double width = indent - style.size / 2;
    composer_put(composer, text, aligned(style, from_right ? ALIGN_LEFT : ALIGN_RIGHT),
                 (Box){line.x + (from_right ? line.width - width : 0), line.y, width});
}

static void flow(Composer *composer, Paragraph paragraph, const char *marker, double indent) {
    const Theme *theme = composer->theme;
    if (!*paragraph.text) return;
    /* The spare leaves room for letters that reach past both ends of their lines. */
    double spare = paragraph.style.size / 6;
    double room = composer_room(composer).width - indent - spare;
    paragraph.width = paragraph.style.align == ALIGN_START
                          ? MIN(room, LONGEST_LINE_EMS * paragraph.style.size)
                          : room;
    TextMetrics metrics = typesetter_measure(theme->typesetter, &paragraph);
    bool from_right = metrics.right_to_left;
    for (int line = 0; line < metrics.line_count;) {
        int count = lines_here(composer, metrics.line_count - line, metrics.line_height);
        if (!count) {
            composer_new_page(composer);
            continue;
        }
        Box box = composer_take(composer, count * metrics.line_height);
        if (marker && line == 0)
            place_marker(composer, marker, paragraph.style, box, indent, from_right);
        place_lines(theme, composer->page, &paragraph, line, count < metrics.line_count ? count : 0,
                    box.x + (from_right ? spare + room - paragraph.width : indent), box.y);
        line += count;
        if (line < metrics.line_count) composer_new_page(composer);
    }
    composer_space(composer, metrics.line_height * (marker ? ITEM_SPACE : PARAGRAPH_SPACE));
}

void composer_paragraph(Composer *composer, Paragraph paragraph) {
    flow(composer, paragraph, NULL, 0);
}

void composer_text(Composer *composer, const char *text, TextStyle style) {
    flow(composer, (Paragraph){text, style}, NULL, 0);
}

void composer_list_item(Composer *composer, const char *marker, Paragraph paragraph) {
    double size = paragraph.style.size;
    double width = measure_width(composer->theme, marker, paragraph.style);
    flow(composer, paragraph, marker, MAX(LEAST_INDENT * size, width + BEYOND_MARKER * size));
}

void composer_subheading(Composer *composer, const char *text, double keep) {
    const Theme *theme = composer->theme;
    double width = composer_room(composer).width;
    TextStyle style =
        fitted_style(theme, text, theme->subheading, width, MOST_SUBHEADING_LINES * theme->gap);
    double height = measure_height(theme, text, style, width), after = theme->heading_gap;
    composer_space(composer, theme->gap / 2);
    composer_need(composer, height + after + MAX(keep, (LEAST_LINES + 1) * theme->gap));
    composer_text(composer, text, style);
    composer_space(composer, after - PARAGRAPH_SPACE * line_height(style));
}
