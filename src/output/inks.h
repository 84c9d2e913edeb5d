/* Cairo writes red, green and blue, from which a press would make even black of all four inks.
 * `most_ink` limits the sum of the inks in one place: 2.4 is 240%. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A page's content with each neutral color restated as a gray, which takes black ink alone.
 * Unless `most_ink` is 0, the other colors become CMYK. */
GString *restate_colors(const char *content, size_t length, double most_ink);

/* An inserted page's content with black ink as black again, and all in grays if asked. */
GString *adopt_colors(const char *content, size_t length, bool in_gray);

/* Four bytes of CMYK for each three of RGB. */
GByteArray *separate_pixels(const guint8 *rgb, size_t length, double most_ink);
