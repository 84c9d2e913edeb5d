#include "products/daily/shape.h"

#include "base/length.h"

#include <math.h>

static const double GOOD_CELL = 4.3 * POINTS_PER_MM;

/* In ems: a column's least width by what it holds, and the gutter beside it. */
static const double LEAST_RULES_EMS = 9, LEAST_MASTHEAD_EMS = 12;
static const double COLUMN_GUTTER = 1.5, SPLIT_GUTTER = 2;

/* From this width on, one puzzle takes a share of it and leaves the rest to a column. */
static const double WIDE_PANEL = 0.8 * THREE_COLUMNS, PUZZLE_SHARE = 0.66;
static const double LARGEST_COLUMN_ANSWER = 0.6; /* of that puzzle's side */

/* In a gap of the last row, notes may run this much deeper than the grid beside them. */
static const double DEEPEST_NOTES = 1.15;

enum { ANSWERS_IN_A_COLUMN = 2, ANSWERS_IN_A_PANEL = 4, COLUMN_ANSWER_STEPS = 8 };

static double least_aside_width(const Panel *panel, PanelShape shape) {
    double ems = shape.kind == SHAPE_SPLIT   ? LEAST_MASTHEAD_EMS
                 : shape.aside & NOTES_RULES ? LEAST_RULES_EMS
                                             : LEAST_COLUMN_EMS;
    return MAX(ems * panel->theme->body.size, shape.aside & NOTES_ANSWERS ? shape.answer_side : 0);
}

static double column_gutter(const Panel *panel, PanelShape shape) {
    return (shape.kind == SHAPE_SPLIT ? SPLIT_GUTTER : COLUMN_GUTTER) * panel_gutter(panel);
}

double shape_widest_side(const Panel *panel, PanelShape shape) {
    double column =
        shape_has_column(shape) ? least_aside_width(panel, shape) + column_gutter(panel, shape) : 0;
    return panel_row_side(panel, shape.across, panel->width - column);
}

static double aside_height(const Panel *panel, PanelShape shape, double width) {
    if (!shape.aside) return 0;
    if (width < least_aside_width(panel, shape) - LENGTH_ROUNDING) return INFINITY;
    return panel_notes(panel, NULL, shape.aside, shape.answer_side, (Box){.width = width});
}

PanelBoxes shape_measure(const Panel *panel, PanelShape shape) {
    bool is_split = shape.kind == SHAPE_SPLIT;
    double row = panel_row_width(panel, shape.across, shape.side);
    Box whole = {.width = panel->width};
    if (shape.kind == SHAPE_STACKED) whole = (Box){(panel->width - row) / 2, 0, row};
    PanelBoxes boxes = {whole, {whole.x, 0, row}, .below = whole};
    int last = (int)panel->copy->puzzles->len % shape.across;
    if (shape_has_column(shape)) {
        double start = row + column_gutter(panel, shape);
        boxes.aside = (Box){is_split ? 0 : start, 0, panel->width - start};
    } else if (last) {
        double start = last * (shape.side + panel_gutter(panel));
        boxes.aside = (Box){whole.x + start, 0, whole.width - start};
    }
    if (is_split) {
        boxes.masthead = boxes.aside;
        boxes.puzzles.x = panel->width - row;
    }
    boxes.masthead.height = panel_masthead(panel, NULL, is_split, boxes.masthead);
    boxes.puzzles.height = panel_puzzles(panel, NULL, shape.across, shape.side, 0, 0);
    boxes.aside.height = aside_height(panel, shape, boxes.aside.width);
    boxes.below.height = panel_notes(panel, NULL, ~shape.aside, shape.answer_side, whole);
    if (!(shape.aside & NOTES_ANSWERS) && shape.answer_side > whole.width + LENGTH_ROUNDING)
        boxes.below.height = INFINITY;
    return boxes;
}

double shape_stack(const Panel *panel, PanelShape shape, PanelBoxes *boxes) {
    double space = panel_space(panel);
    boxes->puzzles.y = shape.kind == SHAPE_SPLIT ? space / 2 : boxes->masthead.height;
    double foot = box_bottom(boxes->puzzles);
    if (shape_has_column(shape)) {
        boxes->aside.y = boxes->masthead.height;
    } else {
        double rows = ceil((double)panel->copy->puzzles->len / shape.across);
        double row = (boxes->puzzles.height + space) / rows - space;
        boxes->aside.y = foot - row;
        if (boxes->aside.height > DEEPEST_NOTES * row) return INFINITY;
    }
    foot = MAX(foot, box_bottom(boxes->aside));
    if (isinf(foot)) return INFINITY;
    boxes->aside.height = foot - boxes->aside.y;
    boxes->below.y = boxes->below.height ? foot + space : foot;
    return box_bottom(boxes->below);
}

