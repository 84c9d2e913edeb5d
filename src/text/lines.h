/* Some lines of a paragraph, with the top left of the first at the origin. A count of 0 is all. */
#pragma once

#include "text/typesetter.h"

#include <cairo.h>

Box typesetter_ink(Typesetter *typesetter, const Paragraph *paragraph, int first, int count);

/* In the current color. As outlines, letters stand between pixels but cannot be searched. */
void typesetter_draw(Typesetter *typesetter, cairo_t *cr, const Paragraph *paragraph, int first,
                     int count, bool as_outlines);
