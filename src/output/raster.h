/* A page as rows of pixels. It is drawn a band at a time, so memory does not grow with the image.
 */
#pragma once

#include "output/format.h"
#include "plan/image_size.h"

/* What a file format can hold besides 8-bit gray and color on white. */
enum { RASTER_ONE_BIT = 1, RASTER_CLEAR = 2 };

typedef void (*RowPacker)(const uint8_t *restrict drawn, uint8_t *restrict row, int width);

typedef struct {
    ImageSize size;
    int bits, channels; /* of a pixel as raster_row gives it; black is 0, and opacity comes last */
    bool transparent;   /* in a 1-bit image, white is to be clear */

    const FileJob *job;
    const Page *page;
    RowPacker pack;
    Canvas canvas;
    cairo_surface_t *band;
    Box *inks; /* of each block */
    uint8_t *row;
} Raster;

/* Of the job's first page, as [output] asks and as far as the format's `abilities` allow. */
Raster raster_new(const FileJob *job, unsigned abilities);

/* Rows are asked for in order. NULL if the job is cancelled or the page cannot be drawn. */
uint8_t *raster_row(Raster *raster, int y);

/* Frees it, and returns as an Encoder does: the drawing's fault, or else the writer's. */
char *raster_finish(Raster *raster, char *fault);
