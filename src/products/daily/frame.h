/* What surrounds a panel's contents: margin, background and rules, and type that suits them. */
#pragma once

#include "products/daily/panel.h"

#include <math.h>

static inline double in_quarter_points(double size) {
    return round(4 * size) / 4;
}

bool frame_has_background(const Layout *layout);

/* Round a piece of that width. */
double frame_margin(const Layout *layout, double width);

/* The size of body text for contents of that width and height; a height of 0 is not fixed. */
double frame_text_size(const Layout *layout, double width, double height);

QrSize frame_qr_size(const Theme *theme);

/* In colors that read on the background. */
Theme frame_theme(const Planning *planning, Typesetter *typesetter, double text_size);

/* The room that the rules take above the contents, and below them. */
double frame_head(const Panel *panel);
double frame_foot(const Panel *panel);

/* Frames the contents, which were set from 0, 0 in `height`, and settles the document's height. */
void frame_page(const Panel *panel, Page *page, double height);
