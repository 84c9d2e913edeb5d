#include "book/grid.h"

#include "book/place.h"

static TextStyle label_style(const Theme *theme, int size, double side) {
    TextStyle style = theme->note;
    style.size = CLAMP(0.36 * side / size, theme->least_size, theme->caption.size);
    return style;
}

double grid_label_room(const Theme *theme, int size, double side) {
    double em = theme->layout->style.large_print && size > 9 ? 1.65 : 1.45;
    return label_style(theme, size, side).size * em;
}

/* Labels are many and plain, so they skip place_text, which would measure each. */
static void add_label(Page *page, const char *text, TextStyle style, Box box) {
    page_add(page, (Block){BLOCK_TEXT, box, .text = {{text, style, box.width}}});
}

static void place_labels(const Theme *theme, Page *page, const Block *grid, double room) {
    int size = grid->grid.puzzle->size;
    Box frame = grid->box;
    double edge = grid->grid.lines.frame / 2, cell = (frame.width - 2 * edge) / size;
    TextStyle style = label_style(theme, size, frame.width + room);
    TextMetrics digit = measure_text(theme, "1", style, 0);
    double clear = 0.28 * style.size, wide = 2 * style.size;
    for (int i = 0; i < size; i++) {
        double middle = edge + (i + 0.5) * cell;
        add_label(page, (char[]){(char)('a' + i), 0}, aligned(style, ALIGN_CENTER),
                  (Box){frame.x + middle - wide / 2, frame.y - 1.6 * clear - digit.baseline, wide,
                        digit.height});
        add_label(page, DIGITS(i + 1), aligned(style, ALIGN_RIGHT),
                  (Box){frame.x - clear - wide,
                        frame.y + middle + digit.cap_height / 2 - digit.baseline, wide,
                        digit.height});
    }
}

static void forget_piece(const Puzzle *puzzle, Cells *cells, int row, int column) {
    if (row < 0 || column < 0 || row == puzzle->size || !cells_has(cells, row, column)) return;
    cells->rows[row] &= ~(1U << column);
    forget_piece(puzzle, cells, row - 1, column);
    forget_piece(puzzle, cells, row + 1, column);
    forget_piece(puzzle, cells, row, column - 1);
    forget_piece(puzzle, cells, row, column + 1);
}

/* Tints alone cannot say which pieces belong together, so each piece shows its region's letter. */
static void letter_pieces(const Theme *theme, Page *page, const Block *grid, int region) {
    const Puzzle *puzzle = grid->grid.puzzle;
    Cells cells = puzzle_region_cells(puzzle, region);
    int corners[MAX_CELLS], pieces = 0;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        if (!cells_has(&cells, cell / puzzle->size, cell % puzzle->size)) continue;
        corners[pieces++] = cell;
        forget_piece(puzzle, &cells, cell / puzzle->size, cell % puzzle->size);
    }
    double edge = grid->grid.lines.frame, cell = (grid->box.width - edge) / puzzle->size;
    TextStyle style = aligned(label_style(theme, puzzle->size, grid->box.width), ALIGN_LEFT);
    style.weight = WEIGHT_BOLD;
    style.leading = 1;
    for (int i = 0; pieces > 1 && i < pieces; i++) {
        int row = corners[i] / puzzle->size, column = corners[i] % puzzle->size;
        place_text(theme, page, (char[]){(char)('A' + region), 0}, style,
                   grid->box.x + column * cell + edge + style.size / 8,
                   grid->box.y + row * cell + edge + style.size / 16, 0);
    }
}

Box place_grid(const Theme *theme, Page *page, GridView view, double x, double y, double side) {
    const StyleSettings *style = &theme->layout->style;
    int size = view.puzzle->size;
    double room = view.labels ? grid_label_room(theme, size, side) : 0;
    bool split = puzzle_has_split_region(view.puzzle);
    Block grid = {BLOCK_GRID,
                  {x + room, y + room, side - room, side - room},
                  .grid = {view.puzzle, view.marks, theme_lines(theme, (side - room) / size),
                           style->star, style->tints || split}};
    page_add(page, grid);
    if (view.labels) place_labels(theme, page, &grid, room);
    for (int region = 0; split && !view.marks && region < size; region++)
        letter_pieces(theme, page, &grid, region);
    return grid.box;
}

Box place_answer(const Theme *theme, Page *page, const Puzzle *puzzle, const Cells *solution,
                 double x, double y, double side) {
    return place_grid(theme, page, (GridView){puzzle, &(Marks){.stars = *solution}}, x, y, side);
}
