/* The small solved puzzle that stands beside the rules. */
#pragma once

#include "solve/rating.h"

/* An easy puzzle on the smallest fair board for the star count. It is the same in every book;
 * another `variant` gives another, for a book that has this one among its puzzles. */
RatedPuzzle example_puzzle(int stars, int variant);
