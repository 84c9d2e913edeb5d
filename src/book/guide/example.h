/* The small solved puzzle that stands beside the rules. */
#pragma once

#include "book/edition.h"

/* The side of the smallest fair board for the star count. */
static inline int example_size(int stars) {
    return 4 * stars + 1;
}

/* An easy puzzle on that board. It is the same in every book;
 * another `variant` gives another, for a book that has this one among its puzzles. */
RatedPuzzle example_puzzle(int stars, int variant);

/* One that gives away no answer of the copy. */
RatedPuzzle example_apart_from(const Copy *copy, int stars);
