/* A grid, and the layers that lie under and over its ruling. */
#pragma once

#include "draw/operators.h"
#include "draw/ruling.h"

void draw_grid(Canvas *canvas, const Block *block);

/* Whether it has neither text nor drawings, and so suits a canvas with `operators`. */
bool grid_is_only_paths(const GridBlock *grid);

/* A tint for each region, such that neighbors differ. Grays are white or dark enough to print. */
void choose_tints(const Canvas *canvas, const Puzzle *puzzle, Color tints[MAX_SIZE]);

/* The tint of one region's cells in a picture puzzle: of those in the picture, or of those outside
 * it. `fill` is what the region would have had in a plain puzzle, or NULL. */
Color motif_tint(const Canvas *canvas, Color hue, const Color *fill);
Color ground_tint(const Canvas *canvas, Color fill);

/* Under the lines. */
void draw_stripes(const Canvas *canvas, const Ruling *ruling, const Cells *cells);

/* A dashed line just inside the edge of the cells. */
void draw_loop(const Canvas *canvas, const Ruling *ruling, const Cells *cells, Color color);

/* Stars and dots; the new ones ringed and the supposed ones hollow. Shading is not drawn here. */
void draw_marks(Canvas *canvas, const Ruling *ruling, const Block *block);
