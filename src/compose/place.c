#include "compose/place.h"

static const double STAR_PITCH = 1.12;                          /* in stars */
static const double TALLY_STAR = 0.98, BEFORE_TALLY_STAR = 0.1; /* in ems */
static const double DASH_PITCH = 18;                            /* in rules */

TextMetrics measure_text(const Theme *theme, const char *text, TextStyle style, double width) {
    return typesetter_measure(theme->typesetter, &(Paragraph){text, style, width});
}

double measure_width(const Theme *theme, const char *text, TextStyle style) {
    return measure_text(theme, text, style, 0).width;
}

double measure_height(const Theme *theme, const char *text, TextStyle style, double width) {
    return measure_text(theme, text, style, width).height;
}

double place_lines(const Theme *theme, Page *page, const Paragraph *paragraph, int first_line,
                   int line_count, double x, double y) {
    if (!*paragraph->text) return 0;
    TextMetrics metrics = typesetter_measure(theme->typesetter, paragraph);
    double width = paragraph->width ? paragraph->width : metrics.width;
    double height = line_count ? line_count * metrics.line_height : metrics.height;
    /* A j or an italic f reaches past its line, and printers count that against the margin. */
    double before = -metrics.ink.x, after = metrics.ink.x + metrics.ink.width - width;
    if (before > 0)
        x += before;
    else if (after > 0)
        x -= MIN(after, -before);
    TextBlock text = {*paragraph, first_line, line_count};
    page_add(page,
             (Block){BLOCK_TEXT, {x, y, width, height}, paragraph->style.color, .text = text});
    return height;
}

double place_text(const Theme *theme, Page *page, const char *text, TextStyle style, double x,
                  double y, double width) {
    return place_lines(theme, page, &(Paragraph){text, style, width}, 0, 0, x, y);
}

double place_in(const Theme *theme, Page *page, const char *text, TextStyle style, Box box) {
    if (!text) return 0;
    TextMetrics metrics = measure_text(theme, text, style, box.width);
    /* A j that reaches out of one line would push a full one past the other edge. */
    if (metrics.ink.x < 0 && metrics.ink.width > box.width && box.width > style.size) {
        box.width += metrics.ink.x;
        metrics = measure_text(theme, text, style, box.width);
    }
    if (!page) return metrics.height;
    return place_text(theme, page, text, style, box.x, box.y, box.width);
}

TextStyle fitted_style(const Theme *theme, const char *text, TextStyle style, double width,
                       double height) {
    Paragraph paragraph = {text, style, width};
    typesetter_shrink_to_fit(theme->typesetter, &paragraph, height + LENGTH_ROUNDING,
                             MIN(style.size, theme->least_size));
    return paragraph.style;
}

double evened_width(const Theme *theme, const char *text, TextStyle style, double width) {
    int lines = measure_text(theme, text, style, width).line_count;
    for (double too_narrow = width / 2; lines > 1 && width - too_narrow > 2;) {
        double middle = (too_narrow + width) / 2;
        TextMetrics metrics = measure_text(theme, text, style, middle);
        if (metrics.line_count > lines || metrics.splits_word)
            too_narrow = middle;
        else
            width = middle;
    }
    return width;
}

double place_fitted(const Theme *theme, Page *page, const char *text, TextStyle style, Box box) {
    style = fitted_style(theme, text, style, box.width, box.height);
    return place_text(theme, page, text, style, box.x, box.y, box.width);
}

void place_rule(const Theme *theme, Page *page, double x, double y, double width) {
    page_add(page, (Block){BLOCK_RECT, {x, y, width, theme->rule}});
}

void place_accent(const Theme *theme, Page *page, Box box) {
    page_add(page, (Block){BLOCK_RECT, box, theme->accent});
}

void place_dashes(const Theme *theme, Page *page, Box line) {
    double length = MAX(line.width, line.height), weight = theme->rule;
    int count = MAX(1, (int)(length / (DASH_PITCH * weight)));
    double dash = length / (2 * count - 1);
    for (int i = 0; i < count; i++) {
        Box box = line.width ? (Box){line.x + 2 * i * dash, line.y - weight / 2, dash, weight}
                             : (Box){line.x - weight / 2, line.y + 2 * i * dash, weight, dash};
        page_add(page, (Block){BLOCK_RECT, box});
    }
}

void place_stars(const Theme *theme, Page *page, int count, double size, double x, double y) {
    for (int i = 0; i < count; i++) {
        Box box = {x + i * STAR_PITCH * size, y, size, size};
        page_add(page, (Block){BLOCK_STAR, box, theme->color, .star = theme->star});
    }
}

double stars_width(int count, double size) {
    return count ? size + (count - 1) * STAR_PITCH * size : 0;
}

static TextStyle tally_style(TextStyle beside) {
    return (TextStyle){FONT_CAPTION, beside.size, WEIGHT_SEMIBOLD, .color = beside.color};
}

double tally_width(const Theme *theme, int count, TextStyle beside) {
    g_autofree char *times = g_strdup_printf("%d×", count);
    return measure_width(theme, times, tally_style(beside)) +
           (BEFORE_TALLY_STAR + TALLY_STAR) * beside.size;
}

void place_tally(const Theme *theme, Page *page, int count, TextStyle beside, double x,
                 double baseline) {
    g_autofree char *times = g_strdup_printf("%d×", count);
    TextMetrics metrics = measure_text(theme, times, tally_style(beside), 0);
    double star = TALLY_STAR * beside.size;
    place_text(theme, page, times, tally_style(beside), x, baseline - metrics.baseline, 0);
    place_stars(theme, page, 1, star, x + tally_width(theme, count, beside) - star,
                baseline - (metrics.cap_height + star) / 2);
}

void place_art(const Theme *theme, Page *page, ArtKind kind, Box room, Align align) {
    Box box = picture_fitted(theme->art[kind], room);
    if (align != ALIGN_CENTER)
        box = reading_order(theme, room, (Box){room.x, box.y, box.width, box.height});
    page_add(page, (Block){BLOCK_PICTURE, box, theme->accent, .picture = theme->art[kind]});
}

void place_corners(const Theme *theme, Page *page, Box box, double side, Color color) {
    const Picture *picture = theme->art[ART_CORNER];
    for (int corner = 0; picture && corner < 4; corner++) {
        bool right = corner % 2, low = corner / 2;
        Box square = {right ? box_right(box) - side : box.x, low ? box_bottom(box) - side : box.y,
                      side, side};
        page_add(page, (Block){BLOCK_PICTURE, picture_fitted(picture, square), color, right, low,
                               .picture = picture});
    }
}

Box reading_order(const Theme *theme, Box outer, Box inner) {
    if (theme->right_to_left) inner.x = 2 * outer.x + outer.width - inner.x - inner.width;
    return inner;
}

Emphasis *prose_emphases(const ProseBlock *block, bool upright) {
    Emphasis *emphases = g_new(Emphasis, block->spans->len);
    for (guint i = 0; i < block->spans->len; i++) {
        ProseSpan span = g_array_index(block->spans, ProseSpan, i);
        emphases[i] =
            (Emphasis){span.start, span.end, span.bold || upright, span.italic && !upright};
    }
    return emphases;
}
