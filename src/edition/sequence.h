/* The order of the puzzles within a section. Each function takes an array of ImportedPuzzle. */
#pragma once

#include "exchange/import.h"

/* By board, grade and score; equals keep their order. */
void sequence_rising(GArray *puzzles);

/* By score alone, and then as above. */
void sequence_by_score(GArray *puzzles);

void sequence_shuffled(GArray *puzzles, uint64_t seed);

/* Gives each place the first remaining puzzle with the motif whose turn it is. */
void sequence_in_turn(GArray *puzzles, const GArray *motifs);

/* Moves as little as it can so that neighbors of one grade do not share an answer. With
 * `keep_scores`, only puzzles of one score change places. */
void sequence_part_equal_answers(GArray *puzzles, bool keep_scores);
