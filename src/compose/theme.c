#include "compose/theme.h"

#include <math.h>

/* In ems. */
static const double CAPITALS_TRACKING = 0.08, HEADING_LEADING = 1.15, TITLE_LEADING = 1.08;

/* A size in points that follows a side: `base`, and a point more for each `per_point` of it. */
typedef struct {
    double base, per_point;
} Growth;

/* 10.5 pt on 6x9, 12 pt on letter, and on a poster in proportion. */
static const Growth BODY_SIZE = {4.5, 72}, POSTER_BODY_SIZE = {0, 60};
static const double LARGEST_BOOK_BODY = 12;

/* These follow a cell's side. Lines that kept pace with very large cells would look clumsy. */
static const Growth CELL_LINE = {0.25, 90}, BORDER = {0.8, 14}, HEAVY_BORDER = {0, 4.3},
                    LARGE_CELL = {15, 2};
static const double LEAST_CELL_LINE = 0.4, LEAST_RULE = 0.5;

/* A border in cell lines: one that [style] sets, and the range of a heavy one. */
static const double LEAST_OWN_BORDER = 2.5, LEAST_HEAVY_BORDER = 2.4, MOST_HEAVY_BORDER = 3.3;
/* The frame outweighs both the usual border and the one that is drawn. */
static const double FRAME_IN_BORDERS = 1.3, FRAME_IN_DRAWN_BORDERS = 1.2;

/* Sizes, as factors of body text. Capitals look larger. */
static const double CAPTION_SIZE = 0.88, NOTE_SIZE = 0.74;
static const double SUBHEADING_SIZE = 1.2, SUBHEADING_IN_CAPITALS = 1.05, LABEL_SIZE = 1.05;

/* An ornament that is any lighter gets lost on a black-and-white press. */
enum { LIGHTEST_GRAY_ACCENT = 150 };

static double grown(Growth growth, double side) {
    return growth.base + side / growth.per_point;
}

static double body_size(const Layout *layout, double asked) {
    if (layout->style.text_size) return layout->style.text_size;
    if (asked) return asked;
    double side = MIN(layout->page.size.width, layout->page.size.height);
    double in_book = MIN(grown(BODY_SIZE, side), LARGEST_BOOK_BODY);
    return round(2 * MAX(in_book, grown(POSTER_BODY_SIZE, side))) / 2;
}

static double least_size(const Layout *layout) {
    double least = MAX(layout->style.least_text, printers[layout->page.printer].least_type);
    return layout->style.text_size ? MIN(least, layout->style.text_size) : least;
}

/* The word for "puzzle" shows which way the book's own words run. */
static bool reads_right_to_left(const Theme *theme) {
    Paragraph word = {words_get(theme->words, "puzzle"), theme->label};
    return typesetter_measure(theme->typesetter, &word).right_to_left;
}

static Color accent_of(const Layout *layout) {
    if (layout->output.color == COLOR_RGB) return layout->style.accent;
    int level = layout->output.color == COLOR_MONO
                    ? 0
                    : MIN(lightness(layout->style.accent), LIGHTEST_GRAY_ACCENT);
    return (Color){level, level, level};
}

static TextStyle display_style(const Theme *theme, double size, Weight weight, double leading) {
    TextStyle style = {FONT_HEADING, size, weight, .leading = leading, .color = theme->color};
    style.capitals = theme->style->capitals;
    style.tracking = style.capitals ? CAPITALS_TRACKING : 0;
    return style;
}

Theme theme_make(const Planning *planning, Typesetter *typesetter, double text_size) {
    const Layout *layout = planning->layout;
    const StyleSettings *style = &layout->style;
    const Printer *printer = &printers[layout->page.printer];
    bool in_color = layout->output.color == COLOR_RGB;
    double least = least_size(layout), size = MAX(least, body_size(layout, text_size));
    Theme theme = {
        .layout = layout,
        .style = style,
        .words = layout->words,
        .printer = printer,
        .typesetter = typesetter,
        .body = {FONT_BODY, size, .leading = style->line_spacing / 100.0},
        .caption = {FONT_CAPTION, MAX(least, size * CAPTION_SIZE), .leading = 1.25},
        .note = {FONT_CAPTION, MAX(least, size * NOTE_SIZE), .leading = 1.3},
        .least_size = least,
        .least_line = MAX(style->least_line, printer->least_line),
        .in_color = in_color,
        .color = in_color ? style->color : gray(1),
        .accent = accent_of(layout),
        .star = {style->star, planning->ornaments->pictures[ART_MARK]},
        .art = planning->ornaments->pictures,
        .labels = style->labels,
    };
    theme.heading =
        display_style(&theme, size * style->heading_size / 100, WEIGHT_BOLD, HEADING_LEADING);
    theme.title = display_style(&theme, theme.heading.size, WEIGHT_BLACK, TITLE_LEADING);
    theme.subheading =
        display_style(&theme, size * (style->capitals ? SUBHEADING_IN_CAPITALS : SUBHEADING_SIZE),
                      WEIGHT_BOLD, 0);
    theme.label = display_style(&theme, size * (style->capitals ? 1 : LABEL_SIZE), WEIGHT_BOLD, 0);
    theme.rule = MAX(LEAST_RULE, theme.least_line);
    theme.gap = line_height(theme.body);
    theme.heading_gap = theme.gap / 4;
    theme.picture_gap = theme.gap / 3;
    theme.right_to_left = reads_right_to_left(&theme);
    return theme;
}

LineWeights theme_lines(const Theme *theme, double cell) {
    const StyleSettings *style = theme->style;
    double boldness = style->boldness / 100.0;
    cell = MIN(cell, grown(LARGE_CELL, cell));
    LineWeights lines = {style->cell_line, style->region_line, style->frame_line};
    if (!lines.cell) {
        lines.cell = boldness * MAX(LEAST_CELL_LINE, grown(CELL_LINE, cell));
        if (lines.region) lines.cell = MIN(lines.cell, lines.region / LEAST_OWN_BORDER);
        lines.cell = MAX(lines.cell, theme->least_line);
    }
    double border = lines.region ? lines.region : boldness * grown(BORDER, cell);
    /* Where a printer forbids fine cell lines, borders gain weight as far as the cells allow. */
    double heavy = CLAMP(grown(HEAVY_BORDER, cell), LEAST_HEAVY_BORDER * lines.cell,
                         MOST_HEAVY_BORDER * lines.cell);
    if (!lines.region) lines.region = MAX(border, heavy);
    if (!lines.frame)
        lines.frame = MAX(FRAME_IN_BORDERS * border, FRAME_IN_DRAWN_BORDERS * lines.region);
    return lines;
}

TextStyle theme_scaled(const Theme *theme, TextStyle style, double factor) {
    style.size = MAX(theme->least_size, style.size * factor);
    return style;
}
