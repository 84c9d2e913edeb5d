/* Puts text, rules and stars on any page. Text keeps its ink within the width that it is given. */
#pragma once

#include "compose/theme.h"

#include "layout/prose.h"

/* Of the height that is left over, the share above what is to look centered. */
#define OPTICAL_MIDDLE 0.42

/* In ems: what a column has to spare beyond its widest entry. */
static const double COLUMN_SPARE = 0.25;

/* A width of 0 measures one unbroken line. */
TextMetrics measure_text(const Theme *theme, const char *text, TextStyle style, double width);

double measure_width(const Theme *theme, const char *text, TextStyle style); /* unbroken */
double measure_height(const Theme *theme, const char *text, TextStyle style, double width);

/* Wraps the text to `width`, with its top left at x, y. Returns its height. */
double place_text(const Theme *theme, Page *page, const char *text, TextStyle style, double x,
                  double y, double width);

/* The same at the top of a box. Without a page it is only measured; NULL takes no room. */
double place_in(const Theme *theme, Page *page, const char *text, TextStyle style, Box box);

/* The same for `line_count` lines of a paragraph, or for all of it if that is 0. */
double place_lines(const Theme *theme, Page *page, const Paragraph *paragraph, int first_line,
                   int line_count, double x, double y);

/* The style, shrunk as far as needed and allowed for the text to fit without a broken word. */
TextStyle fitted_style(const Theme *theme, const char *text, TextStyle style, double width,
                       double height);

/* The least width that takes no more lines than `width` does, which evens them out. */
double evened_width(const Theme *theme, const char *text, TextStyle style, double width);

/* Shrinks the text to fit the box and sets it at the top. Returns its height, which exceeds the
 * box's only if the least size does not fit. */
double place_fitted(const Theme *theme, Page *page, const char *text, TextStyle style, Box box);

/* A thin horizontal rule whose top edge is at y. */
void place_rule(const Theme *theme, Page *page, double x, double y, double width);

/* Fills the box with the theme's accent. */
void place_accent(const Theme *theme, Page *page, Box box);

/* A line to cut or fold along: `line` has no width, or no height. */
void place_dashes(const Theme *theme, Page *page, Box line);

/* A row of stars, each `size` across, with its top left at x, y. */
void place_stars(const Theme *theme, Page *page, int count, double size, double x, double y);
double stars_width(int count, double size);

/* "2×★", in the size of the text beside it. A row of stars would read as a rating. */
void place_tally(const Theme *theme, Page *page, int count, TextStyle beside, double x,
                 double baseline);
double tally_width(const Theme *theme, int count, TextStyle beside);

/* One of the theme's ornaments, as large as fits, at the start or in the middle of the room. */
void place_art(const Theme *theme, Page *page, ArtKind kind, Box room, Align align);

/* The theme's corner, if it has one, in a square at each corner of the box. */
void place_corners(const Theme *theme, Page *page, Box box, double side, Color color);

/* `inner` as it stands within `outer`: unchanged, or mirrored for a right-to-left language. */
Box reading_order(const Theme *theme, Box outer, Box inner);

/* The side on which the book's own lines start, or end, whatever script a text is in. */
static inline Align start_side(const Theme *theme) {
    return theme->right_to_left ? ALIGN_RIGHT : ALIGN_LEFT;
}

static inline Align end_side(const Theme *theme) {
    return theme->right_to_left ? ALIGN_LEFT : ALIGN_RIGHT;
}

/* Of the title page and the cover. */
static inline Align title_align(const Theme *theme) {
    return theme->style->headings == HEADINGS_BAR ? start_side(theme) : ALIGN_CENTER;
}

/* A block's bold and italic, one for each of its spans. With `upright`, italic becomes bold. */
Emphasis *prose_emphases(const ProseBlock *block, bool upright);
