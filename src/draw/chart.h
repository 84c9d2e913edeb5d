#pragma once

#include "book/edition.h"
#include "draw/canvas.h"

/* A bar for each puzzle from first to last: its height is the score, and its colour the grade. */
void draw_chart(Canvas *canvas, const Edition *edition, Box box);
