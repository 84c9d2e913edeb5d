#include "draw/drawing.h"

#include <math.h>

typedef struct {
    cairo_t *cr;
    ShapePainter paint;
    void *data;
    ShapeColor color;
    GArray *saved; /* colors */
} Pen;

/* How much of the stand-in ink a color is, as Cairo lays a see-through shape on white; else 0. */
static double share_of_ink(const double *light) {
    static const double ROUNDING = 1e-4;
    Color ink = STAND_IN_INK;
    double share = (1 - light[0]) / (1 - ink.red / 255.0);
    return fabs(1 - light[1] - share * (1 - ink.green / 255.0)) < ROUNDING &&
                   fabs(1 - light[2] - share * (1 - ink.blue / 255.0)) < ROUNDING
               ? share
               : 0;
}

static uint8_t tint(uint8_t level, double share) {
    return (uint8_t)lround(255 - share * (255 - level));
}

static void use_color(Pen *pen, const double *light) {
    pen->color =
        (ShapeColor){{lround(255 * light[0]), lround(255 * light[1]), lround(255 * light[2])},
                     share_of_ink(light)};
}

static void paint_shape(const Pen *pen, bool is_line) {
    pen->paint(pen->data, pen->cr, is_line, pen->color);
    cairo_new_path(pen->cr);
}

static void take_step(Pen *pen, const PenStep *step) {
    cairo_t *cr = pen->cr;
    double v[MOST_OPERANDS];
    for (int i = 0; i < MOST_OPERANDS; i++) v[i] = step->operands[i];
    PenAction action = step->action;
    bool even_odd = action == PEN_FILL_EVEN_ODD || action == PEN_CLIP_EVEN_ODD;
    cairo_set_fill_rule(cr, even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    switch (action) {
    case PEN_SAVE:
        g_array_append_val(pen->saved, pen->color);
        cairo_save(cr);
        break;
    case PEN_RESTORE:
        if (!pen->saved->len) break;
        pen->color = g_array_index(pen->saved, ShapeColor, pen->saved->len - 1);
        g_array_set_size(pen->saved, pen->saved->len - 1);
        cairo_restore(cr);
        break;
    case PEN_TRANSFORM:
        cairo_transform(cr, &(cairo_matrix_t){v[0], v[1], v[2], v[3], v[4], v[5]});
        break;
    case PEN_MOVE:
        cairo_move_to(cr, v[0], v[1]);
        break;
    case PEN_LINE:
        cairo_line_to(cr, v[0], v[1]);
        break;
    case PEN_CURVE:
        cairo_curve_to(cr, v[0], v[1], v[2], v[3], v[4], v[5]);
        break;
    case PEN_CLOSE:
        cairo_close_path(cr);
        break;
    case PEN_RECTANGLE:
        cairo_rectangle(cr, v[0], v[1], v[2], v[3]);
        break;
    case PEN_FORGET_PATH:
        cairo_new_path(cr);
        break;
    case PEN_FILL:
    case PEN_FILL_EVEN_ODD:
        paint_shape(pen, false);
        break;
    case PEN_STROKE:
        paint_shape(pen, true);
        break;
    case PEN_CLIP:
    case PEN_CLIP_EVEN_ODD:
        cairo_clip_preserve(cr);
        break;
    case PEN_CLIP_RECTANGLE:
        cairo_rectangle(cr, v[0], v[1], v[2], v[3]);
        cairo_clip(cr);
        break;
    case PEN_GRAY:
        use_color(pen, (double[]){v[0], v[0], v[0]});
        break;
    case PEN_COLOR:
        use_color(pen, v);
        break;
    case PEN_WIDTH:
        cairo_set_line_width(cr, v[0]);
        break;
    case PEN_CAP:
        cairo_set_line_cap(cr, (cairo_line_cap_t)v[0]);
        break;
    case PEN_JOIN:
        cairo_set_line_join(cr, (cairo_line_join_t)v[0]);
        break;
    case PEN_MITER:
        cairo_set_miter_limit(cr, v[0]);
        break;
    case PEN_DASH:
        cairo_set_dash(cr, v, step->operand_count - 1, v[step->operand_count - 1]);
        break;
    case PEN_ACTION_COUNT:
        break;
    }
}

void drawing_replay(cairo_t *cr, const Picture *picture, Box box, ShapePainter paint, void *data) {
    double unit = (double)MAX(picture->whole.width, picture->whole.height) / DRAWING_SIDE;
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / picture->width, box.height / picture->height);
    cairo_transform(cr, &(cairo_matrix_t){unit, 0, 0, -unit, -picture->left,
                                          unit * DRAWING_SIDE - picture->top});
    g_autoptr(GArray) saved = g_array_new(false, false, sizeof(ShapeColor));
    Pen pen = {cr, paint, data, .saved = saved};
    for (int i = 0; i < picture->drawing->step_count; i++)
        take_step(&pen, &picture->drawing->steps[i]);
    cairo_restore(cr);
}

typedef struct {
    const Canvas *canvas;
    Color ink;
    bool has_tints;
    double spread; /* on the surface */
} Inking;

static void paint_in_own_color(void *data, cairo_t *cr, bool is_line, ShapeColor shape) {
    Inking *inking = data;
    Color color = shape.own, ink = inking->ink;
    double share = shape.share_of_ink;
    if (share > 0)
        color = (Color){tint(ink.red, share), tint(ink.green, share), tint(ink.blue, share)};
    inking->has_tints |= lightness(color) % 255 != 0;
    (inking->canvas->color == COLOR_MONO ? canvas_use_fill : canvas_use_pen)(inking->canvas, color);
    (is_line ? cairo_stroke : cairo_fill)(cr);
}

void draw_drawing(Canvas *canvas, const Picture *picture, Box box, Color ink) {
    Inking inking = {canvas, ink};
    cairo_save(canvas->cr);
    add_box(canvas->cr, box);
    cairo_clip(canvas->cr);
    drawing_replay(canvas->cr, picture, box, paint_in_own_color, &inking);
    cairo_restore(canvas->cr);
    if (inking.has_tints) canvas_screen(canvas, box);
}

static void paint_in_one_ink(void *data, cairo_t *cr, bool is_line,
                             G_GNUC_UNUSED ShapeColor shape) {
    const Inking *inking = data;
    double spread = inking->spread, across = 0;
    cairo_device_to_user_distance(cr, &spread, &across);
    double width = (is_line ? cairo_get_line_width(cr) : 0) + 2 * hypot(spread, across);
    cairo_save(cr);
    canvas_use_pen(inking->canvas, inking->ink);
    if (!is_line) cairo_fill_preserve(cr);
    cairo_set_line_width(cr, width);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (width > 0) cairo_stroke(cr);
    cairo_restore(cr);
}

void draw_silhouette(const Canvas *canvas, const Picture *picture, Box box, Color ink,
                     double spread) {
    double across = 0;
    cairo_user_to_device_distance(canvas->cr, &spread, &across);
    drawing_replay(canvas->cr, picture, box, paint_in_one_ink,
                   &(Inking){canvas, ink, .spread = hypot(spread, across)});
}
