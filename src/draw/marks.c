#include "draw/grid.h"

#include "draw/drawing.h"
#include "draw/star.h"
#include "plan/ornaments.h"
#include "words/words.h"

typedef enum { INKED, WHITE, OUTLINED } Finish;

typedef struct {
    size_t cells;  /* the member of Marks that says where */
    bool star;     /* or else a circle */
    double radius; /* as a share of the room in a cell */
    Finish finish;
} Layer;

#define AT(member) offsetof(Marks, member)

/* A new star is white on a disc, which no photocopier can confuse with an old one. */
static const Layer layers[] = {
    {AT(stars), true, 0.39, INKED},        {AT(dots), false, 0.085, INKED},
    {AT(new_stars), false, 0.44, INKED},   {AT(new_stars), true, 0.34, WHITE},
    {AT(new_dots), false, 0.28, WHITE},    {AT(new_dots), false, 0.28, OUTLINED},
    {AT(new_dots), false, 0.125, INKED},   {AT(supposed), false, 0.46, WHITE},
    {AT(supposed), false, 0.46, OUTLINED}, {AT(supposed), true, 0.33, OUTLINED},
};

/* Of the circle that a star fills, so that a squarer drawing looks no larger. */
static const double DRAWING_SHARE = 0.98;

/* For a what-if, as shares of the room in a cell. */
static const double CROSS_ARM = 0.14, FORCED_RADIUS = 0.3, FORCED_SHIFT = 0.14, NUMBER_SIZE = 0.52,
                    NUMBER_CORNER = 0.42;

/* In shares of a cell, of a border's width, and of a drawing. */
static const double OUTLINE_WIDTH = 0.04, BORDERS_IN_CELL = 0.6, PALE_DRAWING_INSET = 0.07;

static void draw_mark(Canvas *canvas, const GridBlock *grid, Box box, Finish finish) {
    const Picture *picture = grid->star.picture;
    box = picture_fitted(picture, box);
    if (finish == INKED) {
        draw_drawing(canvas, picture, box, grid->mark_color);
        return;
    }
    /* A hollow mark has a rim, and a white one has the corners of its disc to keep clear of. */
    double rim = finish == OUTLINED ? cairo_get_line_width(canvas->cr) : 0;
    box = box_shrunk(box, PALE_DRAWING_INSET * MIN(box.width, box.height));
    if (rim) draw_silhouette(canvas, picture, box, grid->mark_color, rim);
    draw_silhouette(canvas, picture, box, gray(0), 0);
}

/* What the lines leave of a cell. */
static double room_in_cell(const Ruling *ruling) {
    return MAX(ruling->cell - BORDERS_IN_CELL * ruling->lines.region, ruling->cell / 2);
}

/* A box without size. */
static Box middle_of(const Ruling *ruling, int cell) {
    Box box = ruling_cell(ruling, cell / ruling->size, cell % ruling->size);
    return (Box){box.x + box.width / 2, box.y + box.height / 2};
}

static void add_mark(Canvas *canvas, const GridBlock *grid, Box middle, double radius,
                     Finish finish) {
    if (grid->star.picture)
        draw_mark(canvas, grid, box_grown(middle, DRAWING_SHARE * radius), finish);
    else
        add_star(canvas->cr, grid->star.shape, middle.x, middle.y, radius);
}

static void finish_path(const Canvas *canvas, const GridBlock *grid, Finish finish) {
    if (!cairo_has_current_point(canvas->cr)) return;
    canvas_use_pen(canvas, finish == WHITE ? gray(0) : grid->mark_color);
    (finish == OUTLINED ? canvas_stroke : canvas_fill)(canvas);
}

static void draw_layer(Canvas *canvas, const Ruling *ruling, const GridBlock *grid,
                       const Layer *layer) {
    const Cells *cells = G_STRUCT_MEMBER_P(grid->marks, layer->cells);
    if (!cells_count(cells)) return;
    double radius = layer->radius * room_in_cell(ruling);
    for (int cell = 0; cell < ruling->size * ruling->size; cell++) {
        if (!cells_has(cells, cell / ruling->size, cell % ruling->size)) continue;
        Box middle = middle_of(ruling, cell);
        if (layer->star)
            add_mark(canvas, grid, middle, radius, layer->finish);
        else
            add_circle(canvas->cr, middle.x, middle.y, radius);
    }
    finish_path(canvas, grid, layer->finish);
}

static void draw_crosses(const Canvas *canvas, const Ruling *ruling, const GridBlock *grid) {
    double arm = CROSS_ARM * room_in_cell(ruling);
    for (int cell = 0; cell < ruling->size * ruling->size; cell++) {
        if (!cells_has(&grid->marks->ruled_out, cell / ruling->size, cell % ruling->size)) continue;
        Box middle = middle_of(ruling, cell);
        for (int way = -1; way <= 1; way += 2) {
            cairo_move_to(canvas->cr, middle.x - arm, middle.y - way * arm);
            cairo_line_to(canvas->cr, middle.x + arm, middle.y + way * arm);
        }
    }
    finish_path(canvas, grid, OUTLINED);
}

/* The star moves up and to the left, and its number takes the opposite corner. */
static void draw_forced(Canvas *canvas, const Ruling *ruling, const GridBlock *grid, int index) {
    double room = room_in_cell(ruling);
    Box middle = middle_of(ruling, grid->marks->forced[index]);
    Box aside = {middle.x - FORCED_SHIFT * room, middle.y - FORCED_SHIFT * room};
    for (Finish finish = WHITE; finish <= OUTLINED; finish++) {
        add_mark(canvas, grid, aside, FORCED_RADIUS * room, finish);
        finish_path(canvas, grid, finish);
    }
    double size = MAX(canvas->least_type, NUMBER_SIZE * room);
    Paragraph number = {DIGITS(index + 1), {FONT_CAPTION, size, WEIGHT_BOLD}};
    TextMetrics metrics = typesetter_measure(canvas->typesetter, &number);
    canvas_write(canvas, &number, middle.x + NUMBER_CORNER * room - metrics.width,
                 middle.y + NUMBER_CORNER * room - metrics.baseline);
}

void draw_marks(Canvas *canvas, const Ruling *ruling, const Block *block) {
    const GridBlock *grid = &block->grid;
    for (size_t i = 0; i < G_N_ELEMENTS(grid->marks->loops); i++)
        draw_loop(canvas, ruling, &grid->marks->loops[i], grid->mark_color);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(canvas->cr, MAX(ruling->lines.cell, OUTLINE_WIDTH * ruling->cell));
    for (size_t i = 0; i < G_N_ELEMENTS(layers); i++) draw_layer(canvas, ruling, grid, &layers[i]);
    draw_crosses(canvas, ruling, grid);
    for (int i = 0; i < grid->marks->forced_count; i++) draw_forced(canvas, ruling, grid, i);
}
