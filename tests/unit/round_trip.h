#pragma once

#include <stddef.h>

/* Reads any bytes as a file of puzzles, and asserts that each puzzle found is well formed and comes
 * back unchanged from every format that can carry it. Returns how many were found. */
int assert_puzzles_round_trip(const void *bytes, size_t length);
