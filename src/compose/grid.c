#include "compose/grid.h"

#include "compose/place.h"
#include "plan/palette.h"
#include "words/describe.h"

static const double LABEL_SIZE = 0.36;        /* in cells */
static const double BESIDE_ROWS = 0.28;       /* from a row's label to the frame, in its ems */
static const double ABOVE_COLUMNS = 1.6;      /* the same for a column's, as a multiple of that */
static const double LARGEST_SMALL_LABEL = 14; /* in points */

static TextStyle label_style(const Theme *theme, int size, double side) {
    TextStyle style = theme->note;
    style.size = CLAMP(LABEL_SIZE * side / size, theme->least_size, theme->caption.size);
    return style;
}

double grid_label_room(const Theme *theme, int size, double side) {
    double em = label_style(theme, size, side).size;
    /* Two small digits may reach into the space beside the grid, but large ones would too far. */
    return em * (em > LARGEST_SMALL_LABEL && size > 9 ? GRID_WIDE_LABEL_ROOM : GRID_LABEL_ROOM);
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
    double clear = BESIDE_ROWS * style.size, wide = 2 * style.size;
    for (int i = 0; i < size; i++) {
        double middle = edge + (i + 0.5) * cell;
        Box above = {frame.x + middle - wide / 2, frame.y - ABOVE_COLUMNS * clear - digit.baseline};
        Box beside = {frame.x - clear - wide,
                      frame.y + middle + digit.cap_height / 2 - digit.baseline};
        above.width = beside.width = wide;
        above.height = beside.height = digit.height;
        add_label(page, column_label(i), aligned(style, ALIGN_CENTER), above);
        add_label(page, DIGITS(i + 1), aligned(style, ALIGN_RIGHT), beside);
    }
}

Box place_grid(const Theme *theme, Page *page, GridView view, double x, double y, double side) {
    const StyleSettings *style = theme->style;
    int size = view.puzzle->size;
    double room = view.labels ? grid_label_room(theme, size, side) : 0;
    bool split = puzzle_has_split_region(view.puzzle);
    Block grid = {BLOCK_GRID,
                  {x + room, y + room, side - room, side - room},
                  .grid = {view.puzzle, view.marks, theme_lines(theme, (side - room) / size),
                           theme->star, style->tints || split, .mark_color = theme->color,
                           .cells = style->cells, .rounded = style->rounded}};
    Color fills[MAX_SIZE];
    bool shaded = view.marks && cells_count(&view.marks->shaded);
    if (style->tints && style->palette && theme->in_color && !shaded) {
        palette_deal(style->palette, view.puzzle, fills);
        grid.grid.fills = fills;
    }
    page_add(page, grid);
    if (view.labels) place_labels(theme, page, &grid, room);
    return grid.box;
}

Box place_answer(const Theme *theme, Page *page, const Puzzle *puzzle, const Cells *solution,
                 double x, double y, double side) {
    return place_grid(theme, page, (GridView){puzzle, &(Marks){.stars = *solution}}, x, y, side);
}
