#include "draw/draw.h"

#include "draw/drawing.h"
#include "draw/grid.h"
#include "draw/picture.h"
#include "draw/star.h"
#include "plan/ornaments.h"
#include "text/lines.h"

#include <math.h>

/* Cairo puts letters on whole pixels, which spaces them unevenly below this many to an em. */
enum { SMALL_TYPE_PIXELS = 28 };

/* Up to this many points thick, a filled box is a rule rather than a tinted area. */
#define RULE_THICKNESS 3.0

#define DOT_PITCH 2.3 /* in dots */

static void draw_text(Canvas *canvas, const Block *block) {
    const TextBlock *text = &block->text;
    double pixels = text->paragraph.style.size * canvas->scale;
    cairo_translate(canvas->cr, block->box.x + (text->turned ? block->box.width : 0), block->box.y);
    if (text->turned) cairo_transform(canvas->cr, &(cairo_matrix_t){.yx = 1, .xy = -1});
    canvas_use_pen(canvas, block->color);
    typesetter_draw(canvas->typesetter, canvas->cr, &text->paragraph, text->first_line,
                    text->line_count,
                    canvas->outlines_text || (pixels > 0 && pixels < SMALL_TYPE_PIXELS));
}

/* As many as go evenly round the outline. */
static void use_dots(cairo_t *cr, Box outline, double radius, double dot) {
    double length = 2 * (outline.width + outline.height) - (8 - 2 * G_PI) * MAX(radius, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cr, (double[]){0, length / ceil(length / (DOT_PITCH * dot))}, 2, 0);
}

static void draw_rect(Canvas *canvas, const Block *block) {
    if (block->box.width <= 0 || block->box.height <= 0) return;
    Box box = canvas_snap_box(canvas, block->box);
    if (block->rect.stroke > 0) {
        double stroke = canvas_snap_width(canvas, block->rect.stroke);
        double radius = block->rect.radius - stroke / 2;
        box = box_shrunk(box, stroke / 2);
        add_rounded_box(canvas->cr, box, radius);
        canvas_use_pen(canvas, block->color);
        cairo_set_line_width(canvas->cr, stroke);
        if (block->rect.dotted) use_dots(canvas->cr, box, radius, stroke);
        cairo_stroke(canvas->cr);
        return;
    }
    bool rule = MIN(box.width, box.height) <= RULE_THICKNESS;
    add_rounded_box(canvas->cr, box, block->rect.radius);
    (rule ? canvas_use_pen : canvas_use_fill)(canvas, block->color);
    cairo_fill(canvas->cr);
    if (!rule && lightness(block->color) % 255) canvas_screen(canvas, box);
}

static void draw_star(Canvas *canvas, const Block *block) {
    const Picture *picture = block->star.picture;
    if (picture) {
        draw_drawing(canvas, picture, picture_fitted(picture, block->box), block->color);
        return;
    }
    add_star_in_box(canvas->cr, block->star.shape, block->box);
    canvas_use_pen(canvas, block->color);
    cairo_fill(canvas->cr);
}

static void draw_qr(Canvas *canvas, const Block *block) {
    int side = block->qr.side;
    double module = block->box.width / side;
    for (int row = 0; row < side; row++) {
        const uint8_t *dark = &block->qr.dark[row * side];
        double top = canvas_snap(canvas, block->box.y + row * module);
        double bottom = canvas_snap(canvas, block->box.y + (row + 1) * module);
        for (int from = 0; from < side; from++) {
            int to = from;
            while (to < side && dark[to]) to++;
            double left = canvas_snap(canvas, block->box.x + from * module);
            double right = canvas_snap(canvas, block->box.x + to * module);
            if (to > from) cairo_rectangle(canvas->cr, left, top, right - left, bottom - top);
            from = to;
        }
    }
    canvas_use_pen(canvas, block->color);
    cairo_fill(canvas->cr);
}

static void (*const painters[])(Canvas *, const Block *) = {
    [BLOCK_TEXT] = draw_text,       [BLOCK_GRID] = draw_grid, [BLOCK_RECT] = draw_rect,
    [BLOCK_STAR] = draw_star,       [BLOCK_QR] = draw_qr,     [BLOCK_LINK] = NULL,
    [BLOCK_PICTURE] = draw_picture,
};

void draw_block(Canvas *canvas, const Block *block) {
    if (!painters[block->kind]) return;
    cairo_save(canvas->cr);
    Box box = block->box;
    if (block->flipped_across)
        cairo_transform(canvas->cr, &(cairo_matrix_t){-1, 0, 0, 1, box.x + box_right(box), 0});
    if (block->flipped_down)
        cairo_transform(canvas->cr, &(cairo_matrix_t){1, 0, 0, -1, 0, box.y + box_bottom(box)});
    painters[block->kind](canvas, block);
    cairo_restore(canvas->cr);
}

void draw_page(Canvas *canvas, const Page *page) {
    for (guint i = 0; i < page->blocks->len; i++)
        draw_block(canvas, &g_array_index(page->blocks, Block, i));
}
