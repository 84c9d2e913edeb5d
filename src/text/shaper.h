/* Paragraphs as Pango breaks and shapes them. All are shaped at one size and scaled afterwards,
 * so each face loads once, and a measure holds at any size and resolution. */
#pragma once

#include "text/typesetter.h"

#include <pango/pango.h>

/* Lengths are in ems, from the line's left end on its baseline. */
typedef struct {
    PangoLayoutLine *glyphs;
    double width;
    Box ink;
} ShapedLine;

typedef struct {
    PangoLayout *layout;
    ShapedLine *lines;
    int line_count;
    double width;
    bool splits_word;
    gunichar missing;
} Shaped;

/* The size in points at which `glyphs` draw themselves. */
#define SHAPING_SIZE 16.0

typedef struct Shaper Shaper;

Shaper *shaper_new(Fonts *fonts);
void shaper_free(Shaper *shaper);

/* Valid until the next call. */
const Shaped *shaper_shape(Shaper *shaper, const Paragraph *paragraph);
