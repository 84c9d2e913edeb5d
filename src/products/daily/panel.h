/* The pieces of a newspaper panel. Each is set at a given place and returns its height; without a
 * page it is only measured. */
#pragma once

#include "compose/grid.h"
#include "compose/place.h"
#include "compose/qr.h"
#include "products/daily/text.h"
#include "products/measures.h"

/* In points, of a common broadsheet. */
#define ONE_COLUMN 132.0
#define THREE_COLUMNS 414.0

/* In ems: between things that stand one above another, and under the label of a grid. */
static const double PANEL_SPACE = 0.8, AFTER_LABEL = 0.2;

typedef struct {
    const Theme *theme;
    const Copy *copy;
    const GPtrArray *answers; /* NULL if none is printed */
    PanelText text;
    const Picture *logo; /* or NULL */
    QrSize qr;
    double width;             /* within the margin */
    const char *longest_date; /* every issue leaves room for it, so that all are set alike */
    Diagnostics *diagnostics;
} Panel;

/* Between things that stand side by side. */
static inline double panel_gutter(const Panel *panel) {
    return panel->theme->body.size;
}

static inline double panel_space(const Panel *panel) {
    return PANEL_SPACE * panel->theme->body.size;
}

/* The width of a row of so many squares. */
static inline double panel_row_width(const Panel *panel, int across, double side) {
    return across * side + (across - 1) * panel_gutter(panel);
}

/* The side of the squares that fill a row. */
static inline double panel_row_side(const Panel *panel, int across, double width) {
    return (width - (across - 1) * panel_gutter(panel)) / across;
}

static inline bool panel_has_logo_by(const Panel *panel, LogoPlace place) {
    return panel->logo && panel->theme->layout->daily.logo_by == place;
}

static inline bool keeps_words_whole(const Theme *theme, const char *text, TextStyle style,
                                     double width) {
    return !text || !measure_text(theme, text, style, width).splits_word;
}

/* Of a grid that can be written in. */
double least_puzzle_side(const Theme *theme, int size);

/* Fills the square, on white whatever the background. */
void panel_set_grid(const Panel *panel, Page *page, GridView view, Box square);

/* Sets the logo at the end of `line`, at most `height` high, and takes that room off the line. */
double panel_set_logo(const Panel *panel, Page *page, double height, Box *line);

/* Heading, date and logo, with the space under them. A `large` one heads a column of its own. */
double panel_masthead(const Panel *panel, Page *page, bool large, Box box);

/* The day's grids with their labels, `across` to a row. */
double panel_puzzles(const Panel *panel, Page *page, int across, double side, double x, double y);
