/* Cairo would compress a picture again for every file, and hold its pixels meanwhile. So it draws
 * a cheap stand-in, whose place libqpdf gives to the picture as it was compressed once. */
#pragma once

#include "output/pdf.h"

/* A canvas's `picture_surface`. */
cairo_surface_t *pdf_stand_in(Canvas *canvas, const Rendition *rendition);

/* Leaves alone an object that is no stand-in. Adds the bytes that it puts in to `weight`. On
 * failure the reason is the canvas's `fault`, or else libqpdf's. */
bool pdf_replace_stand_in(qpdf_data pdf, qpdf_oh object, Canvas *canvas, size_t *weight);

/* The same for the shown part of a PDF's page. False if it must be set as pixels, or on failure. */
bool pdf_insert_page(qpdf_data pdf, qpdf_oh object, const Picture *picture, Canvas *canvas,
                     size_t *weight);
