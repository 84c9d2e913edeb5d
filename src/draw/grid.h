#pragma once

#include "draw/canvas.h"

void draw_grid(Canvas *canvas, const Block *block);
