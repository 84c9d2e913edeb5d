#pragma once

#include "draw/ruling.h"

/* Stars and dots; the new ones ringed and the supposed ones hollow. Shading is not drawn here. */
void draw_marks(const Canvas *canvas, const Ruling *ruling, const Block *grid);
