#pragma once

#include "draw/canvas.h"
#include "edition/edition.h"

/* A bar for each puzzle from first to last: its height is the score, and its color the grade. */
void draw_chart(Canvas *canvas, const Edition *edition, const Words *words, Box box);
