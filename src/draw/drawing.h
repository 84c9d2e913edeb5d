/* A picture that is all shapes of solid color, as vectors. */
#pragma once

#include "draw/canvas.h"

/* `picture` must have a drawing. `ink` is its currentColor. The canvas is left as it was. */
void draw_drawing(Canvas *canvas, const Picture *picture, Box box, Color ink);

/* The same all in one ink, and grown by `spread` all round. */
void draw_silhouette(const Canvas *canvas, const Picture *picture, Box box, Color ink,
                     double spread);

typedef struct {
    Color own;
    double share_of_ink; /* if not 0, it is this tint of the currentColor instead */
} ShapeColor;

/* Is given each shape as the current path. */
typedef void (*ShapePainter)(void *data, cairo_t *cr, bool is_line, ShapeColor color);
void drawing_replay(cairo_t *cr, const Picture *picture, Box box, ShapePainter paint, void *data);
