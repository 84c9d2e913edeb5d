/* Solves as a person would: the easiest technique first, starting again after each step. */
#pragma once

#include "puzzle/puzzle.h"
#include "solve/step.h"

#include <glib.h>

/* Every Step in order, as far as the ladder gets. These are the steps that the rating counts. */
GArray *ladder_steps(const Puzzle *puzzle);
