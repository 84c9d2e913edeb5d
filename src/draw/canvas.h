/* A Cairo context in points, and what its kind of output asks of colors and lines. */
#pragma once

#include "draw/picture_store.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct Canvas Canvas;

struct Canvas {
    cairo_t *cr;
    Typesetter *typesetter;
    ColorMode color;
    double least_tint, least_type;
    double most_ink; /* if not 0, colors are bound for four inks, with at most this sum */
    int most_dpi;    /* of pictures, if the printer has such a rule */
    bool for_print, outlines_text;

    GString *operators; /* if not NULL, takes the paths instead of `cr`'s surface: operators.h */

    /* For pixels. Unless they are in color, the surface is A8 and holds the amount of ink. */
    double scale; /* pixels to a point; 0 for vector output */
    int top;      /* the row of the image at which the surface starts */

    PictureStore *store;
    const Run *run;
    /* Optional: the surface to draw for a picture, instead of its pixels. NULL after a fault. */
    cairo_surface_t *(*picture_surface)(Canvas *canvas, const Rendition *rendition);
    GHashTable *pictures; /* those surfaces by their renditions' names, so a file holds each once */
    GArray *stand_ins;    /* the Renditions that a PDF has yet to be given */
    GHashTable *pdf_copies; /* of the inserted PDFs that it takes pages from, by path */
    char *fault;            /* why a picture could not be drawn */
};

/* For vector output, and without its `cr`. */
Canvas canvas_for(const Layout *layout, const Document *document, Typesetter *typesetter,
                  PictureStore *store, const Run *run);
void canvas_clear(Canvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Canvas, canvas_clear)

static inline bool canvas_holds_ink(const Canvas *canvas) {
    return canvas->scale > 0 && canvas->color != COLOR_RGB;
}

/* For text and lines, which pure black and white keeps solid. */
void canvas_use_pen(const Canvas *canvas, Color color);

/* For areas. Call canvas_screen on them before drawing on top. */
void canvas_use_fill(const Canvas *canvas, Color color);

/* In a 1-bit image, turns the grays within a box into a screen of dots. */
void canvas_screen(const Canvas *canvas, Box box);

/* In an image these give whole pixels, and a width is at least one. */
double canvas_snap(const Canvas *canvas, double position);
double canvas_snap_width(const Canvas *canvas, double width);
Box canvas_snap_box(const Canvas *canvas, Box box);
Box canvas_snap_square(const Canvas *canvas, Box box);

/* All of a paragraph in the current color, with its top left at x, y. */
void canvas_write(const Canvas *canvas, const Paragraph *paragraph, double x, double y);

static inline void add_box(cairo_t *cr, Box box) {
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
}

void add_rounded_box(cairo_t *cr, Box box, double radius);
