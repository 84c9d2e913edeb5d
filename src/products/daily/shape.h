/* How a panel's masthead, puzzles and notes share its room. */
#pragma once

#include "products/daily/notes.h"

/* An answer's usual side, as a share of its puzzle's. */
static const double USUAL_ANSWER = 0.28;

typedef enum {
    SHAPE_STACKED, /* everything is as wide as the puzzles, in the middle */
    SHAPE_FLUSH,   /* the rest has the panel's whole width, and the puzzles start where it does */
    SHAPE_BESIDE,  /* a column stands beside the puzzles */
    SHAPE_SPLIT,   /* that column comes first, and holds the masthead too */
} ShapeKind;

typedef struct {
    ShapeKind kind;
    unsigned aside; /* the NOTES in the column, or else in the gap of the last row of puzzles */
    int across;
    double side, answer_side;
} PanelShape;

typedef struct {
    Box masthead, puzzles, aside, below;
} PanelBoxes;

static inline bool shape_has_column(PanelShape shape) {
    return shape.kind >= SHAPE_BESIDE;
}

/* The widest that its grids can be. */
double shape_widest_side(const Panel *panel, PanelShape shape);

/* Each box is as high as its contents need, but has no `y` yet. */
PanelBoxes shape_measure(const Panel *panel, PanelShape shape);

/* Gives them their `y`. Returns the height of all, which is infinite if the notes cannot fit. */
double shape_stack(const Panel *panel, PanelShape shape, PanelBoxes *boxes);

/* The shape that suits the panel's width, whatever height that takes. */
PanelShape shape_for_width(const Panel *panel);

void shape_place(const Panel *panel, Page *page, PanelShape shape, const PanelBoxes *boxes);
