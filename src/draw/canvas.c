#include "draw/canvas.h"

#include "layout/printers.h"
#include "text/lines.h"

#include <math.h>
#include <stdlib.h>

enum { NEARLY_BLACK = 32, NEARLY_WHITE = 240 };             /* of lightness */
enum { LEAST_TILE = 6, MAX_TILE = 64, THICKEST_RULE = 12 }; /* in pixels */

/* A screen's tile is twice this many points wide, which gives 60 lines an inch. Its dots stand a
 * little off the pixels' middles, so that no two pixels turn black at once. */
static const double HALF_TILE = 0.85, DOT_SHIFT_X = 0.1, DOT_SHIFT_Y = 0.23;

Canvas canvas_for(const Layout *layout, const Document *document, Typesetter *typesetter,
                  PictureStore *store, const Run *run) {
    Canvas canvas = {.typesetter = typesetter, .color = COLOR_RGB, .store = store, .run = run};
    canvas.for_print = document->for_print;
    const Printer *printer = &printers[layout->page.printer];
    canvas.most_dpi = printer->most_dpi;
    if (document->kind == DOCUMENT_COVER) {
        canvas.most_ink = printer->cover.most_ink;
        return canvas;
    }
    bool black_only = document->kind == DOCUMENT_PAGES && document->for_print &&
                      printer->for_print && layout->page.ink == INK_BLACK &&
                      layout->output.color == COLOR_RGB;
    canvas.color = black_only ? COLOR_GRAY : layout->output.color;
    canvas.least_tint = printer->least_tint;
    canvas.least_type = MAX(layout->style.least_text, printer->least_type);
    return canvas;
}

void canvas_clear(Canvas *canvas) {
    g_clear_pointer(&canvas->cr, cairo_destroy);
    g_clear_pointer(&canvas->pictures, g_hash_table_unref);
    g_clear_pointer(&canvas->stand_ins, g_array_unref);
    g_clear_pointer(&canvas->pdf_copies, g_hash_table_unref);
    g_clear_pointer(&canvas->fault, g_free);
}

static void use_level(const Canvas *canvas, int level) {
    double light = level / 255.0;
    if (!canvas_holds_ink(canvas)) {
        cairo_set_source_rgb(canvas->cr, light, light, light);
        return;
    }
    cairo_set_source_rgba(canvas->cr, 0, 0, 0, 1 - light);
    cairo_set_operator(canvas->cr, level ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
}

void canvas_use_fill(const Canvas *canvas, Color color) {
    int level = lightness(color), lightest = (int)(255 * (1 - canvas->least_tint));
    if (canvas->color == COLOR_RGB)
        cairo_set_source_rgb(canvas->cr, color.red / 255.0, color.green / 255.0,
                             color.blue / 255.0);
    else
        use_level(canvas, level == 255 ? level : MIN(level, lightest));
}

void canvas_use_pen(const Canvas *canvas, Color color) {
    if (canvas->color == COLOR_MONO)
        use_level(canvas, lightness(color) < NEARLY_WHITE ? 0 : 255);
    else if (canvas->most_ink > 0 && lightness(color) < NEARLY_BLACK)
        use_level(canvas, 0); /* fine lines in four inks would blur */
    else
        canvas_use_fill(canvas, color);
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

/* The ink at which each pixel of a tile turns black: two round dots, on a diagonal. */
static void make_screen(uint8_t *thresholds, int tile) {
    int order[MAX_TILE * MAX_TILE], count = tile * tile;
    for (int y = 0; y < tile; y++) {
        for (int x = 0; x < tile; x++) {
            double spot =
                cos(2 * G_PI * (x + DOT_SHIFT_X) / tile) * cos(2 * G_PI * (y + DOT_SHIFT_Y) / tile);
            order[y * tile + x] = (int)lround(10000 * (1 - spot)) * count + y * tile + x;
        }
    }
    qsort(order, count, sizeof(int), compare_ints);
    /* The two dots grow in step. */
    for (int rank = 0; rank < count; rank++)
        thresholds[order[rank] % count] = (uint8_t)(255 * (rank | 1) / count);
}

void canvas_screen(const Canvas *canvas, Box box) {
    if (canvas->scale == 0 || canvas->color != COLOR_MONO) return;
    int tile = CLAMP(2 * (int)lround(canvas->scale * HALF_TILE), LEAST_TILE, MAX_TILE);
    uint8_t thresholds[MAX_TILE * MAX_TILE];
    make_screen(thresholds, tile);

    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    cairo_surface_flush(surface);
    int left = MAX(0, lround(box.x * canvas->scale));
    int right = MIN(cairo_image_surface_get_width(surface), lround(box_right(box) * canvas->scale));
    int top = MAX(canvas->top, lround(box.y * canvas->scale));
    int bottom = MIN(canvas->top + cairo_image_surface_get_height(surface),
                     lround(box_bottom(box) * canvas->scale));
    for (int y = top; y < bottom; y++) {
        uint8_t *ink = cairo_image_surface_get_data(surface) +
                       (y - canvas->top) * cairo_image_surface_get_stride(surface);
        const uint8_t *row = &thresholds[y % tile * tile];
        for (int x = left; x < right; x++) ink[x] = ink[x] > row[x % tile] ? 255 : 0;
    }
    cairo_surface_mark_dirty(surface);
}

double canvas_snap(const Canvas *canvas, double position) {
    return canvas->scale > 0 ? round(position * canvas->scale) / canvas->scale : position;
}

double canvas_snap_width(const Canvas *canvas, double width) {
    return canvas->scale > 0 ? MAX(canvas_snap(canvas, width), 1 / canvas->scale) : width;
}

/* A thin box is a rule, which must be as thick wherever it stands. */
static void snap_span(const Canvas *canvas, double *start, double *length) {
    double end = canvas_snap(canvas, *start + *length);
    bool thin = *length * canvas->scale < THICKEST_RULE;
    *start = canvas_snap(canvas, *start);
    *length = thin ? canvas_snap_width(canvas, *length) : end - *start;
}

Box canvas_snap_box(const Canvas *canvas, Box box) {
    snap_span(canvas, &box.x, &box.width);
    snap_span(canvas, &box.y, &box.height);
    return box;
}

/* It keeps its width and its foot, so a grid that fills an image loses no part of its frame. */
Box canvas_snap_square(const Canvas *canvas, Box box) {
    if (canvas->scale == 0) return box;
    box = canvas_snap_box(canvas, box);
    return (Box){box.x, MAX(0, box.y + box.height - box.width), box.width, box.width};
}

void canvas_write(const Canvas *canvas, const Paragraph *paragraph, double x, double y) {
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, x, y);
    typesetter_draw(canvas->typesetter, canvas->cr, paragraph, 0, 0, canvas->scale > 0);
    cairo_restore(canvas->cr);
}

void add_rounded_box(cairo_t *cr, Box box, double radius) {
    radius = MIN(radius, MIN(box.width, box.height) / 2);
    if (radius <= 0) {
        add_box(cr, box);
        return;
    }
    Box centers = box_shrunk(box, radius);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cr, centers.x + (corner == 0 || corner == 3 ? centers.width : 0),
                  centers.y + (corner < 2 ? centers.height : 0), radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_close_path(cr);
}
