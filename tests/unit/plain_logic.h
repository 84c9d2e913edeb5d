/* The ladder's arguments done slowly and plainly, to check it against. */
#pragma once

#include "core/puzzle.h"
#include "core/solve/step.h"

typedef struct {
    const Puzzle *puzzle;
    Cells stars, dots;
} Marks;

Cells marks_open(const Marks *marks, Units units);
int marks_need(const Marks *marks, Units units);

/* Also dots the cells that the stars touch, and the rest of each unit that they complete. */
void marks_add_stars(Marks *marks, const Cells *stars);

/* Do the stars that the units need fit their open cells without touching? */
bool plain_has_room(const Marks *marks, Units units);

/* Would a star or a dot in any cell leave some unit no room? */
bool plain_shape_step_exists(const Marks *marks);

/* Do whole regions and lines give a dot by counting: one or two neighboring lines, or any? */
bool plain_count_step_exists(const Marks *marks, bool any_lines);
