#include "draw/grid.h"

static const Color SHADING_COLOR = {0xff, 0xdf, 0x8a};
static const double SHADING_INK = 0.22; /* without color */

/* The letter in the corner of a split region's piece: in cells, but for its leading. */
static const double LEAST_LETTER = 0.3, MOST_LETTER = 0.8, LETTER_INSET = 0.04,
                    LETTER_LEADING = 0.7;

/* One path, so that no seam shows between cells. Its edges lie under the lines. */
static void fill_cells(const Canvas *canvas, const Ruling *ruling, const Cells *cells,
                       Color color) {
    if (lightness(color) == 255) return;
    for (int row = 0; row < ruling->size; row++) {
        for (int from = 0; from < ruling->size; from++) {
            int to = from;
            while (to < ruling->size && cells_has(cells, row, to)) to++;
            if (to == from) continue;
            add_box(canvas->cr,
                    box_union(ruling_cell(ruling, row, from), ruling_cell(ruling, row, to - 1)));
            from = to;
        }
    }
    canvas_use_fill(canvas, color);
    canvas_fill(canvas);
}

/* In a diagram, a picture's tint would pass for shading. */
static bool shows_motif(const GridBlock *grid) {
    const Marks *marks = grid->marks;
    return motif_is_set(&grid->puzzle->motif) &&
           (!marks || !(cells_count(&marks->shaded) + cells_count(&marks->dots) +
                        cells_count(&marks->new_dots) + cells_count(&marks->new_stars)));
}

/* Where a region lies partly in the picture, the rest of it stays white. */
static void fill_around_motif(const Canvas *canvas, const Ruling *ruling, const GridBlock *grid,
                              const Cells *region, Color fill) {
    Cells inside = cells_both(*region, &grid->puzzle->motif.cells);
    if (cells_count(&inside))
        fill_cells(canvas, ruling, &inside, motif_tint(canvas, grid->mark_color, &fill));
    else
        fill_cells(canvas, ruling, region, ground_tint(canvas, fill));
}

/* Tints give way to shading, which they would hide. */
static void draw_fills(const Canvas *canvas, const Ruling *ruling, const GridBlock *grid,
                       bool split) {
    bool colored = canvas->color == COLOR_RGB;
    bool shaded = grid->marks && cells_count(&grid->marks->shaded);
    const Color *fills = grid->fills;
    Color tints[MAX_SIZE];
    if (!fills && !shaded && (grid->tinted || (split && colored))) {
        choose_tints(canvas, grid->puzzle, tints);
        fills = tints;
    }
    const Cells *motif = shows_motif(grid) ? &grid->puzzle->motif.cells : NULL;
    if (motif && !fills)
        fill_cells(canvas, ruling, motif, motif_tint(canvas, grid->mark_color, NULL));
    for (int region = 0; fills && region < ruling->size; region++) {
        Cells cells = puzzle_region_cells(grid->puzzle, region);
        if (motif)
            fill_around_motif(canvas, ruling, grid, &cells, fills[region]);
        else
            fill_cells(canvas, ruling, &cells, fills[region]);
    }
    if (shaded)
        fill_cells(canvas, ruling, &grid->marks->shaded,
                   colored ? SHADING_COLOR : gray(SHADING_INK));
    if (shaded || fills || motif) canvas_screen(canvas, ruling->box);
}

static bool is_marked(const Marks *marks, int row, int column) {
    return marks &&
           (cells_has(&marks->stars, row, column) || cells_has(&marks->new_stars, row, column) ||
            cells_has(&marks->new_dots, row, column) || cells_has(&marks->supposed, row, column));
}

/* The piece's first cell without a mark, in reading order from its own `first`; else that one. */
static int free_cell(const GridBlock *grid, const Cells *piece, int first) {
    int size = grid->puzzle->size;
    for (int cell = first; cell < size * size; cell++)
        if (cells_has(piece, cell / size, cell % size) &&
            !is_marked(grid->marks, cell / size, cell % size))
            return cell;
    return first;
}

static void draw_letter(const Canvas *canvas, const Ruling *ruling, int region, int cell) {
    char letter[] = {(char)('A' + region), 0};
    double size =
        CLAMP(canvas->least_type, LEAST_LETTER * ruling->cell, MOST_LETTER * ruling->cell);
    Paragraph paragraph = {letter,
                           {FONT_CAPTION, size, WEIGHT_SEMIBOLD, .leading = LETTER_LEADING}};
    Box room = box_shrunk(ruling_cell(ruling, cell / ruling->size, cell % ruling->size),
                          ruling->lines.frame / 2 + LETTER_INSET * ruling->cell);
    canvas_write(canvas, &paragraph, room.x, room.y);
}

/* Borders alone cannot show which pieces make up one region, so each piece gets a letter. */
static void letter_pieces(const Canvas *canvas, const Ruling *ruling, const GridBlock *grid) {
    Cells seen = {0};
    for (int cell = 0; cell < ruling->size * ruling->size; cell++) {
        int row = cell / ruling->size, column = cell % ruling->size;
        if (cells_has(&seen, row, column)) continue;
        Cells piece = puzzle_piece(grid->puzzle, row, column);
        cells_add_all(&seen, &piece);
        draw_letter(canvas, ruling, grid->puzzle->region[cell], free_cell(grid, &piece, cell));
    }
}

bool grid_is_only_paths(const GridBlock *grid) {
    return !(grid->marks && (grid->star.picture || grid->marks->forced_count)) &&
           !puzzle_has_split_region(grid->puzzle);
}

void draw_grid(Canvas *canvas, const Block *block) {
    const GridBlock *grid = &block->grid;
    Ruling ruling = ruling_for(canvas, block);
    bool split = puzzle_has_split_region(grid->puzzle);
    cairo_save(canvas->cr);
    if (grid->rounded) {
        add_frame(canvas->cr, &ruling, true);
        canvas_clip(canvas);
    }
    draw_fills(canvas, &ruling, grid, split);
    if (grid->marks) draw_stripes(canvas, &ruling, &grid->marks->striped);
    if (grid->rounded) canvas_unclip(canvas);
    cairo_restore(canvas->cr);
    draw_ruling(canvas, &ruling, grid, block->color);
    if (split) letter_pieces(canvas, &ruling, grid);
    if (grid->marks) draw_marks(canvas, &ruling, block);
}
