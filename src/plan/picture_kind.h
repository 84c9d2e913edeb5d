/* A kind of picture file. A new one is a file that defines its row, listed in picture.c. */
#pragma once

#include "plan/drawing.h"
#include "plan/orientation.h"

#include <stdio.h>

/* What planning needs to know of a file. */
typedef struct {
    PixelSize size; /* as stored; a scalable kind gives `paper` instead */
    Orientation orientation;
    PageSize paper;     /* the size that the file states, in points; 0 if it states none */
    Drawing *drawing;   /* the caller's to free; NULL unless it is all shapes of solid color */
    const char *caveat; /* how it may print otherwise than it looks elsewhere, or NULL */
} PictureFacts;

/* Takes a picture's rows as they are stored, as four bytes a pixel: red, green, blue and alpha. */
typedef struct {
    PixelSize size; /* that the file must have, or that a scalable one is drawn at */
    /* False if no more rows are wanted. */
    bool (*take)(void *data, int y, const uint8_t *row);
    void *data;
    Color ink; /* for what the file leaves to the page to color */
    int page;  /* of a PDF, from 1 */
} RowSink;

typedef struct {
    const char *signature; /* a regular expression for the first bytes of such a file */
    /* Gets the file at its start, and gives its rows to the sink, or without one learns its facts.
     * Returns NULL, or what is wrong and the fix as words to follow its name; the caller frees
     * them. */
    char *(*read)(FILE *file, const RowSink *sink, PictureFacts *facts);
    bool scalable; /* it has no pixels of its own */
} PictureKind;

extern const PictureKind png_picture, jpeg_picture, svg_picture;
extern const PictureKind pdf_picture; /* measured a page at a time: see poppler.h */

static inline char *say_damaged(const char *damage) {
    return g_strdup_printf("is damaged (%s); save it again", damage);
}
