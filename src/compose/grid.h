/* Puts a grid on any page, in the theme's lines, stars and tints. */
#pragma once

#include "compose/theme.h"

#include "base/length.h"

/* The smallest cell that a pencil can mark, and the smallest in which a printed star reads. */
#define LEAST_PUZZLE_CELL (3.5 * POINTS_PER_MM)
#define LEAST_ANSWER_CELL (1.5 * POINTS_PER_MM)

/* In ems of a grid's labels: the room that they take, and the least cell of a diagram with them. */
static const double GRID_LABEL_ROOM = 1.45, GRID_WIDE_LABEL_ROOM = 1.65, LEAST_DIAGRAM_CELL = 1.15;

static const double GRID_CAPTION_GAP = 0.4; /* below an example, in lines of body text */

typedef struct {
    const Puzzle *puzzle; /* must outlive the plan; see document_keep */
    const Marks *marks;   /* copied; NULL for an empty grid */
    bool labels;          /* rows from 1 down the left, columns from a along the top */
} GridView;

/* Fills the square at x, y, labels included, and returns the frame's box. */
Box place_grid(const Theme *theme, Page *page, GridView view, double x, double y, double side);

/* The same with the solution's stars and no labels. */
Box place_answer(const Theme *theme, Page *page, const Puzzle *puzzle, const Cells *solution,
                 double x, double y, double side);

/* How much of a square of `side` the labels of a board take, at its left and at its top. */
double grid_label_room(const Theme *theme, int size, double side);

/* False if the labels of neighboring rows would run into each other. */
static inline bool grid_labels_read(const Theme *theme, int size, double side) {
    return (side - grid_label_room(theme, size, side)) / size >= theme->least_size;
}
