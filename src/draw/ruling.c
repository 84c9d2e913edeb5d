#include "draw/ruling.h"

#include "draw/operators.h"

#include <math.h>

static const double CORNER_RADIUS = 0.32; /* in cells */
static const double WEIGHT_BIAS = 0.15;   /* of a step between the weights that pixels allow */

/* Dashed cell lines: their pitch in points, and the shares of it that are dash and gap. */
static const double DASH_PITCH = 6, DASH = 0.56, DASH_GAP = 0.44;
enum { FEWEST_DASHES = 2, MOST_DASHES = 6 }; /* to a cell */

static const double line_inks[] = {[CELLS_GRAY] = 0.42, [CELLS_DASHED] = 0.62};

/* A border must stand clear of a cell line, and differ from it by an even number of pixels for
 * both to be sharp about one middle. Both round a little away from each other. Weights that were
 * not in rising order stay so. */
static LineWeights snap_weights(const Canvas *canvas, LineWeights lines) {
    if (canvas->scale == 0) return lines;
    double pixel = 1 / canvas->scale;
    LineWeights snapped = {canvas_snap_width(canvas, lines.cell - WEIGHT_BIAS * pixel)};
    double steps = round((lines.region - snapped.cell) / (2 * pixel) + WEIGHT_BIAS);
    snapped.region = snapped.cell + 2 * pixel * MAX(steps, lines.region > lines.cell);
    snapped.frame = canvas_snap_width(canvas, lines.frame);
    if (lines.frame >= lines.region)
        snapped.frame = MAX(snapped.frame, snapped.region + (lines.frame > lines.region) * pixel);
    return snapped;
}

/* Each line is snapped by itself, so the grid keeps its exact size and its place among labels. */
Ruling ruling_for(const Canvas *canvas, const Block *grid) {
    Ruling ruling = {grid->grid.puzzle->size, canvas_snap_square(canvas, grid->box),
                     snap_weights(canvas, grid->grid.lines)};
    double edge = ruling.lines.frame / 2, half = ruling.lines.cell / 2;
    ruling.cell = (ruling.box.width - 2 * edge) / ruling.size;
    ruling.at[0] = edge;
    ruling.at[ruling.size] = ruling.box.width - edge;
    for (int line = 1; line < ruling.size; line++)
        ruling.at[line] = canvas_snap(canvas, edge + line * ruling.cell - half + 1e-6) + half;
    return ruling;
}

Box ruling_cell(const Ruling *ruling, int row, int column) {
    const double *at = ruling->at;
    return (Box){ruling->box.x + at[column], ruling->box.y + at[row], at[column + 1] - at[column],
                 at[row + 1] - at[row]};
}

/* Square caps close the corners; `cap` keeps them within the frame. */
static void add_run(cairo_t *cr, const Ruling *ruling, bool upright, int line, int from, int to) {
    double cap = cairo_get_line_width(cr) / 2, across = ruling->at[line];
    double start = MAX(ruling->at[from], cap), end = MIN(ruling->at[to], ruling->box.width - cap);
    double x = ruling->box.x, y = ruling->box.y;
    cairo_move_to(cr, x + (upright ? across : start), y + (upright ? start : across));
    cairo_line_to(cr, x + (upright ? across : end), y + (upright ? end : across));
}

static bool is_border(const Puzzle *puzzle, bool upright, int line, int at) {
    return upright ? puzzle_region(puzzle, at, line - 1) != puzzle_region(puzzle, at, line)
                   : puzzle_region(puzzle, line - 1, at) != puzzle_region(puzzle, line, at);
}

static void add_borders(cairo_t *cr, const Ruling *ruling, const Puzzle *puzzle, bool upright) {
    for (int line = 1; line < ruling->size; line++) {
        for (int from = 0; from < ruling->size; from++) {
            int to = from;
            while (to < ruling->size && is_border(puzzle, upright, line, to)) to++;
            if (to > from) add_run(cr, ruling, upright, line, from, to);
            from = to;
        }
    }
}

void add_frame(cairo_t *cr, const Ruling *ruling, bool rounded) {
    add_rounded_box(cr, box_shrunk(ruling->box, ruling->lines.frame / 2),
                    rounded ? CORNER_RADIUS * ruling->cell : 0);
}

/* Dashes cross where the lines do. */
static void draw_cell_lines(const Canvas *canvas, const Ruling *ruling, CellStyle style,
                            Color color) {
    cairo_t *cr = canvas->cr;
    cairo_save(cr);
    canvas_use_pen(canvas, style == CELLS_SOLID ? color : gray(line_inks[style]));
    cairo_set_line_width(cr, ruling->lines.cell);
    if (style == CELLS_DASHED) {
        double pitch =
            ruling->cell / CLAMP(round(ruling->cell / DASH_PITCH), FEWEST_DASHES, MOST_DASHES);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_dash(cr, (double[]){DASH * pitch, DASH_GAP * pitch}, 2, DASH / 2 * pitch);
    }
    for (int line = 1; line < ruling->size; line++) {
        add_run(cr, ruling, false, line, 0, ruling->size);
        add_run(cr, ruling, true, line, 0, ruling->size);
    }
    canvas_stroke(canvas);
    cairo_restore(cr);
}

void draw_ruling(const Canvas *canvas, const Ruling *ruling, const GridBlock *grid, Color color) {
    cairo_t *cr = canvas->cr;
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    draw_cell_lines(canvas, ruling, grid->cells, color);

    canvas_use_pen(canvas, color);
    if (grid->rounded) cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, ruling->lines.region);
    add_borders(cr, ruling, grid->puzzle, false);
    add_borders(cr, ruling, grid->puzzle, true);
    canvas_stroke(canvas);

    cairo_set_line_width(cr, ruling->lines.frame);
    add_frame(cr, ruling, grid->rounded);
    canvas_stroke(canvas);
}