/* Half of one column and a third of two; several share the room that the rules leave. */
static double usual_answer_side(const Panel *panel) {
    if (!panel->answers) return 0;
    double side = MAX(MIN(panel->width, ONE_COLUMN) / 2, USUAL_ANSWER * panel->width);
    if (panel->answers->len > 1)
        side = MAX(panel_row_side(panel, ANSWERS_IN_A_COLUMN, MIN(panel->width, ONE_COLUMN)),
                   panel_row_side(panel, ANSWERS_IN_A_PANEL, panel->width));
    return MIN(panel->width, MAX(side, least_answer_side(panel)));
}

static bool aside_holds(const Panel *panel, PanelShape shape) {
    PanelBoxes boxes = shape_measure(panel, shape);
    return boxes.aside.height > 0 && isfinite(shape_stack(panel, shape, &boxes)) &&
           box_bottom(boxes.aside) <= box_bottom(boxes.puzzles) + LENGTH_ROUNDING;
}

static PanelShape with_gap_filled(const Panel *panel, PanelShape shape) {
    static const unsigned choices[] = {NOTES_ALL, NOTES_ANSWERS, NOTES_WORDS};
    int answers = panel->answers ? (int)panel->answers->len : 0;
    PanelShape filled = shape;
    /* Best is the rules in the gap, above answers that fill their row. */
    if (answers >= 3 && panel->text.rules) {
        filled.aside = NOTES_WORDS;
        filled.answer_side =
            MAX(panel_row_side(panel, answers, panel->width), least_answer_side(panel));
        if (aside_holds(panel, filled)) return filled;
    }
    filled = shape;
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        filled.aside = choices[i];
        if (aside_holds(panel, filled)) return filled;
    }
    return shape;
}

/* The answers fill the column if they can. False if the notes cannot fit. */
static bool fit_column(const Panel *panel, PanelShape *shape) {
    double column = panel->width - shape->side - column_gutter(panel, *shape),
           least = least_answer_side(panel);
    double most = MAX(least, MIN(column, LARGEST_COLUMN_ANSWER * shape->side));
    for (int step = 0; step <= COLUMN_ANSWER_STEPS; step++) {
        shape->answer_side = most - step * (most - least) / COLUMN_ANSWER_STEPS;
        if (aside_holds(panel, *shape)) return true;
    }
    return false;
}

PanelShape shape_for_width(const Panel *panel) {
    int count = (int)panel->copy->puzzles->len, size = puzzles_largest_size(panel->copy->puzzles);
    int across = MIN(count, panel->theme->layout->daily.across);
    if (!across) {
        int rows = 1;
        while (rows < count &&
               panel_row_side(panel, (count + rows - 1) / rows, panel->width) < size * GOOD_CELL)
            rows++;
        across = (count + rows - 1) / rows;
    }
    PanelShape below = {SHAPE_FLUSH, 0, across, panel_row_side(panel, across, panel->width),
                        usual_answer_side(panel)};
    /* An answer must not rival the day's puzzles. */
    below.answer_side =
        MIN(below.answer_side, MAX(least_answer_side(panel), MAX(below.side, ONE_COLUMN) / 2));
    if (count % across) return with_gap_filled(panel, below);
    PanelShape beside = {SHAPE_BESIDE, NOTES_ALL, 1, PUZZLE_SHARE * panel->width};
    bool roomy = count == 1 && panel->width > WIDE_PANEL && beside.side >= size * GOOD_CELL &&
                 (panel->answers || panel->text.rules);
    return roomy && fit_column(panel, &beside) ? beside : below;
}

void shape_place(const Panel *panel, Page *page, PanelShape shape, const PanelBoxes *boxes) {
    const Theme *theme = panel->theme;
    Box all = {.width = panel->width}, puzzles = reading_order(theme, all, boxes->puzzles);
    panel_masthead(panel, page, shape.kind == SHAPE_SPLIT,
                   reading_order(theme, all, boxes->masthead));
    panel_puzzles(panel, page, shape.across, shape.side, puzzles.x, puzzles.y);
    if (shape.aside)
        panel_notes(panel, page, shape.aside, shape.answer_side,
                    reading_order(theme, all, boxes->aside));
    panel_notes(panel, page, ~shape.aside, shape.answer_side,
                reading_order(theme, all, boxes->below));
}
