/* Gives each region a color of a palette. */
#pragma once

#include "plan/plan.h"

/* Each region has a color of its own while they last. Neighbors differ in lightness as far as
 * they can, so that they stay apart in gray and for readers who confuse hues. */
void palette_deal(const GArray *palette, const Puzzle *puzzle, Color fills[MAX_SIZE]);
