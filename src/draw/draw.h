/* The one drawing path, for every format. */
#pragma once

#include "draw/canvas.h"

/* With the top left of the trimmed page at the origin. Links are left to the format. */
void draw_page(Canvas *canvas, const Page *page);
void draw_block(Canvas *canvas, const Block *block);
