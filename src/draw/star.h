#pragma once

#include "draw/canvas.h"

/* Adds a star that looks centered on a point, and about as heavy whatever its shape. */
void add_star(cairo_t *cr, StarShape shape, double x, double y, double radius);

/* Adds the largest star that fits the box. */
void add_star_in_box(cairo_t *cr, StarShape shape, Box box);

void add_circle(cairo_t *cr, double x, double y, double radius);
