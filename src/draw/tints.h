#pragma once

#include "draw/canvas.h"

/* A tint for each region, such that neighbours differ. Grays are white or dark enough to print. */
void choose_tints(const Canvas *canvas, const Puzzle *puzzle, Color tints[MAX_SIZE]);
