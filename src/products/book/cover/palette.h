/* A cover's colors, worked out from the two that the user may choose. */
#pragma once

#include "core/puzzle.h"
#include "layout/sections/cover.h"

typedef struct {
    Color ground, on_ground;
    Color accent, on_accent;
    Color highlight;  /* the accent where it reads as text on the ground, else `on_ground` */
    Color paper, ink; /* of the mat round a grid, and of the lines and text on it */
} Palette;

Palette palette_for(const CoverSettings *cover);

/* `from` with a share of `to` mixed in. A cover has no transparency, so this stands in for it. */
Color color_mix(Color from, Color to, double share);

/* The ground made lighter, or darker if it is light already, without turning gray. */
Color palette_glow(const Palette *palette, double share);

/* A color for each region, as far from its neighbors' as can be. */
void color_regions(const Puzzle *puzzle, Color fills[MAX_SIZE]);
