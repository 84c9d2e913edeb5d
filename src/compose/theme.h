/* The look of a publication: its type, its spacing and the weights of its lines. It needs no page,
 * so a newspaper's panel uses it as a book does. */
#pragma once

#include "compose/planning.h"
#include "layout/printers.h"

/* Sums that should be equal differ by less than this: of lengths, and of rows that fit a length. */
static const double LENGTH_ROUNDING = 0.01, ROW_ROUNDING = 0.001;

/* The bar that goes with a heading or a title, in its ems. */
static const double ACCENT_BAR_WIDTH = 1.5, ACCENT_BAR_HEIGHT = 0.2;

typedef struct {
    const Layout *layout;
    const StyleSettings *style;
    const Words *words;
    const Printer *printer;
    Typesetter *typesetter; /* borrowed; a theme serves one thread at a time */

    TextStyle title;      /* of the publication, at the size of a heading */
    TextStyle heading;    /* of a part */
    TextStyle subheading; /* within a part */
    TextStyle body;
    TextStyle label;   /* names a grid: "Puzzle 12" */
    TextStyle caption; /* a few words beside a grid */
    TextStyle note;    /* the smallest: cross-references and running heads */

    double gap;         /* the unit of space: one line of body text */
    double heading_gap; /* between a heading or a label and what it heads */
    double picture_gap; /* between a picture and the words that go with it */
    double least_size;  /* of type; nothing shrinks below it */
    double least_line;
    double rule; /* the weight of a thin rule */
    bool in_color;
    Color color, accent; /* as [style] has them, or as they print without color */
    StarMark star;
    const Picture *const *art; /* by ArtKind */
    bool labels;               /* puzzles carry row and column labels */
    bool right_to_left;
} Theme;

/* `text_size` is that of body text, or 0 to suit [page]. [style] and the printer come first. */
Theme theme_make(const Planning *planning, Typesetter *typesetter, double text_size);

LineWeights theme_lines(const Theme *theme, double cell);

/* The heading's face, weight and capitals for text of any size. */
static inline TextStyle in_style_of(TextStyle display, double size) {
    display.size = size;
    return display;
}

/* The style at `factor` times its size, but not below the least. */
TextStyle theme_scaled(const Theme *theme, TextStyle style, double factor);

static inline TextStyle aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}
